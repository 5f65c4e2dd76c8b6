/** Chips and money, as shown and as typed. Typed money goes to the server as text. */
import { number } from "../../ui/text.js";
import { locale } from "../../ui/words.js";

const CENTS = new Intl.NumberFormat(locale, { minimumFractionDigits: 2 });
export const SHORT = new Intl.NumberFormat(locale, {
  notation: "compact",
  maximumSignificantDigits: 4,
});

const PERCENT = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 2 });

/** @param {number} hundredths */
export const percent = (hundredths) => PERCENT.format(hundredths / 100);

/** @param {number} cents */
export const money = (cents) => CENTS.format(cents / 100);

/** @param {number} amount @param {(amount: number) => string} write */
export const signed = (amount, write) =>
  `${amount > 0 ? "+" : amount < 0 ? "−" : ""}${write(Math.abs(amount))}`;

/** A count of chips, shortened from ten million up so that it fits a seat. @param {number} count */
export const chips = (count) => (count < 1e7 ? number(count) : SHORT.format(count));

/** @param {Api["BlindsView"]} level @param {(count: number) => string} [write] */
export const blinds = (level, write = chips) =>
  `${write(level.small_blind)}/${write(level.big_blind)}`;

/** What the server charges, in cents. @param {HoldemView} view @param {number} count */
export function priceOf({ settings, state }, count) {
  return state.has_money ? Math.ceil((count * settings.buy_in) / settings.starting_stack) : 0;
}

/**
 * A whole number such as "1500", "1,500", "1 500", "1500.00" or "1.5k"; null if it is not one.
 * @param {string} typed
 */
export function wholeNumber(typed) {
  const text = typed.normalize("NFKC").trim().toLowerCase();
  const thousands = /^(\d{1,9})(?:[.,](\d{1,2}))? ?k$/.exec(text);
  if (thousands) return Number(thousands[1] + (thousands[2] ?? "").padEnd(3, "0"));
  const digits = text.replace(/[.,]0{0,2}$/, "");
  const plain = /^\d{1,15}$|^[1-9]\d{0,2}([.,'’ ])\d{3}(\1\d{3}){0,3}$/.test(digits);
  return plain ? Number(digits.replace(/\D/g, "")) : null;
}
