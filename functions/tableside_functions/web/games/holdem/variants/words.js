/** The moves and streets that Hold'em lacks, in words. */
import { t, tc, tn } from "../../../ui/words.js";
import { STREET_NAMES } from "../beats.js";

/** @typedef {Pick<Scene, "family"> & {limit?: string}} Game */

/** @type {Record<string, string>} */
const ALL_STREETS = {
  ...STREET_NAMES,
  showdown: t("The showdown"),
  fourth: t("Fourth street"),
  fifth: t("Fifth street"),
  sixth: t("Sixth street"),
  seventh: t("Seventh street"),
  draw: t("After the draw"),
  first_draw: t("After the first draw"),
  second_draw: t("After the second draw"),
  third_draw: t("After the last draw"),
};

/** @type {Record<string, number>} */
const DRAWS_MADE = { draw: 1, first_draw: 1, second_draw: 2, third_draw: 3 };

/** @param {string | null} street */
export const drawsBefore = (street) => DRAWS_MADE[street ?? ""] ?? 0;

/** @param {number} draws How many a hand has. @param {string} street */
export function drawsLeft(draws, street) {
  const left = draws - drawsBefore(street);
  return left ? tn("{count} draw left", "{count} draws left", left) : t("No more draws");
}

/** @param {string} street */
export const streetName = (street) => ALL_STREETS[street] ?? "";

/**
 * Whether it is stud's first full bet, in fixed limit, which makes a bring-in up to that bet.
 * @param {Game} game @param {Api["MoveView"][]} moves @param {Api["MoveView"]} move
 */
const completes = ({ limit }, moves, move) =>
  limit === "fixed_limit" &&
  move.street === "third" &&
  move === moves.find(({ type }) => type === "raise");

/**
 * A move as a sentence, and as the note on its seat. Null for one that is told as in Hold'em.
 * @param {Game} game @param {Api["MoveView"][]} moves @param {Api["MoveView"]} move
 * @param {string} [name] @param {Units["exact"]} [exact]
 * @returns {[string, string] | null}
 */
export function ownWords(game, moves, move, name = "", exact = String) {
  const { type, to, discarded } = move;
  const values = { name, amount: exact(to) };
  if (type === "bring_in") return [t("{name} brings it in for {amount}", values), t("Bring-in")];
  if (type === "run_twice") return [t("{name} would run it twice", values), t("Twice")];
  if (type === "run_once") return [t("{name} runs it once", values), t("Once")];
  if (type === "discard") {
    if (game.family !== "draw") return [t("{name} discards", values), tc("poker move", "Discard")];
    if (!discarded) return [t("{name} stands pat", values), tc("draws no cards", "Pat")];
    const drawn = { name, count: discarded };
    return [
      tc("swap cards", "{name} draws {count}", drawn),
      tc("swap cards", "Draws {count}", drawn),
    ];
  }
  if (completes(game, moves, move))
    return [t("{name} completes to {amount}", values), tc("poker move", "Complete")];
  const overBringIn = type === "raise" && move.street === "third" && moves[0] !== move;
  return overBringIn ? [t("{name} raises to {amount}", values), tc("poker move", "Raise")] : null;
}

/** @param {Game} game @param {Api["MoveView"][]} moves @param {Api["MoveView"]} move */
export const ownNote = (game, moves, move) => ownWords(game, moves, move)?.[1];

/** "Drew 3, 1, 0". @param {number[]} drew */
export function tellDraws(drew) {
  if (drew.length === 1 && !drew[0]) return t("Stood pat");
  return drew.length ? tc("swap cards", "Drew {counts}", { counts: drew.join(", ") }) : "";
}

/** What the player on turn is deciding, unless it is a bet. @param {HoldemSession} session */
export function whoIsAsked(session) {
  const { to_act, status, state } = session.view;
  if (!to_act || status !== "playing") return null;
  const name = session.shortName(to_act);
  return {
    bet: null,
    bring_in: t("{name} has the bring-in", { name }),
    discard:
      state.game.family === "draw"
        ? tc("swap cards", "{name} is drawing", { name })
        : t("{name} is discarding", { name }),
    run_twice: t("{name} is asked: run it twice?", { name }),
    variant: t("{name} is choosing the next game", { name }),
  }[state.game.asking ?? "bet"];
}
