/**
 * Shows the end of a hand at a pace that people can follow. The server settles an all-in at once,
 * so the page holds the result back and turns the board over one street at a time.
 */
import { redrawIn } from "../../ui/dom.js";

const LONGEST_LINGER_MS = 6000;

/** @param {HoldemView} view */
const delayMs = (view) => 1000 * view.settings.next_hand_delay_seconds;

export class Playback {
  /**
   * When this page saw the last hand end. A hand that ended before it opened is not played back.
   */
  #endedAt = -Infinity;
  /** @type {PokerState | undefined} */
  #lastStateInPlay;

  /** @param {HoldemView} view @param {HoldemView | null} previous */
  follow({ state, status }, previous) {
    const [now, before] = [state, previous?.state ?? state].map(
      ({ last_hand }) => last_hand?.hand_number ?? 0,
    );
    if (now > before) this.#endedAt = performance.now();
    // The number goes down when an award is taken back, and that earlier hand has been seen.
    if (now < before) this.#endedAt = -Infinity;
    if (status === "playing" || status === "paused") this.#lastStateInPlay = state;
  }

  /**
   * The state to draw the blind clock from. A finished game has no clock, and showing that during
   * its last run-out would give the result away.
   * @param {HoldemView} view
   */
  clockState(view) {
    return this.#lastStateInPlay ?? view.state;
  }

  /** Whether the game's last hand is still being shown. @param {HoldemView} view */
  lingers(view) {
    const { last_hand, run_out_street_ms } = view.state;
    const runOutMs = (last_hand?.run_out?.length ?? 0) * run_out_street_ms;
    const shownMs = runOutMs + Math.min(delayMs(view), LONGEST_LINGER_MS);
    const leftMs = this.#endedAt + shownMs - performance.now();
    if (leftMs > 0) redrawIn(leftMs);
    return leftMs > 0;
  }

  /** The street of the run-out that is being shown, if one is. @param {HoldemView} view */
  runOutStage(view) {
    const { last_hand, run_out_street_ms: streetMs } = view.state;
    const elapsedMs = performance.now() - this.#endedAt;
    const stage = last_hand?.run_out?.[Math.floor(elapsedMs / streetMs)];
    if (stage) redrawIn(streetMs - (elapsedMs % streetMs));
    return stage;
  }
}
