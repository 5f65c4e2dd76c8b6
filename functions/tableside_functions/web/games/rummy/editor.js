/** The sheet in which a host chooses the house rules. */
import { Refusal } from "../../net/api.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, form, select, toggle } from "../../ui/forms.js";
import { t, tn } from "../../ui/words.js";
import { lowAcePoints, rememberOwnRules, USUAL_RULES } from "./own-rules.js";

const DEFAULTS = { ...USUAL_RULES, max_deals: 50, take_backs: true };
const RESHUFFLES = [0, 1, 2, 3, 5, 10];

/**
 * The settings that are typed. `blank` is what an empty field means, where it may be empty.
 * @type {Record<string, {label: string, least: number, most: number, blank?: number | null}>}
 */
const NUMBERS = {
  target_score: { label: t("Target score"), least: 1, most: 5000 },
  max_deals: { label: t("Most deals"), least: 1, most: 200 },
  ace_points: { label: t("Points for an ace"), least: 1, most: 100 },
  low_ace_points: { label: t("Points for a low ace"), least: 1, most: 100, blank: null },
  min_first_meld: { label: t("Minimum first meld"), least: 0, most: 100, blank: 0 },
};

/** @returns {SettingsEditor} */
export function createEditor() {
  /** @type {Map<string, Json>} By the settings it began from, so closing the sheet loses nothing. */
  const drafts = new Map();
  return {
    open(settings, submit, changeable) {
      const key = JSON.stringify(settings);
      const draft = drafts.get(key) ?? { ...DEFAULTS, ...settings };
      drafts.set(key, draft);
      const send = async () => {
        const typed = Object.keys(NUMBERS).map((name) => [name, readNumber(name, draft[name])]);
        const chosen = { ...draft, ...Object.fromEntries(typed) };
        // First, since creating a game leaves this page.
        rememberOwnRules(chosen);
        await submit(chosen);
      };
      const label = changeable ? t("Save") : t("Create this game");
      openDialog(t("House rules"), () => form(label, send, fields(draft)));
    },
  };
}

/** Thousands may be set off as in any language. NaN if it is no whole number. @param {string} text */
function wholeNumber(text) {
  const isWhole = /^(\d+|\d{1,3}([.,'’\s]\d{3})+)$/.test(text);
  return isWhole ? Number(text.replace(/\D/g, "")) : NaN;
}

/** @param {unknown} typed */
const tidied = (typed) =>
  String(typed ?? "")
    .normalize("NFKC")
    .trim();

/** @param {string} name @param {unknown} typed */
function readNumber(name, typed) {
  const { label, least, most, blank } = NUMBERS[name];
  if (!tidied(typed) && blank !== undefined) return blank;
  const value = wholeNumber(tidied(typed));
  if (value >= least && value <= most) return value;
  throw new Refusal(
    t("{setting}: type a whole number from {least} to {most}.", { setting: label, least, most }),
  );
}

/** @param {Json} draft */
function fields(draft) {
  /** @param {string} name @param {string} hint @param {string} [placeholder] */
  const typed = (name, hint, placeholder) => {
    const oninput = (/** @type {Json} */ { target }) => (draft[name] = target.value);
    const value = String(draft[name] ?? "");
    return field(
      NUMBERS[name].label,
      { name, value, placeholder, inputmode: "numeric", oninput },
      hint,
    );
  };
  /** @param {string} name @param {string} label @param {string} hint */
  const either = (name, label, hint) =>
    h(
      "div.field",
      toggle(label, Boolean(draft[name]), (on) => (draft[name] = on)),
      h("small", hint),
    );
  const ace_points = wholeNumber(tidied(draft.ace_points)) || USUAL_RULES.ace_points;
  const usualLowAce = lowAcePoints({ ...draft, ace_points, low_ace_points: null });
  return [
    h("h3", t("Scoring")),
    typed("target_score", t("The game ends after the deal in which someone reaches it.")),
    typed("max_deals", t("The game stops here even if nobody has reached the target.")),
    either(
      "simple_scoring",
      t("Simple 5/10/15 scoring"),
      t("2 to 9 count 5 each, and 10 to king count 10. Otherwise 2 to 10 count their number."),
    ),
    typed("ace_points", t("In a set, above a king, or left in your hand.")),
    typed("low_ace_points", t("Where it begins a run, as in A-2-3."), String(usualLowAce)),
    h("h3", t("Playing cards to the table")),
    either(
      "round_the_corner",
      t("Runs round the corner"),
      t("A run may go on from king through ace to two, as in K-A-2."),
    ),
    either(
      "discard_to_go_out",
      t("Discard to go out"),
      t("You cannot meld or lay off your last card. It must be discarded."),
    ),
    typed(
      "min_first_meld",
      t("Your first play in each deal must be one meld worth this many points. 0 is no minimum."),
    ),
    h(
      "div.field",
      reshuffles(draft),
      h(
        "small",
        t("When the stock is empty, the pile is shuffled into a new one, so the deal goes on."),
      ),
    ),
    either(
      "calling_rummy",
      t("Calling rummy"),
      t(
        "Anyone may claim a playable discard. In a game over days, that rewards whoever looks first.",
      ),
    ),
    h("h3", t("Mistakes and late arrivals")),
    either(
      "take_backs",
      t("Taking back moves"),
      t("Undo a move until someone else moves. A draw from the stock always stands."),
    ),
    either(
      "latecomers",
      t("Latecomers can join"),
      t("They are dealt in from the next deal, level with the lowest total."),
    ),
  ];
}

/** @param {Json} draft */
function reshuffles(draft) {
  const counts = [...new Set([...RESHUFFLES, draft.reshuffles])].sort((a, b) => a - b);
  /** @type {[number, string][]} */
  const choices = counts.map((count) => [
    count,
    count ? tn("Up to {count} time in a deal", "Up to {count} times in a deal", count) : t("Never"),
  ]);
  return select(
    t("Reshuffle the pile"),
    choices,
    draft.reshuffles,
    (count) => (draft.reshuffles = count),
  );
}
