/** What the night is played for and with: the terms, the chips, and the levels. */
import { h } from "../../ui/dom.js";
import { list, number } from "../../ui/text.js";
import { blinds, money } from "../holdem/amounts.js";
import { levelWriter } from "../holdem/staking.js";
import { structure } from "../holdem/structure.js";

/** @param {HoldemView["settings"]} settings */
export function summary(settings) {
  const { levels, buy_in, bounty, late_entry_levels, rebuy_levels, add_on_level } = settings;
  const until = (/** @type {number} */ level) =>
    level >= levels.length ? "throughout" : `to level ${level}`;
  return [
    `${number(settings.starting_stack)} chips`,
    `blinds ${blinds(levels[0])}`,
    buy_in > 0 && `buy-in ${money(buy_in)}`,
    bounty > 0 && `bounty ${money(bounty)} on top`,
    late_entry_levels > 0 && `late entry ${until(late_entry_levels)}`,
    rebuy_levels > 0 && `rebuys ${until(rebuy_levels)}`,
    add_on_level > 0 && `add-on in level ${add_on_level}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} colour */
export const swatch = (colour) => h("span.chip-swatch", { style: { "--chip": colour } });

/** "the 25s and 100s". @param {number[]} values */
export const theChips = (values) => `the ${list(values.map((value) => `${number(value)}s`))}`;

/** @param {Api["ChipPlan"] | null} plan */
export function chipPlan(plan) {
  return (
    plan && [
      plan.stack && [
        h("h3", "Each starting stack"),
        h(
          "ul.chip-stack",
          plan.stack.map(({ value, colour, count }) =>
            h("li", swatch(colour), h("b", `${count} × ${number(value)}`), h("small", colour)),
          ),
        ),
      ],
      plan.colour_ups.map(({ after_level, values }) =>
        h("small", `Colour up ${theChips(values)} in the break after level ${after_level}.`),
      ),
    ]
  );
}

/** @param {Night} night */
export const structureSheet = ({ session, poker }) => [
  chipPlan(session.view.state.chips),
  structure(poker.view, levelWriter(poker)),
];
