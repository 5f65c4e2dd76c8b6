/** The end of a hand that no view showed, since the next was dealt first. Its record has it. */
import { Refusal } from "../../net/api.js";
import { dealBeat, Teller } from "./beats.js";
import { withResult } from "./result.js";
import { emptySeat, sceneOf } from "./scene.js";

/**
 * Empty if the record cannot be read.
 * @param {HoldemSession} session @param {number} number
 * @param {HoldemView} since The last view before the next hand's.
 */
export async function missedBeats(session, number, since) {
  /** @type {Beat[]} */
  const beats = [];
  const hand = await recordOf(session, number, since.state.table);
  if (!hand) return beats;
  let scene = sceneOf(since);
  if (!since.state.street) {
    scene = { ...atStep(scene, hand, 0), hand: number, street: "preflop" };
    beats.push(dealBeat(session, hand.posts, scene));
  }
  const teller = new Teller(session, beats, scene);
  teller.moves(movesIn(hand), since.state.actions.length, hand.board);
  teller.end(hand, withResult(atStep(scene, hand, hand.steps.length - 1), hand, session));
  return beats;
}

/** @param {HoldemSession} session @param {number} number @param {number | null} table */
export async function recordOf(session, number, table) {
  try {
    /** @type {Api["ReplayPage"]} */
    const { hands } = await session.get(
      `/hands?from=${number}&to=${number}${table ? `&table=${table}` : ""}`,
    );
    return hands[0];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** @param {Scene} scene @param {Api["ReplayedHand"]} hand @param {number} at @returns {Scene} */
export function atStep(scene, { players, steps, button }, at) {
  const { stacks, bets, folded, pot } = steps[at];
  const seats = scene.seats.map((seat) => {
    const index = players.findIndex((player) => player.player_id === seat.id);
    if (index < 0) return { ...seat, button: false };
    const flags = { live: !folded[index], idle: folded[index], button: seat.id === button };
    return { ...emptySeat(seat.id, stacks[index]), bet: bets[index], ...flags };
  });
  return { ...scene, seats, pots: [pot] };
}

/** @param {Api["ReplayedHand"]} hand @returns {Api["MoveView"][]} */
export function movesIn({ steps }) {
  return steps.flatMap(({ type, player_id, street, amount, to, discarded }) => {
    if (!player_id) return [];
    return { player_id, type, street, amount: amount ?? 0, to: to ?? 0, discarded: discarded ?? 0 };
  });
}
