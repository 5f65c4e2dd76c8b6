/** How a game's chips are shown and typed: as a count or, with `show_money`, as money. */
import { Refusal } from "../../net/api.js";
import { number } from "../../ui/text.js";
import { chips, money, wholeNumber } from "./amounts.js";

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** @type {Units} */
export const IN_CHIPS = {
  exact: number,
  brief: chips,
  rough: (count) => COMPACT.format(count),
  named: (count) => `${number(count)} chips`,
  purchase: (count, cents) => `${number(count)} chips${cents ? ` for ${money(cents)}` : ""}`,
  asTyped: String,
  parse: wholeNumber,
  label: "Chips",
  inputmode: "numeric",
  expected: "a whole number",
  examples: "500 or 1,500",
};

/** A chip is a cent. @type {Units} */
export const IN_MONEY = {
  exact: money,
  brief: (cents) => (cents < 1e7 ? money(cents) : COMPACT.format(cents / 100)),
  rough: (cents) => (Math.abs(cents) < 1e5 ? money(cents) : COMPACT.format(cents / 100)),
  named: money,
  purchase: (cents) => `${money(cents)} in chips`,
  asTyped: (cents) => (cents / 100).toFixed(2),
  parse: centsIn,
  label: "Amount",
  inputmode: "decimal",
  expected: "an amount",
  examples: "20 or 0.50",
};

/** @param {HoldemView} view */
export const unitsOf = (view) => (view.settings.show_money ? IN_MONEY : IN_CHIPS);

/** The chips that were typed, or a refusal that says what to type. @param {Units} units @param {string} typed */
export function readChips({ parse, label, expected, examples }, typed) {
  const count = parse(typed);
  if (count === null) throw new Refusal(`${label}: type ${expected}, such as ${examples}.`);
  return count;
}

/**
 * "20", "0.50", "0,5", ".50", "€ 20" or "1,250.00"; otherwise null. "1,000" is null too, since it
 * is a thousand to some people and one to others.
 * @param {string} typed
 */
function centsIn(typed) {
  const text = typed.normalize("NFKC").replace(/^\s*\p{Sc}|\p{Sc}\s*$|\s/gu, "");
  const plain = /^(\d{0,9})(?:[.,](\d{0,2}))?$/.exec(text);
  if (plain) return /\d/.test(text) ? Number(plain[1] + (plain[2] ?? "").padEnd(2, "0")) : null;
  const grouped = /^[1-9]\d{0,2}([.,'’])\d{3}(\1\d{3})?(?!\1)[.,]\d\d$/.test(text);
  return grouped ? Number(text.replace(/\D/g, "")) : null;
}
