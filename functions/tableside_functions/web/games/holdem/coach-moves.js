/** What the others did since the player last acted, in the coach's words. */
import { list } from "../../ui/text.js";
import { isOpeningBet, nameInLine } from "./scene.js";
import { unitsOf } from "./units.js";

/** A longer account is summed up. */
const MOST_LETTERS = 75;

/** @type {Record<string, string>} */
const DID = {
  fold: "folded",
  check: "checked",
  call: "called",
  bring_in: "brought in",
  run_once: "chose one board",
  run_twice: "agreed to run it twice",
};

export const FIRST_STREETS = { board: "preflop", stud: "third", draw: "predraw" };

/** @typedef {Api["MoveView"]} Move */

/**
 * The marks around a name stop a right-to-left one from reordering the sentence.
 * @param {HoldemSession} session @param {string[]} ids
 */
export const namesOf = (session, ids) =>
  ids.length > 2
    ? `${ids.length} players`
    : list(ids.map((id) => `\u2068${nameInLine(session, id)}\u2069`));

/** @param {HoldemView} view @param {Move[]} moves */
const sinceYours = ({ you }, moves) =>
  moves.slice(moves.map((move) => move.player_id).lastIndexOf(you ?? "") + 1);

/** @param {HoldemView} view @param {Move[]} moves All of the hand's. @param {Move} move */
function deed(view, moves, move) {
  const { player_id, type, to } = move;
  const isAllIn =
    view.state.seats.some((seat) => seat.player_id === player_id && seat.status === "all_in") &&
    move === view.state.actions.filter((each) => each.player_id === player_id).pop();
  if (type === "discard") return discarded(view, move.discarded ?? 0);
  if (type !== "raise") return isAllIn && type === "call" ? "called all in" : DID[type];
  const verb = isAllIn ? "went all in for" : isOpeningBet(moves, move) ? "bet" : "raised to";
  return `${verb} ${unitsOf(view).exact(to)}`;
}

/** @param {HoldemView} view @param {number} count */
function discarded({ state }, count) {
  if (state.game.family !== "draw") return "discarded";
  return count ? `drew ${count}` : "stood pat";
}

/** @param {string} street */
function during(street) {
  if (street === "preflop") return "Before the flop";
  if (street === "predraw") return "Before the draw";
  if (street.endsWith("draw")) return `At the ${street.replace("_", " ")}`;
  return ["flop", "turn", "river"].includes(street) ? `On the ${street}` : `On ${street} street`;
}

/** @param {HoldemView} view @param {Move[]} moves All of the hand's. @returns {Move[][]} */
function othersByStreet(view, moves) {
  const told = sinceYours(view, moves);
  const streets = new Set(told.map(({ street }) => street));
  return [...streets].map((street) => told.filter((move) => move.street === street));
}

/** "Ann called, Bob and Cy folded". @param {HoldemSession} session @param {Move[]} moves @param {Move[]} told */
function inOrder(session, moves, told) {
  /** @type {{ids: string[], did: string}[]} */
  const runs = [];
  for (const move of told) {
    const [did, run] = [deed(session.view, moves, move), runs[runs.length - 1]];
    if (run?.did === did) run.ids.push(move.player_id);
    else runs.push({ ids: [move.player_id], did });
  }
  return runs.map(({ ids, did }) => `${namesOf(session, ids)} ${did}`).join(", ");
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
    return street === (ownStreet ?? FIRST_STREETS[view.state.game.family])
      ? `${clauses}.`
      : `${during(street)}, ${clauses}.`;
  });
  return sentences.join(" ");
}

/**
 * The same if it is short. Otherwise the latest street alone, summed up if that too is long.
 * @param {HoldemSession} session @param {Move[]} moves All of the hand's.
 */
export function othersInBrief(session, moves) {
  const full = othersInFull(session, moves);
  if (full.length <= MOST_LETTERS) return full;
  const [told] = othersByStreet(session.view, moves).slice(-1);
  const { street } = told[0];
  const opening = street === session.view.state.street ? "" : `${during(street)}, `;
  const latest = `${opening}${inOrder(session, moves, told)}.`;
  return latest.length <= MOST_LETTERS ? latest : `${opening}${summedUp(session, moves, told)}.`;
}
