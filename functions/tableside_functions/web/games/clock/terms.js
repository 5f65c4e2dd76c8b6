/** What the night is played for and with: the terms, the chips, and the levels. */
import { h } from "../../ui/dom.js";
import { list, number } from "../../ui/text.js";
import { t, tc, tn } from "../../ui/words.js";
import { blinds, money } from "../holdem/amounts.js";
import { levelWriter } from "../holdem/staking.js";
import { structure } from "../holdem/structure.js";
import { colourName } from "./colours.js";

/** @param {HoldemView["settings"]} settings */
export function summary(settings) {
  const { levels, buy_in, bounty, late_entry_levels, rebuy_levels, add_on_level } = settings;
  return [
    tn("{count} chip", "{count} chips", settings.starting_stack),
    t("blinds {blinds}", { blinds: blinds(levels[0]) }),
    buy_in > 0 && t("buy-in {amount}", { amount: money(buy_in) }),
    bounty > 0 && t("bounty {amount} on top", { amount: money(bounty) }),
    late_entry_levels > 0 &&
      (late_entry_levels >= levels.length
        ? t("late entry throughout")
        : t("late entry to level {level}", { level: late_entry_levels })),
    rebuy_levels > 0 &&
      (rebuy_levels >= levels.length
        ? t("rebuys throughout")
        : t("rebuys to level {level}", { level: rebuy_levels })),
    add_on_level > 0 && t("add-on in level {level}", { level: add_on_level }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} colour */
export const swatch = (colour) => h("span.chip-swatch", { style: { "--chip": colour } });

/** "25s and 100s". @param {number[]} values */
export function chipNames(values) {
  // Translators: the chips of one value, as in "Colour up the 25s and 100s now."
  const name = (/** @type {number} */ value) => tc("chips of a value", "{value}s", { value });
  return list(values.map(name));
}

/** @param {Api["ChipPlan"] | null} plan */
export function chipPlan(plan) {
  return (
    plan && [
      plan.stack && [
        h("h3", t("Each starting stack")),
        h(
          "ul.chip-stack",
          plan.stack.map(({ value, colour, count }) =>
            h(
              "li",
              swatch(colour),
              h("b", `${count} × ${number(value)}`),
              h("small", colourName(colour)),
            ),
          ),
        ),
      ],
      plan.colour_ups.map(({ after_level, values }) =>
        h(
          "small",
          t("Colour up the {chips} in the break after level {level}.", {
            chips: chipNames(values),
            level: after_level,
          }),
        ),
      ),
    ]
  );
}

/** @param {Night} night */
export const structureSheet = ({ session, poker }) => [
  chipPlan(session.view.state.chips),
  structure(poker.view, levelWriter(poker)),
];
