/** Where the betting stands for the player who holds this phone. */
import { entryFor } from "./scene.js";

/** Someone with no seat has no stack and no bet. @param {HoldemView} view */
export function betting({ state, you }) {
  const { stack = 0, bet = 0, status, sitting_out } = entryFor(state.seats, you) ?? {};
  return {
    seat: { stack, bet, status, sitting_out },
    owed: state.high_bet - bet,
    pot: state.seats.reduce((sum, other) => sum + other.bet, state.pot),
  };
}
