/** A result as it is being typed: every amount is text until it is sent. */
import { wholeNumber } from "../games/holdem/amounts.js";
import { IN_MONEY } from "../games/holdem/units.js";
import { Refusal } from "../net/api.js";
import { t } from "../ui/words.js";

/** @typedef {ReturnType<typeof newRow>} DraftRow */
/** @typedef {ReturnType<typeof newDraft>} Draft */

/** @param {string | null} member_id Null for a guest. @param {string} name @param {number | null} place */
export function newRow(member_id, name, place, bot = false) {
  const amounts = { paidIn: "", paidOut: "", cash: "", knockouts: "" };
  return { member_id, name, bot, place: String(place ?? ""), ...amounts };
}

/** @param {string} date */
export function newDraft(date) {
  const rows = /** @type {DraftRow[]} */ ([]);
  const blank = { title: "", buyIn: "", entrants: "", requestId: "" };
  return { ...blank, date, kind: "typed", settled: false, rows };
}

/** @param {number | null} cents */
const asTyped = (cents) => (cents ? IN_MONEY.asTyped(cents) : "");

/** @param {Api["ResultView"]} result @returns {Draft} */
export function draftOf({ date, title, kind, buy_in, entrants, settled, has_money, rows }) {
  /** @param {Api["ResultRow"]} row An empty one stands for the buy-in, and follows it. */
  const paidIn = ({ paid_in }) =>
    paid_in === null || (has_money && paid_in === buy_in) ? "" : IN_MONEY.asTyped(paid_in);
  return {
    ...newDraft(date),
    title,
    kind,
    settled,
    buyIn: asTyped(buy_in),
    entrants: entrants > rows.filter(({ place }) => place).length ? String(entrants) : "",
    rows: rows.map((row) => ({
      ...newRow(row.member_id, row.name, row.place, row.bot),
      paidIn: paidIn(row),
      paidOut: asTyped(row.paid_out),
      cash: asTyped(row.paid_in_cash),
      knockouts: String(row.knockouts || ""),
    })),
  };
}

/**
 * Null if it is empty.
 * @param {string} text @param {(text: string) => number | null} parse @param {string} complaint
 */
function read(text, parse, complaint) {
  if (!text.trim()) return null;
  const value = parse(text);
  if (value === null) throw new Refusal(complaint);
  return value;
}

/** "2", "2nd" or "2.". @param {string} text */
const placeIn = (text) => wholeNumber(text.replace(/(st|nd|rd|th)\s*$/i, "")) || null;

/** @param {DraftRow} row */
function readMoney({ name, paidIn, paidOut, cash }) {
  const complaint = t("Type {name}’s money as an amount, such as 20 or 20.50.", { name });
  const [paid_in, paid_out, paid_in_cash] = [paidIn, paidOut, cash].map((text) =>
    read(text, IN_MONEY.parse, complaint),
  );
  return { paid_in, paid_out, paid_in_cash };
}

/** @param {Draft} draft */
const readBuyIn = ({ buyIn }) =>
  read(buyIn, IN_MONEY.parse, t("Type the buy-in as an amount, such as 20 or 20.50.")) ?? 0;

/** In cents, or null for a night with no money. It refuses what is no amount. @param {Draft} draft */
export function totals(draft) {
  const buyIn = readBuyIn(draft);
  const rows = draft.rows.filter(({ bot }) => !bot).map(readMoney);
  const hasMoney = rows.some(
    (row) => row.paid_out !== null || (!draft.settled && (row.paid_in || row.paid_in_cash)),
  );
  if (!hasMoney) return null;
  return {
    paidIn: rows.reduce((sum, row) => sum + (row.paid_in ?? buyIn), 0),
    paidOut: rows.reduce((sum, row) => sum + (row.paid_out ?? 0), 0),
  };
}

/** @param {DraftRow} row */
function readRow(row) {
  const { member_id, name, bot } = row;
  const noPlace = t("Type {name}’s place as a number, such as 1.", { name });
  const [place, amounts] = [read(row.place, placeIn, noPlace), readMoney(row)];
  if (!place && !amounts.paid_in && !amounts.paid_out) throw new Refusal(noPlace);
  const knockouts = read(
    row.knockouts,
    wholeNumber,
    t("Type {name}’s knockouts as a whole number.", { name }),
  );
  return { member_id, name, bot, place, ...amounts, knockouts: knockouts ?? 0 };
}

/** The fields of a typed result. @param {Draft} draft */
export function toResult(draft) {
  const { date, title, kind, settled } = draft;
  if (!date) throw new Refusal(t("Choose the date."));
  if (!draft.rows.length) throw new Refusal(t("Add the players, from the winner down."));
  const rows = draft.rows.map(readRow);
  const given = read(draft.entrants, wholeNumber, t("Type how many entered as a whole number."));
  const entrants = given || rows.filter(({ place }) => place).length || null;
  return { date, title, kind, settled, buy_in: readBuyIn(draft), entrants, rows };
}
