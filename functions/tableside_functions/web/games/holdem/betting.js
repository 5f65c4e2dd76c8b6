/** Where the betting stands for the player who holds this phone. */
import { entryFor } from "./scene.js";

/** @param {View} view */
export function betting({ state, you }) {
  const seat = (you && entryFor(state.seats, you)) || {};
  /** @type {number[]} */
  const bets = state.seats.map((/** @type {Json} */ other) => other.bet);
  const highest = Math.max(...bets, state.street === "preflop" ? state.big_blind : 0);
  return { seat, owed: highest - seat.bet, pot: bets.reduce((sum, bet) => sum + bet, state.pot) };
}
