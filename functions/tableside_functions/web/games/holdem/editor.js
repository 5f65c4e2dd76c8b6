/** The sheet in which the host changes any setting before creating a game. */
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { form, tabs } from "../../ui/forms.js";
import { blindsEditor } from "./blinds-editor.js";
import { fieldsOf } from "./draft-fields.js";
import { toDraft, toSettings } from "./draft.js";
import { rememberOwnSettings } from "./own-settings.js";

/** @type {[string, string][]} */
const FORMATS = [
  ["tournament", "Tournament"],
  ["cash", "Cash game"],
];

export class Editor {
  /** @type {Json} */
  draft = {};
  /** @type {Json} What a suggested structure has to fit. */
  evening = { players: 6, minutes: 120, break_every_minutes: 0 };
  /** How long the suggested structure should take, in words. */
  estimate = "";
  #startedFrom = "";

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
  }

  /** @param {Json} settings @param {(settings: Json) => Promise<void>} create */
  open(settings, create) {
    // The same preset keeps its draft, so that closing the sheet by mistake loses nothing.
    if (JSON.stringify(settings) !== this.#startedFrom) {
      this.#startedFrom = JSON.stringify(settings);
      this.draft = toDraft(settings);
      this.estimate = "";
    }
    const { draft } = this;
    const { text } = fieldsOf(draft);
    const submit = async () => {
      const chosen = toSettings(draft);
      await create(chosen);
      rememberOwnSettings(chosen);
    };
    openDialog("Set up the game", () =>
      form(
        "Create this game",
        submit,
        tabs("Format", FORMATS, draft.format, (format) => (draft.format = format)),
        h(
          "div.columns",
          text("Starting stack", "starting_stack"),
          text("Buy-in", "buy_in", "No money", "decimal"),
        ),
        draft.format === "cash" ? cashGame(draft) : [blindsEditor(this), entries(draft)],
        play(draft),
      ),
    );
  }
}

/** @param {Json} draft */
function entries(draft) {
  const { text, choice } = fieldsOf(draft);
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

/** @param {Json} draft */
function cashGame(draft) {
  const { text, onOff } = fieldsOf(draft);
  const level = fieldsOf(draft.levels[0]);
  return [
    h("small", "The buy-in is the price of one starting stack, which sets the value of a chip."),
    h(
      "div.columns",
      level.text("Small blind", "small", ""),
      level.text("Big blind", "big", ""),
      level.text("Ante", "ante", "None"),
      text("Fewest chips to sit", "min_buy_in_chips", "40% of a stack"),
      text("Most chips to sit", "max_buy_in_chips", "Two stacks"),
    ),
    onOff("The big blind pays an ante for all", "big_blind_ante"),
    onOff("Allow a straddle", "straddle"),
  ];
}

/** @param {Json} draft */
function play(draft) {
  const { choice, onOff } = fieldsOf(draft);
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
