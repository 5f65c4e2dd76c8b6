/** Looking at one's own cards: a press shows them until it ends, and a tap for a moment. */
import { cardLabel } from "../../ui/cards.js";
import { redrawIn } from "../../ui/dom.js";
import { list } from "../../ui/text.js";
import { announceBriefly } from "../../ui/toast.js";

const TAP_MS = 300;
const GLANCE_MS = 2500;

export class Peek {
  /** Which cards were pressed, so that a look at one deal never shows the next. */
  #cards = "";
  #pressedAt = 0;
  #until = 0;

  /** @param {string[]} cards */
  shows(cards) {
    const leftMs = this.#cards === String(cards) ? this.#until - performance.now() : 0;
    if (leftMs > 0 && leftMs < Infinity) redrawIn(leftMs);
    return leftMs > 0;
  }

  /**
   * The props of the button that holds the cards.
   * @param {string[]} cards @param {string} handName
   */
  handlers(cards, handName) {
    const release = () => this.#release();
    return {
      onpointerdown: () => this.#toggle(cards, Infinity),
      onpointerup: release,
      onpointerleave: release,
      onpointercancel: release,
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      onclick: (/** @type {MouseEvent} */ event) => {
        // A keyboard or a screen reader clicks with no press before it.
        const unpressed = event.detail === 0 && performance.now() - this.#pressedAt > TAP_MS;
        if (unpressed) this.#toggle(cards, GLANCE_MS);
        if (this.shows(cards)) announceBriefly(`${list(cards.map(cardLabel))}. ${handName}`);
      },
    };
  }

  /** @param {string[]} cards @param {number} forMs */
  #toggle(cards, forMs) {
    this.#pressedAt = performance.now();
    this.#until = this.shows(cards) ? 0 : this.#pressedAt + forMs;
    this.#cards = String(cards);
  }

  #release() {
    if (this.#until !== Infinity) return;
    const now = performance.now();
    this.#until = now - this.#pressedAt < TAP_MS ? now + GLANCE_MS : 0;
  }
}
