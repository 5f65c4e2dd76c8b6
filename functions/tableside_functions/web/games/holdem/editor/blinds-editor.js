/** The editor's table of levels, and the evening that they are suggested for. */
import { h } from "../../../ui/dom.js";
import { select, toggle } from "../../../ui/forms.js";
import { number, plural } from "../../../ui/text.js";
import { SUGGESTED_STACKS } from "./blinds-plan.js";
import { boundAmount } from "./draft-fields.js";
import { addLevel, hasAnte, removeLevel, stakingOf, switchAnte } from "./draft-levels.js";
import { STAKING, stakingNotes } from "../staking.js";

/** @import { BlindsPlan } from "./blinds-plan.js" */

const MOST_LEVELS = 50;
const PLAYERS = [
  2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 24, 27, 30, 36, 40, 50, 60, 80, 100, 150, 200,
  300, 500, 750, 1000,
];
const LENGTHS_MINUTES = [30, 45, 60, 90, 120, 150, 180, 210, 240, 300, 360, 480, 600, 720];
const BREAKS_EVERY_MINUTES = [0, 45, 60, 90];
const BLINDS_COLUMNS = [
  ["small", "Small", "small blind"],
  ["big", "Big", "big blind"],
  ["ante", "Ante", "ante"],
];
const TIME_COLUMNS = [
  ["minutes", "Mins", "minutes"],
  ["rest", "Break", "minutes of break after it"],
];

/** @param {number} minutes */
function duration(minutes) {
  const hours = Math.floor(minutes / 60);
  return [hours && plural(hours, "hour"), minutes % 60 && `${minutes % 60} min`]
    .filter(Boolean)
    .join(" ");
}

/** @param {BlindsPlan} plan */
export function blindsEditor(plan) {
  const { draft, stackSuits } = plan;
  const every = (/** @type {number} */ minutes) => (minutes ? `Every ${minutes} min` : "None");
  const add = () => {
    plan.byHand = true;
    addLevel(draft);
  };
  const { heading } = STAKING[stakingOf(draft)];
  return [
    h("h3", heading),
    stakingNote(draft),
    h(
      "fieldset.evening",
      { disabled: !stackSuits },
      eveningChoice(plan, "Players", "players", PLAYERS, String),
      eveningChoice(plan, "Length", "minutes", LENGTHS_MINUTES, duration),
      eveningChoice(plan, "Breaks", "break_every_minutes", BREAKS_EVERY_MINUTES, every),
    ),
    stakingOf(draft) === "blinds" && anteSwitch(plan, draft.levels),
    h("p.muted.estimate", { role: "status" }, status(plan)),
    levelTable(plan),
    h("small", "The last level lasts until the game ends."),
    h(
      "div.row.fill",
      draft.levels.length < MOST_LEVELS &&
        h("button.small", { type: "button", onclick: add }, "Add a level"),
      h(
        "button.small",
        { type: "button", disabled: !stackSuits, onclick: () => plan.change({}) },
        `Suggest ${heading.toLowerCase()}`,
      ),
    ),
  ];
}

/** @param {Json} draft */
export function stakingNote({ games }) {
  const note = games && stakingNotes(games.catalogue, games.games);
  return note && h("small", note);
}

/**
 * It shows no value while the levels below are not the ones suggested for that value.
 * @param {BlindsPlan} plan @param {string} label @param {keyof BlindsPlan["evening"]} name
 * @param {number[]} values @param {(value: number) => string} say
 */
function eveningChoice(plan, label, name, values, say) {
  /** @type {[number | null, string][]} */
  const choices = values.map((value) => [value, say(value)]);
  if (!plan.isFollowed) choices.push([null, name === "players" ? "Any" : "As below"]);
  const chosen = plan.isFollowed ? plan.evening[name] : null;
  return select(label, choices, chosen, (value) => plan.change({ [name]: value }));
}

/** @param {BlindsPlan} plan @param {Json[]} levels Those on the screen. */
export function anteSwitch(plan, levels) {
  const { draft } = plan;
  const change = (/** @type {boolean} */ on) => {
    switchAnte(draft, on);
    return plan.refresh();
  };
  return [
    toggle("The big blind pays an ante for all", draft.big_blind_ante, change),
    !draft.big_blind_ante && levels.some(hasAnte) && h("small", "Every player pays the ante."),
  ];
}

/** @param {BlindsPlan} plan */
function status(plan) {
  const { least, most } = SUGGESTED_STACKS;
  if (!plan.stackSuits) {
    return `Blinds can be suggested for a stack of ${number(least)} to ${number(most)} chips.`;
  }
  if (plan.byHand) return "These levels stay as they are typed.";
  if (plan.isBehind) return plan.problem || "Working out the blinds…";
  if (!plan.estimatedMinutes) return "The levels follow these choices.";
  return `About ${duration(5 * Math.round(plan.estimatedMinutes / 5))} for ${plan.evening.players} players.`;
}

/** @param {BlindsPlan} plan */
function levelTable(plan) {
  const { draft } = plan;
  const hasBlinds = stakingOf(draft) === "blinds";
  const { label } = STAKING[stakingOf(draft)];
  const stakes = hasBlinds ? BLINDS_COLUMNS : [["big", label, label.toLowerCase()]];
  const columns = [...stakes, ...TIME_COLUMNS];
  const remove = (/** @type {number} */ index) => {
    plan.byHand = true;
    removeLevel(draft, index);
  };
  /** @param {Json} level @param {number} index */
  const row = (level, index) =>
    h(
      "div.level",
      h("small", index + 1),
      columns.map(([name, , meaning]) =>
        h("input", {
          key: name,
          type: "text",
          inputmode: "decimal",
          "aria-label": `Level ${index + 1}, ${meaning}`,
          ...boundAmount(level, name),
        }),
      ),
      h(
        "button.quiet",
        {
          type: "button",
          "aria-label": `Remove level ${index + 1}`,
          disabled: draft.levels.length === 1,
          onclick: () => remove(index),
        },
        "×",
      ),
    );
  return h(
    "div.levels",
    {
      class: { "one-stake": !hasBlinds },
      oninput: () => (plan.byHand = true),
      "aria-busy": plan.isBehind,
    },
    h(
      "div.level",
      { "aria-hidden": true },
      h("span"),
      columns.map(([, title]) => h("small", title)),
    ),
    draft.levels.map(row),
  );
}
