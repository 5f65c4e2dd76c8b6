/**
 * Keeps a tap from landing on a control that it was not meant for. For a moment, a control is
 * "unsettled" and ignores taps if it has just been tapped, has just come under the last tap, or has
 * just taken another's place without the player's doing. The keyboard is never held up.
 */
import { explain } from "./toast.js";
import { t } from "./words.js";

const CONTROLS = "a[href],button,summary,[role=button],[type=checkbox],.backdrop";
/** How far a tap reaches from its point. */
const FINGER_PX = 9;
/** A control that shifts or overlaps by less than this has not moved, or does not overlap. */
const JITTER_PX = 4;

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {{control: Element, meaning: string, box: Box}} Place */

/** A ticking clock does not change what a control means. @param {Node} node @returns {string} */
function wordsIn(node) {
  if (!(node instanceof Element)) return node.nodeValue ?? "";
  if (node.matches("[role=timer], .backdrop")) return "";
  return node.getAttribute("aria-label") ?? [...node.childNodes].map(wordsIn).join("");
}

/** The controls that can be tapped now. @returns {Map<Element, Place>} */
function survey() {
  const places = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (control.closest("[inert], [hidden], :disabled")) continue;
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    places.set(control, { control, meaning: wordsIn(control), box });
  }
  return places;
}

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > JITTER_PX &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > JITTER_PX;

/** @param {Place} a @param {Place | undefined} b */
const isSameControl = (a, b) => a.control === b?.control && a.meaning === b.meaning;

/**
 * The places in `some` that are not just so in `others`.
 * @param {Map<Element, Place>} some @param {Map<Element, Place>} others
 */
function changed(some, others) {
  const sides = /** @type {const} */ (["left", "top", "right", "bottom"]);
  return [...some.values()].filter((place) => {
    const other = /** @type {Place} */ (others.get(place.control));
    const moved = () =>
      sides.some((side) => Math.abs(place.box[side] - other.box[side]) > JITTER_PX);
    return !isSameControl(place, other) || moved();
  });
}

/** @param {MouseEvent} event @returns {Box} */
const fingerOf = ({ clientX: x, clientY: y }) => ({
  left: x - FINGER_PX,
  top: y - FINGER_PX,
  right: x + FINGER_PX,
  bottom: y + FINGER_PX,
});

const settleMs = () =>
  Number(getComputedStyle(document.documentElement).getPropertyValue("--settle-ms"));

export class StrayTapGuard {
  /** @type {WeakMap<Element, number>} When each control takes taps again. */
  #settlesAt = new WeakMap();
  /** @type {(Place & {until: number})[]} Where controls stood a moment ago. */
  #vacated = [];
  /** @type {{control: Element | null, finger: Box, until: number} | null} The last that counted. */
  #tap = null;
  #pressedAt = 0;
  /** @type {Set<Element>} The unsettled controls that this has given `aria-disabled`. */
  #marked = new Set();
  #timer = 0;

  listen() {
    addEventListener("pointerdown", (event) => (this.#pressedAt = event.timeStamp), true);
    addEventListener("click", (event) => this.#judge(event), true);
  }

  /**
   * @param {() => void} paint
   * @param {boolean} byPlayer Whether it only answers the player's input, so is no surprise.
   */
  watch(paint, byPlayer) {
    if (!settleMs()) return paint();
    const tap = this.#tapBefore(performance.now());
    this.#unmark();
    const before = survey();
    paint();
    // After those of a screen that fits or scrolls itself once it is drawn.
    queueMicrotask(() => this.#unsettle(before, tap?.finger, byPlayer));
  }

  /** @param {Map<Element, Place>} before @param {Box | undefined} finger @param {boolean} byPlayer */
  #unsettle(before, finger, byPlayer) {
    const after = survey();
    const now = performance.now();
    const until = now + settleMs();
    const left = byPlayer ? [] : changed(before, after).map((place) => ({ ...place, until }));
    this.#vacated = [...this.#vacated.filter((place) => place.until > now), ...left];
    for (const place of changed(after, before)) {
      const { control, box } = place;
      const replaces = (/** @type {Place} */ old) =>
        overlap(box, old.box) && !isSameControl(place, old);
      if (finger && this.#repeats(control)) continue;
      if ((finger && overlap(box, finger)) || (!byPlayer && this.#vacated.some(replaces))) {
        this.#settlesAt.set(control, until);
      }
    }
    this.#mark();
  }

  /** The last tap, if it was only a moment before this time. @param {number} time */
  #tapBefore(time) {
    return this.#tap && time < this.#tap.until ? this.#tap : null;
  }

  /** Whether it was the last tapped, and is meant for quick taps. @param {Element | null} control */
  #repeats(control) {
    return control === this.#tap?.control && control?.hasAttribute("data-repeats");
  }

  /** @param {MouseEvent} event */
  #judge(event) {
    const ms = settleMs();
    const target = /** @type {Element} */ (event.target);
    const control = /** @type {HTMLElement | null} */ (target.closest(CONTROLS));
    // A key's click has no `detail`, and a label passes its click on to its control.
    const isPassedOn = target.closest("label") && !target.matches(`${CONTROLS}, input`);
    if (!ms || !event.detail || isPassedOn) return;

    const finger = fingerOf(event);
    // A tap is timed from its press, so that a slow phone or a slow finger changes nothing.
    const tap = this.#tapBefore(this.#pressedAt);
    const isSecond = tap && overlap(finger, tap.finger) && !this.#repeats(control);
    if (isSecond || (control && this.#pressedAt < (this.#settlesAt.get(control) ?? 0))) {
      event.preventDefault();
      event.stopImmediatePropagation();
      // A double tap needs no words, and a control that answers to the press has done its work.
      const isQuiet = isSecond || control === tap?.control || control?.onpointerdown;
      if (!isQuiet) explain(t("That changed as you tapped, so nothing was done."));
      return;
    }
    const until = performance.now() + ms;
    this.#tap = { control, finger, until };
    if (control && !this.#repeats(control)) this.#settlesAt.set(control, until);
    this.#mark();
  }

  #unmark() {
    for (const control of this.#marked) control.removeAttribute("aria-disabled");
    this.#marked.clear();
  }

  /** Tell assistive tools. A backdrop is left out, since all that is in it would count too. */
  #mark() {
    this.#unmark();
    const now = performance.now();
    let next = Infinity;
    for (const control of document.querySelectorAll(CONTROLS)) {
      const settlesAt = this.#settlesAt.get(control) ?? 0;
      if (settlesAt <= now || control.matches(".backdrop, [aria-disabled=true]")) continue;
      control.setAttribute("aria-disabled", "true");
      this.#marked.add(control);
      next = Math.min(next, settlesAt);
    }
    clearTimeout(this.#timer);
    if (next < Infinity) this.#timer = setTimeout(() => this.#mark(), next - now);
  }
}
