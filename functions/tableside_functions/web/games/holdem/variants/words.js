/** The moves and streets that Hold'em lacks, in words. */
import { plural } from "../../../ui/text.js";

/** @typedef {Pick<Scene, "family"> & {limit?: string}} Game */

/** @type {Record<string, string>} */
const STREET_NAMES = {
  fourth: "Fourth street",
  fifth: "Fifth street",
  sixth: "Sixth street",
  seventh: "Seventh street",
  draw: "After the draw",
  first_draw: "After the first draw",
  second_draw: "After the second draw",
  third_draw: "After the last draw",
};

/** @type {Record<string, number>} */
const DRAWS_MADE = { draw: 1, first_draw: 1, second_draw: 2, third_draw: 3 };

/** @param {string | null} street */
export const drawsBefore = (street) => DRAWS_MADE[street ?? ""] ?? 0;

/** @param {number} draws How many a hand has. @param {string} street */
export function drawsLeft(draws, street) {
  const left = draws - drawsBefore(street);
  return left ? `${plural(left, "draw")} left` : "No more draws";
}

/** @param {string} street */
export const streetName = (street) => STREET_NAMES[street] ?? `The ${street}`;

/**
 * Whether it is stud's first full bet, in fixed limit, which makes a bring-in up to that bet.
 * @param {Game} game @param {Api["MoveView"][]} moves @param {Api["MoveView"]} move
 */
const completes = ({ limit }, moves, move) =>
  limit === "fixed_limit" &&
  move.street === "third" &&
  move === moves.find(({ type }) => type === "raise");

/**
 * The end of a sentence that begins with the player's name, and the note for their seat. Null for
 * a move that is told as in Hold'em.
 * @param {Game} game @param {Api["MoveView"][]} moves @param {Api["MoveView"]} move
 * @param {Units["exact"]} [exact]
 * @returns {[string, string] | null}
 */
export function ownWords(game, moves, move, exact = String) {
  const { type, to, discarded } = move;
  if (type === "bring_in") return [`brings it in for ${exact(to)}`, "Bring-in"];
  if (type === "run_twice") return ["would run it twice", "Twice"];
  if (type === "run_once") return ["runs it once", "Once"];
  if (type === "discard") {
    if (game.family !== "draw") return ["discards", "Discard"];
    return discarded ? [`draws ${discarded}`, `Draws ${discarded}`] : ["stands pat", "Pat"];
  }
  if (completes(game, moves, move)) return [`completes to ${exact(to)}`, "Complete"];
  const overBringIn = type === "raise" && move.street === "third" && moves[0] !== move;
  return overBringIn ? [`raises to ${exact(to)}`, "Raise"] : null;
}

/** @param {Game} game @param {Api["MoveView"][]} moves @param {Api["MoveView"]} move */
export const ownNote = (game, moves, move) => ownWords(game, moves, move)?.[1];

/** "Drew 3, 1, 0". @param {number[]} drew */
export function tellDraws(drew) {
  if (drew.length === 1 && !drew[0]) return "Stood pat";
  return drew.length ? `Drew ${drew.join(", ")}` : "";
}

/** What the player on turn is deciding, unless it is a bet. @param {HoldemSession} session */
export function whoIsAsked(session) {
  const { to_act, status, state } = session.view;
  if (!to_act || status !== "playing") return null;
  const doing = {
    bet: null,
    bring_in: "has the bring-in",
    discard: state.game.family === "draw" ? "is drawing" : "is discarding",
    run_twice: "is asked: run it twice?",
    variant: "is choosing the next game",
  }[state.game.asking ?? "bet"];
  return doing && `${session.shortName(to_act)} ${doing}`;
}
