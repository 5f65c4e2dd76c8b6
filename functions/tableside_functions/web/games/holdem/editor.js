/** The host sets a game up: a suggested structure, and every setting that can be changed. */
import { request } from "../../net/api.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, form, select, tabs, toggle } from "../../ui/forms.js";
import { plural } from "../../ui/text.js";
import { readWhole, wholeNumber } from "./amounts.js";
import { draftLevel, toDraft, toSettings } from "./draft.js";
import { rememberOwnSettings } from "./own-settings.js";

const MOST_LEVELS = 50;
const COLUMNS = [
  ["small", "Small", "small blind"],
  ["big", "Big", "big blind"],
  ["ante", "Ante", "ante"],
  ["minutes", "Mins", "minutes"],
  ["rest", "Break", "minutes of break after it"],
];

/** @type {Json} */
let draft;
/** @type {Json | undefined} What the draft began as. Closing the sheet by mistake loses nothing. */
let source;
/** @type {Json} */
const evening = { players: 6, minutes: 120, break_every_minutes: 0 };
let estimate = "";

/** @param {Json} settings @param {(settings: Json) => Promise<void>} create */
export function open(settings, create) {
  if (JSON.stringify(settings) !== JSON.stringify(source)) {
    [source, draft, estimate] = [settings, toDraft(settings), ""];
  }
  const submit = async () => {
    const chosen = toSettings(draft);
    await create(chosen);
    rememberOwnSettings(chosen);
  };
  /** @type {[string, string][]} */
  const formats = [
    ["tournament", "Tournament"],
    ["cash", "Cash game"],
  ];
  openDialog("Set up the game", () =>
    form(
      "Create this game",
      submit,
      tabs("Format", formats, draft.format, (format) => (draft.format = format)),
      h(
        "div.columns",
        text("Starting stack", "starting_stack"),
        text("Buy-in", "buy_in", "No money", "decimal"),
      ),
      draft.format === "cash" ? cashGame() : [blinds(), entries()],
      play(),
    ),
  );
}

/** @param {Json} owner @param {string} name */
const bound = (owner, name) => ({
  value: owner[name],
  oninput: (/** @type {Json} */ { target }) => (owner[name] = target.value),
});

/** @param {string} label @param {string} name @param {string} [placeholder] */
const text = (label, name, placeholder, inputmode = "numeric", owner = draft) =>
  field(label, { name, placeholder, inputmode, ...bound(owner, name) });

/** @param {string} label @param {string} name */
const onOff = (label, name) => toggle(label, draft[name], (on) => (draft[name] = on));

/** @param {string} label @param {string} name @param {any[]} values @param {(value: any) => string} say */
function choice(label, name, values, say, owner = draft) {
  const offered = values.includes(owner[name]) ? values : [...values, owner[name]];
  const choices = offered.map((value) => /** @type {[any, string]} */ ([value, say(value)]));
  return select(label, choices, owner[name], (value) => (owner[name] = value));
}

/** @param {number} minutes */
function duration(minutes) {
  const hours = Math.floor(minutes / 60);
  return [hours && plural(hours, "hour"), minutes % 60 && `${minutes % 60} min`]
    .filter(Boolean)
    .join(" ");
}

async function suggest() {
  const query = new URLSearchParams({
    players: evening.players,
    minutes: evening.minutes,
    starting_stack: String(readWhole(draft.starting_stack, "Starting stack")),
    antes: draft.big_blind_ante,
    ...(evening.break_every_minutes && { break_every_minutes: evening.break_every_minutes }),
  });
  const { settings, estimated_minutes } = await request(`/holdem/structure?${query}`);
  draft.levels = settings.levels.map(draftLevel);
  estimate = `About ${duration(Math.round(estimated_minutes))} for ${evening.players} players.`;
}

function blinds() {
  const every = (/** @type {number} */ minutes) => (minutes ? `Every ${minutes} min` : "None");
  const lengths = [30, 45, 60, 90, 120, 150, 180, 210, 240, 300, 360];
  return [
    h("h3", "Blinds"),
    h(
      "div.columns",
      choice("Players", "players", [2, 3, 4, 5, 6, 7, 8, 9, 10], String, evening),
      choice("Length", "minutes", lengths, duration, evening),
      choice("Breaks", "break_every_minutes", [0, 45, 60, 90], every, evening),
    ),
    onOff("The big blind pays an ante for all", "big_blind_ante"),
    h("button", { type: "button", onclick: suggest }, "Suggest blinds"),
    h("p.muted.estimate", { role: "status" }, estimate),
    levelTable(),
    draft.levels.length < MOST_LEVELS &&
      h("button.small", { type: "button", onclick: addLevel }, "Add a level"),
  ];
}

function addLevel() {
  const last = draft.levels[draft.levels.length - 1];
  const doubled = (/** @type {string} */ name) => String(2 * (wholeNumber(last[name]) ?? 0) || "");
  const raised = { small: doubled("small"), big: doubled("big"), ante: doubled("ante") };
  draft.levels.push({ ...raised, minutes: last.minutes, rest: "" });
}

function levelTable() {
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
    { oninput: () => (estimate = "") },
    h(
      "div.level",
      { "aria-hidden": true },
      h("span"),
      COLUMNS.map(([, title]) => h("small", title)),
    ),
    draft.levels.map(row),
  );
}

function entries() {
  const levels = [...Array(draft.levels.length + 1).keys()];
  const until = (/** @type {number} */ level) => (level ? `To end of level ${level}` : "None");
  return [
    h("h3", "Prizes and entries"),
    text("Payouts, in percent from first place", "payouts", "Automatic, or 50 / 30 / 20", "text"),
    h(
      "div.columns",
      choice("Late entry", "late_entry_levels", levels, until),
      choice("Rebuys", "rebuy_levels", levels, until),
      draft.rebuy_levels > 0 && [
        choice("Most for each player", "max_rebuys", [null, 1, 2, 3], (n) => `${n ?? "No limit"}`),
        choice("Time to decide", "rebuy_seconds", [15, 30, 60, 120], (n) => `${n} seconds`),
      ],
      choice("Add-on", "add_on_level", levels, (level) => (level ? `In level ${level}` : "None")),
      draft.add_on_level > 0 && [
        text("Add-on chips", "add_on_chips", "A starting stack"),
        text("Add-on price", "add_on_price", "The buy-in", "decimal"),
      ],
    ),
  ];
}

function cashGame() {
  const [level] = draft.levels;
  return [
    h("small", "The buy-in is the price of one starting stack, which sets the value of a chip."),
    h(
      "div.columns",
      text("Small blind", "small", "", "numeric", level),
      text("Big blind", "big", "", "numeric", level),
      text("Ante", "ante", "None", "numeric", level),
      text("Fewest chips to sit", "min_buy_in_chips", "40% of a stack"),
      text("Most chips to sit", "max_buy_in_chips", "Two stacks"),
    ),
    onOff("The big blind pays an ante for all", "big_blind_ante"),
    onOff("Allow a straddle", "straddle"),
  ];
}

function play() {
  const seconds = (/** @type {number | null} */ count) => (count ? `${count} seconds` : "No limit");
  return [
    h("h3", "Play"),
    h(
      "div.columns",
      choice("Time for a move", "turn_seconds", [null, 15, 30, 45, 60, 120], seconds),
      choice("Between hands", "next_hand_delay_seconds", [2, 4, 6, 10, 20, 30], seconds),
    ),
    onOff("Real cards: we deal, the app keeps the chips", "real_cards"),
  ];
}
