/** Cards, players and deals in sentences. */
import { rankLetter } from "../../ui/ranks.js";
import { list } from "../../ui/text.js";
import { number, t } from "../../ui/words.js";
import { face, JOKER } from "./melds.js";

/** U+FE0E stops a phone from drawing the suit as an emoji. @type {Record<string, string>} */
const SIGNS = { c: "♣\ufe0e", d: "♦\ufe0e", h: "♥\ufe0e", s: "♠\ufe0e" };

/** @param {string} name @returns {string} */
export function said(name) {
  if (name === JOKER) return t("joker");
  if (name !== face(name)) return t("joker ({card})", { card: said(face(name)) });
  return rankLetter(name[0]) + SIGNS[name[1]];
}

/** @param {string[]} names */
export const allSaid = (names) => names.map(said).join(" ");

/** @param {number} score */
export const signed = (score) => number(score).replace("-", "−");

/**
 * A name for a sentence. The marks round it stop a right-to-left name reordering the other words.
 * @param {RummySession} session @param {string | null} playerId
 */
export const named = (session, playerId) => `\u2068${session.shortName(playerId)}\u2069`;

// Translators: one round of Rummy, with its number.
export const dealTitle = (/** @type {number} */ deal) => t("Deal {deal}", { deal });

/** @param {RummySession} session */
export function dealingInWords(session) {
  const { dealer, deal_number: deal } = session.view.state;
  if (!dealer) return null;
  return dealer === session.view.you
    ? t("Deal {deal}: You dealt.", { deal })
    : t("Deal {deal}: {name} dealt.", { deal, name: named(session, dealer) });
}

/**
 * Why a deal ended.
 * @param {RummySession} session @param {Api["SheetLine"]} line @param {RummyMove} [lastMove]
 */
export function dealEnding(session, { went_out, deal_number: deal }, lastMove) {
  if (!went_out) {
    return lastMove?.type === "pass"
      ? t("Deal {deal}: The stock ran out", { deal })
      : t("Deal {deal}: Nobody went out", { deal });
  }
  if (went_out === session.view.you) return t("Deal {deal}: You went out", { deal });
  // Translators: to go out is to play one's last card, which ends the deal.
  return t("Deal {deal}: {name} went out", { deal, name: named(session, went_out) });
}

/**
 * Why the game goes on past its target, or has stopped short of it.
 * @param {RummySession} session
 */
export function targetNote(session) {
  const { status, settings, state } = session.view;
  if (status === "finished") {
    const isLimit = state.sheet.length === settings.max_deals;
    const isWon =
      !state.tied.length && state.seats.some(({ total }) => total >= state.target_score);
    return isLimit && !isWon && t("That was the last deal allowed, so the totals stand.");
  }
  const tied = state.seats.filter(({ player_id }) => state.tied.includes(player_id));
  if (!tied.length) return false;
  const names = list(tied.map(({ player_id }) => named(session, player_id)));
  return t("{names} are tied for the lead on {total}, so another deal is played.", {
    names,
    total: tied[0].total,
  });
}
