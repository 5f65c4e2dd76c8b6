/** The blind clock as one device shows it, and its sounds. */
import { redrawIn } from "../../ui/dom.js";
import { nextBreakInMs, runningLevel } from "../../ui/running-clock.js";
import { chime } from "../../ui/sound.js";
import { announce } from "../../ui/toast.js";
import { t } from "../../ui/words.js";
import { stakes } from "../holdem/level.js";

/** @typedef {ReturnType<BlindClock["read"]>} Reading */

const WARNING_MS = 60_000;

export class BlindClock {
  /** @type {{period: string, leftMs: number | null} | null} At the last reading. */
  #last = null;
  /** @type {number | null} When the server went away, if that stops this clock. */
  #heldAtMs = null;

  /** @param {Session<ClockView | HoldemView>} session */
  constructor(session) {
    this.session = session;
  }

  /** Call while drawing. It sounds if a level, a break or a last minute has begun. */
  read() {
    const { view, offline } = this.session;
    // People with real chips play on without the server. Where it deals, nothing happens meanwhile.
    const runsAlone = view.kind === "clock";
    this.#heldAtMs = offline && !runsAlone ? (this.#heldAtMs ?? this.session.now()) : null;
    const nowMs = this.#heldAtMs ?? this.session.now();
    const level = runsAlone ? runningLevel(view, nowMs) : view.state;
    const { level_ends_ms: endsMs, on_break } = level;
    const leftMs = endsMs === null ? level.level_left_ms : Math.max(0, endsMs - nowMs);
    const isHeld = this.#heldAtMs !== null;
    if (endsMs !== null && leftMs && !isHeld) redrawIn((leftMs % 1000) + 5);
    this.#sound(level, leftMs);

    const colourUps = "chips" in view.state ? view.state.chips?.colour_ups : [];
    const breakIsDue = on_break || level.break_next_seconds;
    const colourUp = breakIsDue && colourUps?.find((each) => each.after_level === level.level);
    return {
      ...level,
      leftMs,
      isHeld,
      isLastMinute: leftMs !== null && leftMs <= WARNING_MS,
      breakInMs: nextBreakInMs(view.settings.levels, level, leftMs ?? 0),
      /** The values that come off at this break, or at the one after this level. */
      colourUp: colourUp ? colourUp.values : null,
    };
  }

  /** @param {import("../../ui/running-clock.js").LevelNow} level @param {number | null} leftMs */
  #sound({ level, level_blinds, on_break }, leftMs) {
    const period = `${level}:${on_break}`;
    const last = this.#last;
    this.#last = { period, leftMs };
    if (!last) return;
    if (period !== last.period) {
      chime("rise");
      announce(
        on_break
          ? t("A break after level {level}.", { level })
          : t("Level {level}: {stakes}.", { level, stakes: stakes(level_blinds) }),
      );
    } else if (leftMs && leftMs <= WARNING_MS && (last.leftMs ?? 0) > WARNING_MS) {
      chime("warning");
      announce(t("One minute to go."));
    }
  }

  /** Call while drawing the lobby, so that the first level sounds too. */
  awaitStart() {
    this.#last = { period: "", leftMs: null };
  }
}
