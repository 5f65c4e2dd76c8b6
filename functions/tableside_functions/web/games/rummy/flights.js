/** Cards that are seen and heard to move. They fly over a screen that is already up to date. */
import { card } from "../../ui/cards.js";
import { h, redraw } from "../../ui/dom.js";
import { isStill, sound } from "../../ui/sound.js";
import { presentOf } from "./archive.js";
import { face } from "./melds.js";

const FLIGHT_MS = 420;
const BETWEEN_MOVES_MS = 300;
const BETWEEN_DEALT_MS = 70;
const MOST_IN_A_FLIGHT = 4;
const STOCK = ".rummy-stock";
const MELDS = ".rummy-felt > .rummy-melds";
const PILE = ".rummy-pile > :last-child";

/**
 * @typedef {object} Flight
 * @property {string} key
 * @property {(string | null)[]} cards
 * @property {string} from A selector, as is `to`.
 * @property {string} to
 * @property {number} delayMs
 */

export class Flights {
  #session;
  /** @type {Flight[]} */
  #flying = [];

  /** @param {RummySession} session */
  constructor(session) {
    this.#session = session;
  }

  /** Show the moves made since this view of the same deal. @param {RummyView} previous */
  showMovesSince(previous) {
    const { moves, deal_number } = this.#session.view.state;
    const fresh = moves.filter(({ number }) => number > presentOf(previous).move);
    fresh.forEach((move, at) => {
      if (move.type === "pass") return;
      const delayMs = at * BETWEEN_MOVES_MS;
      const cards = move.type === "draw" ? [null] : move.cards.slice(0, MOST_IN_A_FLIGHT).map(face);
      this.#launch({ key: `${deal_number} ${move.number}`, cards, ...this.#route(move), delayMs });
      const isLaid = ["meld", "lay_off", "discard"].includes(move.type);
      this.#sound(isLaid ? "place" : "deal", delayMs);
    });
  }

  showDealing() {
    const { seats, deal_number } = this.#session.view.state;
    seats
      .filter(({ card_count }) => card_count > 0)
      .forEach(({ player_id }, at) =>
        this.#launch({
          key: `${deal_number} ${player_id}`,
          cards: [null, null, null],
          from: STOCK,
          to: this.#seat(player_id),
          delayMs: at * BETWEEN_DEALT_MS,
        }),
      );
    this.#sound("deal", 0);
  }

  render() {
    return h(
      "div.rummy-flights",
      { "aria-hidden": true },
      this.#flying.map((flight) =>
        h(
          "span",
          { key: flight.key, onmount: (/** @type {Element} */ cards) => fly(cards, flight) },
          flight.cards.map((name) => card(name)),
        ),
      ),
    );
  }

  /** @param {RummyMove} move */
  #route({ type, player_id, cards, takes_back }) {
    const seat = this.#seat(player_id);
    const isPickUp = type === "take" || type === "call_rummy";
    if (takes_back && isPickUp) return { from: seat, to: PILE };
    if (takes_back) return { from: type === "discard" ? PILE : MELDS, to: seat };
    if (type === "draw") return { from: STOCK, to: seat };
    if (isPickUp) return { from: PILE, to: seat };
    if (type === "discard") return { from: seat, to: PILE };
    const at = this.#session.view.state.melds.findIndex((meld) =>
      cards.every((name) => meld.laid_by[meld.cards.indexOf(name)] === player_id),
    );
    return { from: seat, to: `${MELDS} > :nth-child(${at + 1})` };
  }

  /** @param {string} playerId */
  #seat(playerId) {
    return playerId === this.#session.view.you ? ".rummy-hand" : `[data-seat="${playerId}"]`;
  }

  /** @param {Flight} flight */
  #launch(flight) {
    if (document.hidden || isStill()) return;
    this.#flying.push(flight);
    redraw();
    setTimeout(() => {
      this.#flying = this.#flying.filter((other) => other !== flight);
      redraw();
    }, flight.delayMs + FLIGHT_MS);
  }

  /** @param {"deal" | "place"} name @param {number} delayMs */
  #sound(name, delayMs) {
    setTimeout(() => document.hidden || this.#session.visit.left || sound(name), delayMs);
  }
}

/** @param {Element} cards @param {Flight} flight */
function fly(cards, { from, to, delayMs }) {
  const [start, end] = [from, to].map((selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    if (!box) return null;
    return `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px) translate(-50%, -50%)`;
  });
  if (!start || !end) return;
  cards.animate(
    [
      { transform: start, opacity: 1 },
      { transform: end, opacity: 1, offset: 0.85 },
      { transform: end, opacity: 0 },
    ],
    { duration: FLIGHT_MS, delay: delayMs, easing: "ease-out" },
  );
}
