/** What the screens say about the game. */

const NAME_LETTERS = 14;

export const CARDS = [
  { type: "double", name: "Double", effect: "Place two stones in one turn" },
  { type: "replacement", name: "Replacement", effect: "Take over a stone next to yours" },
  { type: "freedom", name: "Freedom", effect: "Place a stone on any empty cell" },
];

export const GOAL = "Take turns to place a stone next to one of your own. The most stones wins.";

/** @param {Cell[]} cells @param {Cell} cell */
export const includes = (cells, [row, column]) => cells.some(([r, c]) => r === row && c === column);

/** @param {Cell} cell */
export const where = ([row, column]) => `row ${row}, column ${column}`;

/** @param {StonesSession} session @param {number} number */
export function ownerName(session, number) {
  return session.nameOf(session.view.state.seats[number - 1].player_id);
}

/**
 * A name cut so that two fit in a sentence. The marks around it stop a right-to-left name from
 * reordering the other words.
 * @param {StonesSession} session @param {number} number
 */
function shortName(session, number) {
  const letters = [...ownerName(session, number)];
  const kept =
    letters.length > NAME_LETTERS ? [...letters.slice(0, NAME_LETTERS - 1), "…"] : letters;
  return `\u2068${kept.join("")}\u2069`;
}

/** @param {StonesSession} session */
export function lastMove(session) {
  const last = session.view.state.last_move;
  if (!last) return GOAL;
  const who = shortName(session, last.number);
  const card = CARDS.find(({ type }) => type === last.type);
  if (!card) return `${who} placed a stone.`;
  const tookOne = last.replaced !== null && last.replaced !== last.number;
  const victim = tookOne ? ` on ${shortName(session, last.replaced ?? 0)}’s stone` : "";
  return `${who} played ${card.name}${victim}.`;
}
