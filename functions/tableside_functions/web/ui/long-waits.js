/** Times in a game that is played over days, where a count of seconds would only be noise. */
import { h, redrawIn } from "./dom.js";
import { locale, t } from "./words.js";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;
const DAY_AND_TIME = new Intl.DateTimeFormat(locale, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** In the largest unit of which there are at least two. @param {number} ms */
function roughly(ms) {
  const [unit, size] =
    ms >= 2 * DAY_MS
      ? ["day", DAY_MS]
      : ms >= 2 * HOUR_MS
        ? ["hour", HOUR_MS]
        : ["minute", MINUTE_MS];
  // Rounded down, but with enough slack that a turn which has just begun shows its whole length.
  const count = Math.floor(Math.max(0, ms) / size + (unit === "minute" ? 0 : 1 / 24));
  return new Intl.NumberFormat(locale, { style: "unit", unit }).format(count);
}

/** @param {number} ms */
// Translators: the time is such as "2 days" or "5 hr". Keep it as short as you can.
export const timeLeft = (ms) => t("{time} left", { time: roughly(ms) });

/** By this device's clock and time zone. @param {number} ms */
export const dayAndTime = (ms) => DAY_AND_TIME.format(ms);

/** @param {number} leftMs */
export function slowCountdown(leftMs) {
  redrawIn((leftMs % MINUTE_MS) + 5);
  return h("span.countdown", { role: "timer" }, roughly(leftMs));
}

/** @param {number} leftMs */
export function slowShotClock(leftMs) {
  redrawIn((leftMs % MINUTE_MS) + 5);
  return h("span.countdown.shot-clock.slow", { role: "timer" }, timeLeft(leftMs));
}
