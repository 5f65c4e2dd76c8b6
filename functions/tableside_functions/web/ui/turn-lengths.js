/** How long a turn can be, for the lists that set it and the sentences that state it. */
import { locale, t } from "./words.js";

const HOUR = 3600;
export const DAY = 24 * HOUR;

/** In seconds. With any of these, a game is played over days. */
export const LONG_TURNS = [HOUR, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY];

/** @param {Json} settings */
export const isOverDays = ({ turn_seconds }) => turn_seconds >= HOUR;

/** @type {[string, number][]} */
const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", 60],
];

/** "3 days" or "90 seconds": in the largest unit that gives it exactly. @param {number} seconds */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  const options = /** @type {const} */ ({ style: "unit", unit, unitDisplay: "long" });
  return new Intl.NumberFormat(locale, options).format(seconds / size);
}

/** For a game's guide; null unless it is played over days. @param {Json} settings */
export const longTurnRule = (settings) =>
  isOverDays(settings)
    ? t("You have {time} a move.", { time: duration(settings.turn_seconds) })
    : null;
