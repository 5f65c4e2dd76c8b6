/** Numbers and times as they are shown. */
import { h, redrawIn } from "./dom.js";
import { seldomDrawn } from "./on-demand.js";
import { language, locale, number, tc, tn } from "./words.js";

export { number };

/** British English has no comma before "and", and nor has the server's. */
const LIST_LOCALE = language === "en" ? "en-GB" : locale;
const LISTED = new Intl.ListFormat(LIST_LOCALE);
const ALTERNATIVES = new Intl.ListFormat(LIST_LOCALE, { type: "disjunction" });
const ORDINALS = new Intl.PluralRules(locale, { type: "ordinal" });

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} place */
export function ordinal(place) {
  const values = { place: String(place) };
  const form = ORDINALS.select(place);
  if (form === "one") return tc("ordinal one", "{place}st", values);
  if (form === "two") return tc("ordinal two", "{place}nd", values);
  if (form === "few") return tc("ordinal few", "{place}rd", values);
  return tc("ordinal other", "{place}th", values);
}

/** @param {number} count */
export const seconds = (count) => tn("{count} second", "{count} seconds", count);

/** @param {number} count */
export const minutes = (count) => tn("{count} minute", "{count} minutes", count);

/** "Ann, Bob and Cy". @param {string[]} words */
export const list = (words) => LISTED.format(words);

/** "Ann, Bob or Cy". @param {string[]} words */
export const alternatives = (words) => ALTERNATIVES.format(words);

/** 75,000 is "1:15". @param {number} ms */
export function clockTime(ms) {
  const left = Math.max(0, Math.ceil(ms / 1000));
  const [hour, minute] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hour ? `${hour}:${padded(minute)}` : minute}:${padded(left % 60)}`;
}

export const longWaits = seldomDrawn(() => import("./long-waits.js"));

/** Over days, only the last five minutes tick. @param {Session} session @param {number} leftMs */
export const isLongWait = ({ view }, leftMs) => view.over_days && leftMs > 300_000;

/**
 * A ticking countdown to a time on the server's clock.
 * @param {Session} session @param {number} untilMs
 */
export function countdown(session, untilMs) {
  const leftMs = untilMs - session.now();
  if (isLongWait(session, leftMs)) return longWaits(session.visit)?.slowCountdown(leftMs);
  if (leftMs > 0) redrawIn((leftMs % 1000) + 5);
  return h("span.countdown", { role: "timer" }, clockTime(leftMs));
}
