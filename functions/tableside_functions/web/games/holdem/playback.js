/**
 * Shows the end of a hand at a pace that people can follow. The server settles an all-in at once,
 * so the page holds the result back and turns the board over one street at a time.
 */
import { redrawIn } from "../../ui/dom.js";

const LONGEST_STREET_MS = 2000;
const LONGEST_LINGER_MS = 6000;

/** @param {View} view */
const delayMs = (view) => 1000 * view.settings.next_hand_delay_seconds;

/** For each street, the server delays the next hand by this same time. @param {View} view */
const streetMs = (view) => Math.min(delayMs(view) / 4, LONGEST_STREET_MS);

export class Playback {
  /**
   * When this page saw the last hand end. A hand that ended before it opened is not played back.
   */
  #endedAt = -Infinity;
  /** @type {Json | undefined} */
  #lastStateInPlay;

  /** @param {View} view @param {View | null} previous */
  follow({ state, status }, previous) {
    if (previous && state.last_hand?.hand_number !== previous.state.last_hand?.hand_number) {
      this.#endedAt = performance.now();
    }
    if (status === "playing" || status === "paused") this.#lastStateInPlay = state;
  }

  /**
   * The state to draw the blind clock from. A finished game has no clock, and showing that during
   * its last run-out would give the result away.
   * @param {View} view
   */
  clockState(view) {
    return this.#lastStateInPlay ?? view.state;
  }

  /** Whether the game's last hand is still being shown. @param {View} view */
  lingers(view) {
    const runOutMs = (view.state.last_hand?.run_out?.length ?? 0) * streetMs(view);
    const shownMs = runOutMs + Math.min(delayMs(view), LONGEST_LINGER_MS);
    const leftMs = this.#endedAt + shownMs - performance.now();
    if (leftMs > 0) redrawIn(leftMs);
    return leftMs > 0;
  }

  /** The street of the run-out that is being shown, if one is. @param {View} view */
  runOutStage(view) {
    const elapsedMs = performance.now() - this.#endedAt;
    const stage = view.state.last_hand.run_out?.[Math.floor(elapsedMs / streetMs(view))];
    if (stage) redrawIn(streetMs(view) - (elapsedMs % streetMs(view)));
    return stage;
  }
}
