/** How a game's chips are shown and typed: as a count or, with `show_money`, as money. */
import { Refusal } from "../../net/api.js";
import { number } from "../../ui/text.js";
import { t, tn } from "../../ui/words.js";
import { chips, money, SHORT, wholeNumber } from "./amounts.js";

/** @type {Units} */
export const IN_CHIPS = {
  exact: number,
  brief: chips,
  rough: (count) => SHORT.format(count),
  named: (count) => tn("{count} chip", "{count} chips", count),
  purchase: (count, cents) =>
    cents
      ? tn("{count} chip for {price}", "{count} chips for {price}", count, { price: money(cents) })
      : IN_CHIPS.named(count),
  asTyped: String,
  parse: wholeNumber,
  label: t("Chips"),
  inputmode: "numeric",
  askAgain: (label) => t("{label}: type a whole number, such as 500 or 1,500.", { label }),
  askBetween: (least, most) => t("Type a whole number from {least} to {most}.", { least, most }),
};

/** A chip is a cent. @type {Units} */
export const IN_MONEY = {
  exact: money,
  brief: (cents) => (cents < 1e7 ? money(cents) : SHORT.format(cents / 100)),
  rough: (cents) => (Math.abs(cents) < 1e5 ? money(cents) : SHORT.format(cents / 100)),
  named: money,
  purchase: (cents) => t("{amount} in chips", { amount: money(cents) }),
  asTyped: (cents) => (cents / 100).toFixed(2),
  parse: centsIn,
  label: t("Amount"),
  inputmode: "decimal",
  askAgain: (label) => t("{label}: type an amount, such as 20 or 0.50.", { label }),
  askBetween: (least, most) => t("Type an amount from {least} to {most}.", { least, most }),
};

/** @param {HoldemView} view */
export const unitsOf = (view) => (view.settings.show_money ? IN_MONEY : IN_CHIPS);

/** The chips that were typed, or a refusal that says what to type. @param {Units} units @param {string} typed */
export function readChips({ parse, label, askAgain }, typed) {
  const count = parse(typed);
  if (count === null) throw new Refusal(askAgain(label));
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
