/** Cards and moves in sentences. */
import { face, JOKER } from "./melds.js";

/** U+FE0E stops a phone from drawing the suit as an emoji. @type {Record<string, string>} */
const SIGNS = { c: "♣\ufe0e", d: "♦\ufe0e", h: "♥\ufe0e", s: "♠\ufe0e" };
const MOST_CARDS_NAMED = 4;

/** @type {Record<string, string>} */
const VERBS = {
  draw: "drew from the stock",
  pass: "passed",
  take: "took",
  call_rummy: "called rummy and took",
  meld: "melded",
  lay_off: "laid off",
  discard: "discarded",
};

/** @param {string} name @returns {string} */
export function said(name) {
  if (name === JOKER) return "joker";
  if (name !== face(name)) return `joker (${said(face(name))})`;
  return name[0].replace("T", "10") + SIGNS[name[1]];
}

/** @param {number} score */
export const signed = (score) => String(score).replace("-", "−");

/**
 * The words that follow a player's name, such as "drew from the stock".
 * @param {Api["PastMoveView"]} move
 */
export function deed({ type, cards }) {
  const what =
    cards.length > MOST_CARDS_NAMED
      ? `${cards.length} cards from the ${said(cards[0])}`
      : cards.map(said).join(" ");
  return `${VERBS[type]} ${what}`.trim();
}

/** @param {RummySession} session */
export function dealEnding(session) {
  const [line] = session.view.state.sheet.slice(-1);
  return line.went_out ? `${session.nameOf(line.went_out)} went out` : "Nobody went out";
}
