/** Dates, points and money, as a club shows them. */
import { money, signed } from "../games/holdem/amounts.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/message.js";
import { list } from "../ui/text.js";
import { locale, t } from "../ui/words.js";

export { money };

const POINTS = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
// A club's date has no time of day, so it must not shift with the reader's zone.
const DAY = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
const FULL_DAY = new Intl.DateTimeFormat(locale, { dateStyle: "full", timeZone: "UTC" });
const MOMENT = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} count */
export const points = (count) => POINTS.format(count);

/** @param {string} iso */
export const day = (iso) => DAY.format(new Date(iso));

/** @param {string} iso */
export const fullDay = (iso) => FULL_DAY.format(new Date(iso));

/** @param {number} ms */
export const moment = (ms) => MOMENT.format(ms);

/** @param {Api["SeasonView"]} season */
export function datesOf({ starts, ends }) {
  if (starts && ends) return t("From {first} to {last}.", { first: day(starts), last: day(ends) });
  if (starts) return t("From {date}.", { date: day(starts) });
  return ends ? t("Until {date}.", { date: day(ends) }) : t("Results of any date count.");
}

/** @param {number} cents */
export const net = (cents) =>
  h("span.club-amount", { class: { good: cents > 0, bad: cents < 0 } }, signed(cents, money));

/** @param {Api["Words"]} words */
export const said = ({ message }) => say(message);

/** @param {{title: string}} result */
export const titleOf = ({ title }) => title || t("Game night");

/** In a sentence, a right-to-left name would change places with a name or an amount beside it. @param {string} name */
export const apart = (name) => `\u2068${name}\u2069`;

/** @param {string[]} names */
export const listed = (names) => list(names.map(apart));

/** For finding a name as it is typed, whatever its case and accents. @param {string} name */
export const folded = (name) =>
  name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
