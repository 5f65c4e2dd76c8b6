/** A contest's scores and counts, as they are written. */
import { TITLES } from "../games/registry.js";
import { say } from "../ui/message.js";
import { locale, t, tn } from "../ui/words.js";

const SHARE = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 1 });
const AMOUNT = new Intl.NumberFormat(locale, { maximumFractionDigits: 0 });
const SIGNED = new Intl.NumberFormat(locale, {
  maximumFractionDigits: 0,
  signDisplay: "exceptZero",
});

/** @param {ContestBoard} board @param {number} score */
export const scoreText = (board, score) => (board.is_share ? SHARE : SIGNED).format(score);

/** Half an interval's width. @param {ContestBoard} board @param {[number, number]} interval */
export const marginText = (board, [low, high]) =>
  `±${(board.is_share ? SHARE : AMOUNT).format((high - low) / 2)}`;

/** @param {ContestBoard} board */
export const unitOf = (board) =>
  board.is_share ? t("Share of games won") : t("Big blinds won per 100 hands");

/** @param {ContestBoard} board */
export function gameTitle({ title, kind }) {
  if (title) return say(title);
  return kind === "holdem" ? t("No-limit Hold’em") : TITLES[kind];
}

/** @param {ContestBoard} board @param {number} count */
export const gamesText = (board, count) =>
  board.is_share
    ? tn("{count} game", "{count} games", count)
    : tn("{count} hand", "{count} hands", count);

/** @param {ContestBoard} board */
export function progressText(board) {
  const { games_played: played, games_planned: planned } = board;
  if (board.result) return gamesText(board, played);
  if (!board.has_begun) return t("Starting soon");
  return board.is_share
    ? tn("{played} of {count} game", "{played} of {count} games", planned, { played })
    : tn("{played} of {count} hand", "{played} of {count} hands", planned, { played });
}

/** @param {ContestBoard} board */
export const namesOf = (board) => board.standings.map(({ name }) => name);
