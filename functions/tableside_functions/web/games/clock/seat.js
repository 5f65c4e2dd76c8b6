/** How a seat, and the player in it, are written. */
import { h } from "../../ui/dom.js";
import { fittedName } from "../../ui/names.js";
import { t } from "../../ui/words.js";

/** @param {{table: number | null, seat: number | null}} place */
export const where = ({ table, seat }) =>
  t("Table {table}, seat {seat}", { table: table ?? "", seat: seat ?? "" });

/**
 * A seat's number and a name that stays unlike the others, however little room there is.
 * @param {{name: string, seat: number | null}} row @param {{name: string}[]} others
 */
export const nameplate = ({ name, seat }, others) => [
  seat && h("span.seat-number", seat),
  nameAmong({ name }, others),
];

/** @param {{name: string}} row @param {{name: string}[]} others */
export function nameAmong({ name }, others) {
  // Names that begin differently are told apart anyway, and a long list is drawn every second.
  const start = name.slice(0, 4);
  const alike = others.map((other) => other.name).filter((other) => other.startsWith(start));
  return fittedName(name, alike);
}
