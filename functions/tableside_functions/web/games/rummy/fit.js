/** Making cards fit the room that they have, and saying so where some are still out of sight. */
import { h } from "../../ui/dom.js";
import { tc } from "../../ui/words.js";

/** Below this there is no room for names under the melds, and their colours must do. */
const SMALL_CARD_PX = 28;
const SLACK_PX = 4;

/**
 * Holds a box that can scroll, and shows "More" at each edge that hides something.
 * @param {string} selector @param {Json} props @param {...Child} children
 */
export function scroller(selector, props, ...children) {
  const onmount = (/** @type {HTMLElement} */ box) => {
    box.addEventListener("scroll", () => markMore(box));
    new ResizeObserver(() => markMore(box)).observe(box);
  };
  return h(
    "div.rummy-scroller",
    // Translators: marks an edge of a box, past which there is more to scroll to.
    { "data-cue": tc("to scroll to", "More") },
    h(selector, { tabindex: 0, role: "group", onmount, ...props }, children),
  );
}

/** @param {HTMLElement} box Made by `scroller`. */
export function markMore(box) {
  const hidden = {
    above: box.scrollTop,
    below: box.scrollHeight - box.clientHeight - box.scrollTop,
    right: box.scrollWidth - box.clientWidth - box.scrollLeft,
  };
  for (const [edge, px] of Object.entries(hidden)) {
    box.parentElement?.toggleAttribute(`data-more-${edge}`, px > SLACK_PX);
  }
}

/**
 * Use the largest cards at which all of the felt is in sight, or else the smallest.
 * @param {number[]} widthsRem Largest first. @param {unknown} content Changes when the cards do.
 */
export function fitFelt(widthsRem, content) {
  const felt = /** @type {HTMLElement | null} */ (document.querySelector(".rummy-felt"));
  if (!felt) return;
  const remPx = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const fitting = `${content} ${felt.offsetWidth} ${felt.offsetHeight}`;
  // Each try lays the page out again, which is too slow to do at every tap.
  if (felt.dataset.fitted !== fitting) {
    felt.dataset.fitted = fitting;
    for (const width of widthsRem) {
      felt.style.setProperty("--card-width", `${width}rem`);
      felt.toggleAttribute("data-small", width * remPx < SMALL_CARD_PX);
      if (felt.scrollHeight <= felt.clientHeight) break;
    }
  }
  markMore(felt);
}
