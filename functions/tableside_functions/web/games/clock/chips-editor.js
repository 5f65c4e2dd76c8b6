/** The editor's table of the host's chips, and the stack that they make. */
import { h } from "../../ui/dom.js";
import { toggle } from "../../ui/forms.js";
import { say } from "../../ui/message.js";
import { t, tc, tn } from "../../ui/words.js";
import { bound } from "../holdem/editor/draft-fields.js";
import { colourIn, colourName } from "./colours.js";
import { chipPlan, swatch } from "./terms.js";

/** @import { NightPlan } from "./night-plan.js" */

const MOST_KINDS = 10;
const USUAL_CASE = [
  { value: 25, colour: "green", count: 150 },
  { value: 100, colour: "black", count: 150 },
  { value: 500, colour: "purple", count: 100 },
  { value: 1000, colour: "yellow", count: 100 },
];

/** @param {Api["Chip"][]} chips */
export const draftChips = (chips) =>
  chips.map(({ value, colour, count }) => ({
    value: `${value}`,
    colour: colourName(colour),
    count: `${count}`,
  }));

/** @param {NightPlan} plan @param {boolean} inPlay Then the blinds and stacks are settled. */
export function chipsEditor(plan, inPlay) {
  const { draft } = plan;
  const describe = (/** @type {boolean} */ on) => {
    draft.chip_set = on ? draftChips(USUAL_CASE) : null;
    return plan.isFollowed ? plan.change({}) : plan.refresh();
  };
  const add = () => draft.chip_set.push({ value: "", colour: "", count: "" });
  /** @param {string} label @param {() => unknown} onclick */
  const button = (label, onclick) => h("button.small", { type: "button", onclick }, label);
  return [
    h("h3", t("Your chips")),
    toggle(t("Describe my chips"), Boolean(draft.chip_set), describe),
    draft.chip_set
      ? [
          chipTable(plan),
          h(
            "div.row.fill",
            draft.chip_set.length < MOST_KINDS && button(t("Add a colour"), add),
            !inPlay && plan.byHand && button(t("Round the blinds to them"), () => plan.fitLevels()),
          ),
          !inPlay && h("div.stack", { role: "status" }, verdict(plan)),
        ]
      : h("small", t("The blinds then suit them, and you get each stack and the colour-ups.")),
  ];
}

/** @param {NightPlan} plan */
function verdict({ problem, chips, evening }) {
  if (problem) return h("p.problem", problem);
  if (chips?.too_few) return h("p.problem", say(chips.too_few));
  return (
    chips && [
      chipPlan(chips.chips),
      h(
        "small",
        tn("That is for {count} player.", "That is for {count} players.", evening.players),
      ),
    ]
  );
}

/** @param {NightPlan} plan */
function chipTable(plan) {
  const rows = plan.draft.chip_set;
  /** @param {Json} chip @param {number} at */
  const row = (chip, at) => {
    /** @param {string} name @param {string} label @param {Json} props */
    const input = (name, label, props) =>
      h("input", {
        type: "text",
        "aria-label": label,
        ...props,
        ...bound(chip, name),
      });
    const onclick = () => {
      rows.splice(at, 1);
      return plan.refresh();
    };
    return h(
      "div.chip-kind",
      swatch(colourIn(chip.colour)),
      input("colour", t("Chip {number}, colour", { number: at + 1 }), { maxlength: 20 }),
      input("value", t("Chip {number}, value", { number: at + 1 }), { inputmode: "numeric" }),
      input("count", t("Chip {number}, how many", { number: at + 1 }), { inputmode: "numeric" }),
      h(
        "button.quiet",
        { type: "button", "aria-label": t("Remove chip {number}", { number: at + 1 }), onclick },
        "×",
      ),
    );
  };
  return h(
    "div",
    { onchange: () => plan.refresh() },
    h(
      "div.chip-kind",
      { "aria-hidden": true },
      ["", t("Colour"), t("Value"), tc("how many chips", "Count")].map((title) =>
        h("small", title),
      ),
    ),
    rows.map(row),
  );
}
