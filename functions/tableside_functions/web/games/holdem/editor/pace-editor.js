/** The editor's fields for how fast a game goes: the shot clock, the time bank and the next deal. */
import { h } from "../../../ui/dom.js";
import { select } from "../../../ui/forms.js";
import { seconds } from "../../../ui/text.js";
import { DAY, duration, isOverDays, LONG_TURNS } from "../../../ui/turn-lengths.js";
import { t } from "../../../ui/words.js";
import { fieldsOf } from "./draft-fields.js";

const LONG_LEVELS = [1, 2, 3, 7, 14].map((days) => days * DAY);
const DELAYS = [2, 4, 6, 10, 20, 30];

/** @param {Json} draft @param {(setting: string) => boolean} offers */
export function paceFields(draft, offers) {
  const { choice } = fieldsOf(draft, offers);
  const hasLongLevels = isOverDays(draft) && draft.format !== "cash" && offers("levels");
  return [
    h(
      "div.columns",
      choice(
        t("Time for a move"),
        "turn_seconds",
        [null, 15, 30, 45, 60, 120, ...LONG_TURNS],
        (count) =>
          count === null ? t("No limit") : count > 120 ? duration(count) : seconds(count),
      ),
      draft.turn_seconds !== null &&
        !isOverDays(draft) &&
        choice(t("Time bank each"), "time_bank_seconds", [0, 30, 60, 120, 300], (count) =>
          count ? seconds(count) : t("None"),
        ),
      hasLongLevels &&
        fieldsOf(draft).choice(t("Each level lasts"), "long_level_seconds", LONG_LEVELS, duration),
      offers("wait_between_hands")
        ? betweenHands(draft)
        : !draft.wait_between_hands &&
            choice(t("Between hands"), "next_hand_delay_seconds", DELAYS, seconds),
    ),
    hasLongLevels &&
      h("small", t("Over days, each level lasts as long as you choose here, with no breaks.")),
  ];
}

/** One list for two settings: null is to wait for a player. @param {Json} draft */
function betweenHands(draft) {
  const delays = [...new Set([...DELAYS, draft.next_hand_delay_seconds])];
  /** @type {[number | null, string][]} */
  const choices = delays.map((count) => [count, seconds(count)]);
  choices.push([null, t("Until asked")]);
  const chosen = draft.wait_between_hands ? null : draft.next_hand_delay_seconds;
  return select(t("Between hands"), choices, chosen, (delay) => {
    draft.wait_between_hands = delay === null;
    if (delay !== null) draft.next_hand_delay_seconds = delay;
  });
}
