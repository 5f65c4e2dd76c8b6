/** Lists for a screen that nobody scrolls: a long one shows a page at a time. */
import { nameAmong, where } from "../games/clock/seat.js";
import { money } from "../games/holdem/amounts.js";
import { h, redrawIn } from "../ui/dom.js";
import { ordinal } from "../ui/text.js";
import { rich, t } from "../ui/words.js";

const PAGE_MS = 8000;
const PAYOUTS_SHOWN = 6;

/**
 * The page whose turn it is. The last is filled from the one before, so that nothing moves.
 * @template Item @param {Item[]} items @param {number} size
 */
export function inTurn(items, size) {
  const pages = Math.ceil(items.length / size);
  if (pages < 2) return items;
  redrawIn(PAGE_MS - (Date.now() % PAGE_MS));
  const first = Math.min((Math.floor(Date.now() / PAGE_MS) % pages) * size, items.length - size);
  return items.slice(first, first + size);
}

/** @param {string} look @param {Child} title @param {Child[]} lines */
export const board = (look, title, lines) =>
  lines.length > 0 && h(`section.hall-board.${look}`, h("h2", title), h("ul", lines));

/** @param {Pick<Entrant, "name" | "table" | "seat">[]} rows @param {number} size */
export const seatLines = (rows, size) =>
  inTurn(rows, size).map((row) => h("li", nameAmong(row, rows), row.table && h("b", where(row))));

/** Places that are paid alike share a line. @param {ClockView["state"] | PokerState} state */
export function prizes({ prize_pool, payouts }) {
  if (!prize_pool) return null;
  /** @type {{first: number, last: number, amount: number}[]} */
  const bands = [];
  for (const { place, amount } of payouts ?? []) {
    const band = bands[bands.length - 1];
    if (band?.amount === amount) band.last = place;
    else if (amount) bands.push({ first: place, last: place, amount });
  }
  const lines = inTurn(bands, PAYOUTS_SHOWN).map(({ first, last, amount }) =>
    h("li", h("span", first === last ? ordinal(first) : `${first}–${last}`), h("b", money(amount))),
  );
  return board(
    "hall-prizes",
    rich(t("Prize pool {amount}"), { amount: h("b", money(prize_pool)) }),
    lines,
  );
}
