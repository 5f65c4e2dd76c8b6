/** A tournament's prizes, and all its levels. */
import { h } from "../../ui/dom.js";
import { DAY, duration } from "../../ui/turn-lengths.js";
import { t } from "../../ui/words.js";
import { money } from "./amounts.js";
import { payouts } from "./level.js";

/** @param {HoldemView} view @param {(level: Api["Level"]) => string} stakes */
export function structure({ settings, state }, stakes) {
  const minutes = (/** @type {number} */ seconds) =>
    seconds >= DAY
      ? duration(seconds)
      : t("{minutes} min", { minutes: Number((seconds / 60).toFixed(2)) });
  /** @param {Api["Level"]} level @param {number} index */
  const lines = (level, index) => [
    h(
      "li",
      { class: { first: index + 1 === state.level } },
      h("span.place", index + 1),
      h("span.grow", stakes(level)),
      h("small", index + 1 < settings.levels.length ? minutes(level.seconds) : t("To the end")),
    ),
    level.break_seconds > 0 &&
      h("li.muted", t("Break, {duration}", { duration: minutes(level.break_seconds) })),
  ];
  return [
    !!state.prize_pool && [
      h("h3", t("Prize pool {amount}", { amount: money(state.prize_pool) })),
      h("p", payouts(state)),
    ],
    h("h3", t("Levels")),
    h("ol.lines", settings.levels.map(lines)),
  ];
}
