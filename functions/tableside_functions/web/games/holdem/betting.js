/** Where the betting stands for the player who holds this phone, and what they may do. */
import { entryFor } from "./scene.js";

/**
 * On the player's turn all but their moves are in `also_legal`, so look there too.
 * @param {HoldemSession} session @param {string} type
 */
export const offered = (session, type) => session.legal(type) ?? session.alsoLegal(type);

/** Someone with no seat has no stack and no bet. @param {HoldemView} view */
export function betting({ state, you }) {
  const { stack = 0, bet = 0, status, sitting_out } = entryFor(state.seats, you) ?? {};
  return {
    seat: { stack, bet, status, sitting_out },
    owed: state.high_bet - bet,
    pot: state.seats.reduce((sum, other) => sum + other.bet, state.pot),
  };
}
