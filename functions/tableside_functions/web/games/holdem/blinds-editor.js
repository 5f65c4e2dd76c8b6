/** The editor's table of levels, and the structure that the server suggests for an evening. */
import { request } from "../../net/api.js";
import { h } from "../../ui/dom.js";
import { plural } from "../../ui/text.js";
import { readWhole, wholeNumber } from "./amounts.js";
import { bound, fieldsOf } from "./draft-fields.js";
import { draftLevel } from "./draft.js";

/** @import { Editor } from "./editor.js" */

const MOST_LEVELS = 50;
const COLUMNS = [
  ["small", "Small", "small blind"],
  ["big", "Big", "big blind"],
  ["ante", "Ante", "ante"],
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

/** @param {Editor} editor */
async function suggest(editor) {
  const { visit, draft, evening } = editor;
  const query = new URLSearchParams({
    players: evening.players,
    minutes: evening.minutes,
    starting_stack: String(readWhole(draft.starting_stack, "Starting stack")),
    antes: draft.big_blind_ante,
    ...(evening.break_every_minutes && { break_every_minutes: evening.break_every_minutes }),
  });
  const { settings, estimated_minutes } = await request(`/holdem/structure?${query}`, { visit });
  draft.levels = settings.levels.map(draftLevel);
  editor.estimate = `About ${duration(Math.round(estimated_minutes))} for ${evening.players} players.`;
}

/** @param {Editor} editor */
export function blindsEditor(editor) {
  const { draft, evening, estimate } = editor;
  const { choice } = fieldsOf(evening);
  const { onOff } = fieldsOf(draft);
  const every = (/** @type {number} */ minutes) => (minutes ? `Every ${minutes} min` : "None");
  const lengths = [30, 45, 60, 90, 120, 150, 180, 210, 240, 300, 360];
  return [
    h("h3", "Blinds"),
    h(
      "div.columns",
      choice("Players", "players", [2, 3, 4, 5, 6, 7, 8, 9, 10], String),
      choice("Length", "minutes", lengths, duration),
      choice("Breaks", "break_every_minutes", [0, 45, 60, 90], every),
    ),
    onOff("The big blind pays an ante for all", "big_blind_ante"),
    h("button", { type: "button", onclick: () => suggest(editor) }, "Suggest blinds"),
    h("p.muted.estimate", { role: "status" }, estimate),
    levelTable(editor),
    draft.levels.length < MOST_LEVELS &&
      h("button.small", { type: "button", onclick: () => addLevel(draft) }, "Add a level"),
  ];
}

/** @param {Json} draft */
function addLevel(draft) {
  const last = draft.levels[draft.levels.length - 1];
  const doubled = (/** @type {string} */ name) => String(2 * (wholeNumber(last[name]) ?? 0) || "");
  const raised = { small: doubled("small"), big: doubled("big"), ante: doubled("ante") };
  draft.levels.push({ ...raised, minutes: last.minutes, rest: "" });
}

/** @param {Editor} editor */
function levelTable(editor) {
  const { draft } = editor;
  /** @param {Json} level @param {number} index */
  const row = (level, index) =>
    h(
      "div.level",
      h("small", index + 1),
      COLUMNS.map(([name, , meaning]) =>
        h("input", {
          type: "text",
          inputmode: "decimal",
          "aria-label": `Level ${index + 1}, ${meaning}`,
          ...bound(level, name),
        }),
      ),
      h(
        "button.quiet",
        {
          type: "button",
          "aria-label": `Remove level ${index + 1}`,
          disabled: draft.levels.length === 1,
          onclick: () => draft.levels.splice(index, 1),
        },
        "×",
      ),
    );
  return h(
    "div.levels",
    { oninput: () => (editor.estimate = "") },
    h(
      "div.level",
      { "aria-hidden": true },
      h("span"),
      COLUMNS.map(([, title]) => h("small", title)),
    ),
    draft.levels.map(row),
  );
}
