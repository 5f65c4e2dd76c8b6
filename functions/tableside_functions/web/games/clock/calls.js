/** What has to be called out to the room, in the same words on every screen. */
import { t } from "../../ui/words.js";
import { chipNames } from "./terms.js";

export const HAND_FOR_HAND = t(
  "Hand for hand: no table deals until every table has finished its hand.",
);

/** @param {import("./blind-clock.js").Reading} reading */
export function colourUpCall({ colourUp, on_break }) {
  if (!colourUp) return null;
  const chips = chipNames(colourUp);
  return on_break
    ? t("Colour up the {chips} now.", { chips })
    : t("Colour up the {chips} at the break.", { chips });
}

/** @param {Api["MoveDue"]} due */
export const moveCall = ({ table, to_table, waits }) =>
  waits
    ? t("Table {table}’s next big blind moves to table {other}, which waits for them.", {
        table,
        other: to_table,
      })
    : t("Table {table}’s next big blind moves to table {other}.", { table, other: to_table });
