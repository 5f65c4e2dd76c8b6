/** A finished game, given to a table screen a view at a time as if it were being played. */
import { Refusal } from "../net/api.js";
import { Session } from "../net/session.js";
import { redraw } from "../ui/dom.js";
import { fittedName, shorten } from "../ui/names.js";
import { t } from "../ui/words.js";
import { pause } from "./watcher.js";

/** @template {View} [V=View] @extends {Session<V>} */
export class FeaturedSession extends Session {
  /** @type {Record<string, () => Json>} The game's routes that its frames can answer for. */
  routes = {};
  #frames;
  #entrants;
  #beganAt;
  #at = 0;

  /**
   * @param {Visit} visit
   * @param {{frames: ContestFrame[], elapsedMs: number, entrants: string[]}} game
   */
  constructor(visit, { frames, elapsedMs, entrants }) {
    super(visit, frames[0].view.game_id, false);
    this.#frames = frames;
    this.#entrants = entrants;
    this.#beganAt = performance.now() - elapsedMs;
    this.#catchUp();
  }

  /** The frames so far, the present one first. */
  get shown() {
    return this.#frames.slice(0, this.#at + 1).reverse();
  }

  /** Settles when the last frame has had its time. */
  async play() {
    for (let leftMs = this.#catchUp(); leftMs > 0;) {
      await pause(this.visit, leftMs);
      const previous = this.view;
      leftMs = this.#catchUp();
      if (this.view !== previous) this.onView(previous);
      redraw();
    }
  }

  /** Go to the frame that is due, and say how long it has left. */
  #catchUp() {
    let leftMs = this.#beganAt - performance.now();
    const due = this.#frames.findIndex(({ hold_ms }) => (leftMs += hold_ms) > 0);
    this.#at = due < 0 ? this.#frames.length - 1 : due;
    this.view = /** @type {V} */ (this.#frames[this.#at].view);
    return leftMs;
  }

  /** Unlike every other entrant's, and not only those at this table. @param {string | null} id */
  shortName(id, letters = 18) {
    return shorten(this.nameOf(id), this.#entrants, letters);
  }

  /** @param {string | null} id */
  fittedName(id) {
    return fittedName(this.nameOf(id), this.#entrants);
  }

  /** @param {string} path */
  async get(path) {
    if (path in this.routes) return this.routes[path]();
    throw new Refusal(t("Only this part of the game is shown."));
  }
}
