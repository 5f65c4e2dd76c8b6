/** What the screens say about the game. */
import { list } from "../../ui/text.js";
import { t, tc } from "../../ui/words.js";

/** Two names of this length fit in a sentence on the smallest phone. */
const NAME_LETTERS = 10;

export const CARDS = [
  {
    type: "double",
    name: tc("card in Stones", "Double"),
    effect: t("Place two stones in one turn"),
  },
  {
    type: "replacement",
    name: tc("card in Stones", "Replacement"),
    effect: t("Take a rival’s stone next to yours"),
  },
  {
    type: "freedom",
    name: tc("card in Stones", "Freedom"),
    effect: t("Place a stone on any empty cell"),
  },
];

export const GOAL = t("Take turns to place a stone next to one of your own. The most stones wins.");

/** Undefined for a plain placement. @param {string} type */
export const cardName = (type) => CARDS.find((card) => card.type === type)?.name;

/** @param {Cell[]} cells @param {Cell} cell */
export const includes = (cells, [row, column]) => cells.some(([r, c]) => r === row && c === column);

/** @param {Cell} cell */
export const where = ([row, column]) => t("row {row}, column {column}", { row, column });

/** @param {StonesView} view @param {string | null} playerId */
export const seatOf = (view, playerId) =>
  view.state.seats.find((seat) => seat.player_id === playerId);

/** @param {StonesView} view @param {number} number */
export const ownerOf = (view, number) => view.state.seats[number - 1].player_id;

/**
 * A name for a sentence. The marks around it stop a right-to-left name from reordering the words.
 * @param {StonesSession} session @param {string | null} playerId
 */
export const named = (session, playerId) =>
  `\u2068${session.shortName(playerId, NAME_LETTERS)}\u2069`;

/** @param {StonesSession} session @param {Api["RecentMove"]} move */
export function tellMove(session, move) {
  const { number, type, replaced } = move;
  const { view } = session;
  const mover = ownerOf(view, number);
  const victim = replaced === null || replaced === number ? null : ownerOf(view, replaced);
  const card = cardName(type) ?? "";
  const rival = victim ? named(session, victim) : "";
  if (mover === view.you) return tellOwnMove(move, card, rival);
  const name = named(session, mover);
  if (move.timed_out) {
    return card
      ? t("Time ran out: {card} was played for {name}.", { card, name })
      : t("Time ran out: a stone was placed for {name}.", { name });
  }
  if (!card) return t("{name} placed a stone.", { name });
  if (!victim) return t("{name} played {card}.", { name, card });
  return victim === view.you
    ? t("{name} took your stone with {card}.", { name, card })
    : t("{name} took {rival}’s stone with {card}.", { name, rival, card });
}

/** @param {Api["RecentMove"]} move @param {string} card @param {string} rival Each may be empty. */
function tellOwnMove({ timed_out, by_stand_in }, card, rival) {
  if (timed_out) {
    return card
      ? t("Time ran out: {card} was played for you.", { card })
      : t("Time ran out: a stone was placed for you.");
  }
  if (!card) return by_stand_in ? t("Your bot placed a stone.") : t("You placed a stone.");
  if (!rival) {
    return by_stand_in ? t("Your bot played {card}.", { card }) : t("You played {card}.", { card });
  }
  return by_stand_in
    ? t("Your bot took {rival}’s stone with {card}.", { rival, card })
    : t("You took {rival}’s stone with {card}.", { rival, card });
}

/** @param {StonesSession} session @param {number[]} numbers */
export function tellBlocked(session, numbers) {
  const { view } = session;
  const ids = numbers.map((number) => ownerOf(view, number));
  if (ids.length > 2) {
    return t("Players {numbers} are blocked, and will be skipped.", {
      numbers: list(numbers.map(String)),
    });
  }
  const [name, other] = ids.filter((id) => id !== view.you).map((id) => named(session, id));
  if (!name) return t("You are blocked, and will be skipped.");
  if (other) return t("{name} and {other} are blocked, and will be skipped.", { name, other });
  return ids.length > 1
    ? t("You and {name} are blocked, and will be skipped.", { name })
    : t("{name} is blocked, and will be skipped.", { name });
}

/** @param {StonesView} view */
export function tellEnd({ state }) {
  const [most, next] = state.seats.map(({ stones }) => stones).sort((a, b) => b - a);
  return most === next
    ? t("Nobody can move. A tie goes to the higher number.")
    : t("Nobody can move, so the stones are counted.");
}

/** Why a tap does nothing, when it is not this player's turn. @param {StonesSession} session */
export function whyNotNow(session) {
  const { you, to_act, status } = session.view;
  const seat = seatOf(session.view, you);
  if (status === "finished") return t("The game is over.");
  if (!seat) return t("This screen only watches. Moves are made on the players’ phones.");
  if (seat.left) return t("You are out, but your stones count.");
  if (seat.blocked) return t("You are blocked: wait for the count.");
  return status === "paused"
    ? t("The game is paused.")
    : t("Wait for {name}.", { name: named(session, to_act) });
}
