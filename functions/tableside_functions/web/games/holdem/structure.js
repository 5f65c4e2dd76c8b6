/** A tournament's prizes, and all its levels. */
import { h } from "../../ui/dom.js";
import { money } from "./amounts.js";
import { payouts } from "./level.js";

/** @param {HoldemView} view @param {(level: Api["Level"]) => string} stakes */
export function structure({ settings, state }, stakes) {
  const minutes = (/** @type {number} */ seconds) => `${Number((seconds / 60).toFixed(2))} min`;
  /** @param {Api["Level"]} level @param {number} index */
  const lines = (level, index) => [
    h(
      "li",
      { class: { first: index + 1 === state.level } },
      h("span.place", index + 1),
      h("span.grow", stakes(level)),
      h("small", index + 1 < settings.levels.length ? minutes(level.seconds) : "To the end"),
    ),
    level.break_seconds > 0 && h("li.muted", `Break, ${minutes(level.break_seconds)}`),
  ];
  return [
    !!state.prize_pool && [
      h("h3", `Prize pool ${money(state.prize_pool)}`),
      h("p", payouts(state)),
    ],
    h("h3", "Levels"),
    h("ol.lines", settings.levels.map(lines)),
  ];
}
