/** The editor's table of the host's chips, and the stack that they make. */
import { h } from "../../ui/dom.js";
import { toggle } from "../../ui/forms.js";
import { say } from "../../ui/message.js";
import { bound } from "../holdem/editor/draft-fields.js";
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
  chips.map(({ value, colour, count }) => ({ value: `${value}`, colour, count: `${count}` }));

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
    h("h3", "Your chips"),
    toggle("Describe my chips", Boolean(draft.chip_set), describe),
    draft.chip_set
      ? [
          chipTable(plan),
          h(
            "div.row.fill",
            draft.chip_set.length < MOST_KINDS && button("Add a colour", add),
            !inPlay && plan.byHand && button("Round the blinds to them", () => plan.fitLevels()),
          ),
          !inPlay && h("div.stack", { role: "status" }, verdict(plan)),
        ]
      : h("small", "The blinds then suit them, and you get each stack and the colour-ups."),
  ];
}

/** @param {NightPlan} plan */
function verdict({ problem, chips, evening }) {
  if (problem) return h("p.problem", problem);
  if (chips?.too_few) return h("p.problem", say(chips.too_few));
  return chips && [chipPlan(chips.chips), h("small", `That is for ${evening.players} players.`)];
}

/** @param {NightPlan} plan */
function chipTable(plan) {
  const rows = plan.draft.chip_set;
  /** @param {Json} chip @param {number} at */
  const row = (chip, at) => {
    /** @param {string} name @param {string} meaning @param {Json} props */
    const input = (name, meaning, props) =>
      h("input", {
        type: "text",
        "aria-label": `Chip ${at + 1}, ${meaning}`,
        ...props,
        ...bound(chip, name),
      });
    const onclick = () => {
      rows.splice(at, 1);
      return plan.refresh();
    };
    return h(
      "div.chip-kind",
      swatch(chip.colour),
      input("colour", "colour", { maxlength: 20 }),
      input("value", "value", { inputmode: "numeric" }),
      input("count", "how many", { inputmode: "numeric" }),
      h("button.quiet", { type: "button", "aria-label": `Remove chip ${at + 1}`, onclick }, "×"),
    );
  };
  return h(
    "div",
    { onchange: () => plan.refresh() },
    h(
      "div.chip-kind",
      { "aria-hidden": true },
      ["", "Colour", "Value", "Count"].map((title) => h("small", title)),
    ),
    rows.map(row),
  );
}
