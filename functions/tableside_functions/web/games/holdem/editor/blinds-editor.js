/** The editor's table of levels, and the evening that they are suggested for. */
import { h } from "../../../ui/dom.js";
import { select, toggle } from "../../../ui/forms.js";
import { t, tc, tn } from "../../../ui/words.js";
import { SUGGESTED_STACKS } from "./blinds-plan.js";
import { boundAmount } from "./draft-fields.js";
import {
  addLevel,
  hasAnte,
  levelLabels,
  removeLevel,
  stakingOf,
  switchAnte,
} from "./draft-levels.js";
import { STAKING, stakingNotes } from "../staking.js";

/** @import { BlindsPlan } from "./blinds-plan.js" */

const MOST_LEVELS = 50;
const PLAYERS = [
  2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 24, 27, 30, 36, 40, 50, 60, 80, 100, 150, 200,
  300, 500, 750, 1000,
];
const LENGTHS_MINUTES = [30, 45, 60, 90, 120, 150, 180, 210, 240, 300, 360, 480, 600, 720];
const BREAKS_EVERY_MINUTES = [0, 45, 60, 90];
/** Each column's field in a level, its heading, and its key in `levelLabels`. */
const BLINDS_COLUMNS = [
  ["small", tc("blind", "Small"), "small"],
  ["big", tc("blind", "Big"), "blinds"],
  ["ante", t("Ante"), "ante"],
];
const TIME_COLUMNS = [
  ["minutes", t("Mins"), "minutes"],
  ["rest", tc("pause in a tournament", "Break"), "restInFull"],
];
const SUGGEST = {
  blinds: t("Suggest blinds"),
  small_bet: t("Suggest stakes"),
  ante: t("Suggest antes"),
};

/** @param {number} minutes */
function duration(minutes) {
  const hours = Math.floor(minutes / 60);
  return [
    hours && tn("{count} hour", "{count} hours", hours),
    minutes % 60 && t("{minutes} min", { minutes: minutes % 60 }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {BlindsPlan} plan */
export function blindsEditor(plan) {
  const { draft, stackSuits } = plan;
  const every = (/** @type {number} */ minutes) =>
    minutes ? t("Every {minutes} min", { minutes }) : t("None");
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
      eveningChoice(plan, t("Players"), "players", PLAYERS, String),
      eveningChoice(plan, tc("of an evening", "Length"), "minutes", LENGTHS_MINUTES, duration),
      eveningChoice(plan, t("Breaks"), "break_every_minutes", BREAKS_EVERY_MINUTES, every),
    ),
    stakingOf(draft) === "blinds" && anteSwitch(plan, draft.levels),
    h("p.muted.estimate", { role: "status" }, status(plan)),
    levelTable(plan),
    h("small", t("The last level lasts until the game ends.")),
    h(
      "div.row.fill",
      draft.levels.length < MOST_LEVELS &&
        h("button.small", { type: "button", onclick: add }, t("Add a level")),
      h(
        "button.small",
        { type: "button", disabled: !stackSuits, onclick: () => plan.change({}) },
        SUGGEST[stakingOf(draft)],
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
  if (!plan.isFollowed)
    choices.push([null, name === "players" ? tc("number of players", "Any") : t("As below")]);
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
    toggle(t("The big blind pays an ante for all"), draft.big_blind_ante, change),
    !draft.big_blind_ante && levels.some(hasAnte) && h("small", t("Every player pays the ante.")),
  ];
}

/** @param {BlindsPlan} plan */
function status(plan) {
  const { least, most } = SUGGESTED_STACKS;
  if (!plan.stackSuits) {
    return t("Blinds can be suggested for a stack of {least} to {most} chips.", { least, most });
  }
  if (plan.byHand) return t("These levels stay as they are typed.");
  if (plan.isBehind) return plan.problem || t("Working out the blinds…");
  if (!plan.estimatedMinutes) return t("The levels follow these choices.");
  return tn(
    "About {duration} for {count} player.",
    "About {duration} for {count} players.",
    plan.evening.players,
    { duration: duration(5 * Math.round(plan.estimatedMinutes / 5)) },
  );
}

/** @param {BlindsPlan} plan */
function levelTable(plan) {
  const { draft } = plan;
  const hasBlinds = stakingOf(draft) === "blinds";
  const { label } = STAKING[stakingOf(draft)];
  const stakes = hasBlinds ? BLINDS_COLUMNS : [["big", label, stakingOf(draft)]];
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
          "aria-label": levelLabels(index + 1)[meaning],
          ...boundAmount(level, name),
        }),
      ),
      h(
        "button.quiet",
        {
          type: "button",
          "aria-label": t("Remove level {level}", { level: index + 1 }),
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
