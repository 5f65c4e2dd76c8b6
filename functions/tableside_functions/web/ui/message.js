/** Writes out the server's messages, in this device's language. */
import { translated } from "../net/catalogue.js";
import { rankLetter } from "./ranks.js";
import { alternatives, list, number } from "./text.js";
import { locale, tn } from "./words.js";

const CENTS = new Intl.NumberFormat(locale, { minimumFractionDigits: 2, useGrouping: false });
// A date has no time of day, so it must not shift with the reader's zone.
const DAY = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
const SIGNED = new Intl.NumberFormat(locale, { signDisplay: "always" });

const fields = { label: (/** @type {string} */ path) => path };

/** @type {Record<Api["Items"]["style"], (items: string[]) => string>} */
const LISTS = {
  and: list,
  or: alternatives,
  commas: (items) => items.join(", "),
  semicolons: (items) => items.join("; "),
  spaces: (items) => items.join(" "),
};

/** @type {Record<Api["Chips"]["style"], (chips: number) => string>} */
const CHIPS = {
  bare: number,
  named: (chips) => tn("{count} chip", "{count} chips", chips),
  signed: (chips) => SIGNED.format(chips),
};

/** @param {number} cents */
const money = (cents) => CENTS.format(cents / 100);

/** For a game in which a chip is a cent. @type {typeof CHIPS} */
const CHIPS_AS_MONEY = {
  bare: money,
  named: money,
  signed: (cents) => `${cents < 0 ? "" : "+"}${money(cents)}`,
};

/**
 * @param {Api["MessageJson"]} message
 * @param {{settings: Json} | null} [view] Of the game it is about, which may show chips as money.
 * @returns {string}
 */
export function say({ template, arguments: values }, view) {
  return translated(template).replace(/\{(\w+)\}/g, (_, name) =>
    name === "field" ? fields.label(String(values.field)) : write(values[name], view),
  );
}

/**
 * @param {Api["MessageJson"]["arguments"][string]} value @param {{settings: Json} | null} [view]
 * @returns {string}
 */
function write(value, view) {
  const chipStyles = view?.settings.show_money ? CHIPS_AS_MONEY : CHIPS;
  if (typeof value === "string") return value.replace(/^[JQKA](?=[♣♦♥♠]$)/, rankLetter);
  if (typeof value === "number") return number(value);
  if ("cents" in value) return money(value.cents);
  if ("date" in value) return DAY.format(new Date(value.date));
  if ("chips" in value) return chipStyles[value.style](value.chips);
  if ("list" in value) return LISTS[value.style](value.list.map((item) => write(item, view)));
  return say(value, view);
}

/** Call before saying a refusal. The labels of fields are seldom needed. @param {string} json */
export async function learnFields(json) {
  if (!json.includes('"field":')) return;
  fields.label =
    (await import("../refusals/fields.js").catch(() => null))?.fieldLabel ?? fields.label;
}
