/** The shot clock, the same in every game. */
import { h, redrawIn } from "./dom.js";
import { clockTime, isLongWait, longWaits } from "./text.js";
import { t, tc } from "./words.js";

const URGENT_MS = 10_000;

/**
 * The time until the clock moves for the player on turn; null if it never will.
 * @param {Session} session
 */
function timeLeftMs(session) {
  const { deadline_ms, pause } = session.view;
  return pause?.turn_left_ms ?? (deadline_ms === null ? null : deadline_ms - session.now());
}

/** The time left for this turn, or nothing if it has no limit. @param {Session} session */
export function shotClock(session) {
  const { pause, settings, time_banks_ms, to_act } = session.view;
  const leftMs = timeLeftMs(session);
  if (leftMs === null) return null;
  if (isLongWait(session, leftMs)) return longWaits(session.visit)?.slowShotClock(leftMs);
  const bankMs = time_banks_ms?.[to_act ?? ""] ?? 0;
  const onBank = bankMs > 0 && leftMs <= bankMs;
  const shownMs = onBank ? leftMs : leftMs - bankMs;
  if (!pause && shownMs > 0) redrawIn((shownMs % 1000) + 5);
  // A short clock is urgent only for its last third, or it would never look anything else.
  const urgentMs = Math.min(URGENT_MS, Math.ceil((settings.turn_seconds ?? Infinity) / 3) * 1000);
  return h(
    "span.countdown.shot-clock",
    { role: "timer", class: { urgent: !pause && leftMs <= urgentMs, "on-bank": onBank } },
    onBank && h("small", tc("time bank", "Bank"), " "),
    clockTime(shownMs),
    bankMs > 0 && !onBank && h("small", { title: t("Time bank") }, ` +${clockTime(bankMs)}`),
  );
}
