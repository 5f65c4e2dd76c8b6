/** What the others did since the player last acted, in the coach's words. */
import { list } from "../../ui/text.js";
import { COMMA, inLetters, t, tn } from "../../ui/words.js";
import { isOpeningBet, nameInLine } from "./scene.js";
import { unitsOf } from "./units.js";

/** A longer account is summed up. */
const MOST_LETTERS = 75;

export const FIRST_STREETS = { board: "preflop", stud: "third", draw: "predraw" };

/** @typedef {Api["MoveView"]} Move */

/**
 * The marks around a name stop a right-to-left one from reordering the sentence.
 * @param {HoldemSession} session @param {string[]} ids
 */
export const namesOf = (session, ids) =>
  ids.length > 2
    ? tn("{count} player", "{count} players", ids.length)
    : list(ids.map((id) => `\u2068${nameInLine(session, id)}\u2069`));

/** @param {HoldemView} view @param {Move[]} moves */
const sinceYours = ({ you }, moves) =>
  moves.slice(moves.map((move) => move.player_id).lastIndexOf(you ?? "") + 1);

/**
 * @param {HoldemSession} session @param {Move[]} moves All of the hand's. @param {Move} move
 * @param {string[]} ids All who did the same.
 */
function deed(session, moves, move, ids) {
  const { view } = session;
  const { player_id, type, to, discarded = 0 } = move;
  const isAllIn =
    view.state.seats.some((seat) => seat.player_id === player_id && seat.status === "all_in") &&
    move === view.state.actions.filter((each) => each.player_id === player_id).pop();
  const count = ids.length;
  const values = {
    names: namesOf(session, ids),
    amount: unitsOf(view).exact(to),
    cards: discarded,
  };
  switch (type) {
    case "fold":
      return tn("{names} folded", "{names} folded", count, values);
    case "check":
      return tn("{names} checked", "{names} checked", count, values);
    case "call":
      return isAllIn
        ? tn("{names} called all in", "{names} called all in", count, values)
        : tn("{names} called", "{names} called", count, values);
    case "bring_in":
      return t("{names} brought in", values);
    case "run_once":
      return t("{names} chose one board", values);
    case "run_twice":
      return tn("{names} agreed to run it twice", "{names} agreed to run it twice", count, values);
    case "discard":
      if (view.state.game.family !== "draw")
        return tn("{names} discarded", "{names} discarded", count, values);
      if (!discarded) return tn("{names} stood pat", "{names} stood pat", count, values);
      // Translators: the plural follows the number of players. {cards} is a number.
      return tn("{names} drew {cards}", "{names} drew {cards}", count, values);
    default:
      if (isAllIn) return t("{names} went all in for {amount}", values);
      return isOpeningBet(moves, move)
        ? t("{names} bet {amount}", values)
        : t("{names} raised to {amount}", values);
  }
}

/** @param {string} street Empty if it goes without saying. @param {string} moves */
function during(street, moves) {
  /** @type {Record<string, string>} */
  const sentences = {
    // Translators: here and on the other streets, {moves} is like "Ann called, Bob folded".
    preflop: t("Before the flop, {moves}.", { moves }),
    flop: t("On the flop, {moves}.", { moves }),
    turn: t("On the turn, {moves}.", { moves }),
    river: t("On the river, {moves}.", { moves }),
    third: t("On third street, {moves}.", { moves }),
    fourth: t("On fourth street, {moves}.", { moves }),
    fifth: t("On fifth street, {moves}.", { moves }),
    sixth: t("On sixth street, {moves}.", { moves }),
    seventh: t("On seventh street, {moves}.", { moves }),
    predraw: t("Before the draw, {moves}.", { moves }),
    draw: t("At the draw, {moves}.", { moves }),
    first_draw: t("At the first draw, {moves}.", { moves }),
    second_draw: t("At the second draw, {moves}.", { moves }),
    third_draw: t("At the third draw, {moves}.", { moves }),
  };
  return sentences[street] ?? t("{sentence}.", { sentence: moves });
}

/** @param {HoldemView} view @param {Move[]} moves All of the hand's. @returns {Move[][]} */
function othersByStreet(view, moves) {
  const told = sinceYours(view, moves);
  const streets = new Set(told.map(({ street }) => street));
  return [...streets].map((street) => told.filter((move) => move.street === street));
}

/** "Ann called, Bob and Cy folded". @param {HoldemSession} session @param {Move[]} moves @param {Move[]} told */
function inOrder(session, moves, told) {
  /** @type {{ids: string[], move: Move}[]} */
  const runs = [];
  const did = (/** @type {Move} */ move) => deed(session, moves, move, []);
  for (const move of told) {
    const run = runs[runs.length - 1];
    if (run && did(run.move) === did(move)) run.ids.push(move.player_id);
    else runs.push({ ids: [move.player_id], move });
  }
  return runs.map(({ ids, move }) => deed(session, moves, move, ids)).join(COMMA);
}

/** The last bet, and what followed it by kind. @type {typeof inOrder} */
function summedUp(session, moves, told) {
  const types = told.map(({ type }) => type);
  const fromBet = told.slice(Math.max(0, types.lastIndexOf("raise")));
  const kinds = ["discard", "bring_in", "raise", "call", "check", "fold", "run_twice", "run_once"];
  return inOrder(
    session,
    moves,
    kinds.flatMap((kind) => fromBet.filter(({ type }) => type === kind)),
  );
}

/**
 * Every move, in order: "Ann called. On the flop, Bob and Cy checked."
 * @param {HoldemSession} session @param {Move[]} moves All of the hand's.
 */
export function othersInFull(session, moves) {
  const { view } = session;
  const ownStreet = moves.filter(({ player_id }) => player_id === view.you).pop()?.street;
  const sentences = othersByStreet(view, moves).map((told) => {
    const [{ street }, clauses] = [told[0], inOrder(session, moves, told)];
    const isSame = street === (ownStreet ?? FIRST_STREETS[view.state.game.family]);
    return during(isSame ? "" : street, clauses);
  });
  return sentences.join(" ");
}

/**
 * The same if it is short. Otherwise the latest street alone, summed up if that too is long.
 * @param {HoldemSession} session @param {Move[]} moves All of the hand's.
 */
export function othersInBrief(session, moves) {
  const full = othersInFull(session, moves);
  if (inLetters(full) <= MOST_LETTERS) return full;
  const [told] = othersByStreet(session.view, moves).slice(-1);
  const { street } = told[0];
  const when = street === session.view.state.street ? "" : street;
  const latest = during(when, inOrder(session, moves, told));
  return inLetters(latest) <= MOST_LETTERS ? latest : during(when, summedUp(session, moves, told));
}
