/** Short messages: toasts on the screen, and announcements for screen readers. */
import { h, redraw } from "./dom.js";
import { inLetters } from "./words.js";

const LEAST_SHOWN_MS = 4500;
const MS_A_LETTER = 60;
const MOST_SHOWN = 2;

const messages = {
  /** @type {{key: number, text: string, tone: string}[]} */
  toasts: [],
  /** @type {{key: number, text: string}[]} For screen readers only. */
  spoken: [],
  nextKey: 0,
};

/** @param {string} text @param {"news" | "hint" | "problem"} [tone] */
export function toast(text, tone = "news") {
  const key = messages.nextKey++;
  const others = messages.toasts.filter((other) => other.text !== text);
  messages.toasts = [...others, { key, text, tone }].slice(-MOST_SHOWN);
  redraw();
  setTimeout(
    () => {
      messages.toasts = messages.toasts.filter((other) => other.key !== key);
      redraw();
    },
    Math.max(LEAST_SHOWN_MS, inLetters(text, 3) * MS_A_LETTER),
  );
}

/** Say why a tap did nothing. @param {string} text */
export const explain = (text) => toast(text, "hint");

/** So that an old refusal is not taken for the answer to a new action, or in another sheet. */
export function clearProblems() {
  messages.toasts = messages.toasts.filter(({ tone }) => tone === "news");
}

export function clearNotices() {
  messages.toasts = [];
  messages.spoken = [];
}

/** Tell a screen reader about a change that is otherwise only visible. @param {string} text */
export function announce(text) {
  messages.spoken = [...messages.spoken, { key: messages.nextKey++, text }].slice(-5);
  redraw();
}

/** For private cards, which must not stay in the page once they are face down. @param {string} text */
export function announceBriefly(text) {
  const key = messages.nextKey;
  announce(text);
  setTimeout(() => {
    messages.spoken = messages.spoken.filter((other) => other.key !== key);
    redraw();
  }, LEAST_SHOWN_MS);
}

/**
 * Toasts take a place in the layout instead of lying over it, so each page and sheet draws this.
 * @param {boolean} onTop False under a sheet, which then has them.
 * @param {string} [standing] Shown whenever there is no toast.
 */
export function toasts(onTop, standing) {
  const shown = messages.toasts.map(({ key, text, tone }) =>
    h("p.toast", { key, class: tone }, text),
  );
  return h(
    "div.toasts",
    { role: "status", "aria-atomic": false },
    onTop && (shown.length ? shown : standing && h("p.toast.problem", standing)),
  );
}

export function announcements() {
  return h(
    "div.unseen",
    { role: "log" },
    messages.spoken.map(({ key, text }) => h("p", { key }, text)),
  );
}
