/** Writes out the server's messages. Each passes through `say`, so a translation belongs there. */
import { list, number } from "./text.js";

const CENTS = new Intl.NumberFormat("en", { minimumFractionDigits: 2, useGrouping: false });
const SIGNED = new Intl.NumberFormat("en", { signDisplay: "always" });
const ALTERNATIVES = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** @type {Record<Api["Items"]["style"], (items: string[]) => string>} */
const LISTS = {
  and: list,
  or: (items) => ALTERNATIVES.format(items),
  commas: (items) => items.join(", "),
  semicolons: (items) => items.join("; "),
  spaces: (items) => items.join(" "),
};

/** @type {Record<Api["Chips"]["style"], (chips: number) => string>} */
const CHIPS = {
  bare: number,
  named: (chips) => `${number(chips)} chips`,
  signed: (chips) => SIGNED.format(chips),
};

/** @param {Api["MessageJson"]} message @returns {string} */
export function say({ template, arguments: values }) {
  return template.replace(/\{(\w+)\}/g, (_, name) =>
    name === "field" ? fieldLabel(String(values.field)) : write(values[name]),
  );
}

/** @param {Api["MessageJson"]["arguments"][string]} value @returns {string} */
function write(value) {
  if (typeof value === "string") return value;
  if (typeof value === "number") return number(value);
  if ("cents" in value) return CENTS.format(value.cents / 100);
  if ("chips" in value) return CHIPS[value.style](value.chips);
  if ("list" in value) return LISTS[value.style](value.list.map(write));
  return say(value);
}

/**
 * The server names a refused field by its path in the request, which means little to a player.
 * "settings.levels.2.big_blind" becomes "Level 3, big blind".
 * @param {string} path
 */
function fieldLabel(path) {
  const words = path
    .replace(/^\w+\./, "")
    .replace(/s\.(\d+)/, (_, index) => ` ${Number(index) + 1}`)
    .replaceAll(".", ", ")
    .replaceAll("_", " ");
  return words[0].toUpperCase() + words.slice(1);
}
