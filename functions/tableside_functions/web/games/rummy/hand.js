/** The player's own cards: their order, and which are chosen. */
import { recall, remember } from "../../net/memory.js";
import { h } from "../../ui/dom.js";
import { slot } from "./felt.js";
import { JOKER, RANKS, SUITS } from "./melds.js";

const MOST_IN_A_ROW = 10;

/**
 * A key for each card held, such as "7h 0". The number tells apart two of the same card.
 * @param {RummyView | null} view
 */
function keyed(view) {
  const cards = view?.state.seats.find((seat) => seat.cards)?.cards ?? [];
  return cards.map((name, at) => `${name} ${cards.slice(0, at).filter((c) => c === name).length}`);
}

/** @param {string} key */
const nameIn = (key) => key.slice(0, 2);

/** @param {string} key @param {boolean} byRank */
function order(key, byRank) {
  const [rank, suit] = [RANKS.indexOf(key[0]), SUITS.indexOf(key[1])];
  if (nameIn(key) === JOKER) return RANKS.length * SUITS.length;
  return byRank ? rank * SUITS.length + suit : suit * RANKS.length + rank;
}

export class HeldCards {
  /** @type {string[]} Keys, as from `keyed`. */
  #chosen = [];
  /** @type {string[]} */
  #justPickedUp = [];
  #byRank = Boolean(recall("rummyByRank"));

  get chosen() {
    return this.#chosen.map(nameIn);
  }

  /**
   * Cards stay chosen while others move, until any card leaves the hand.
   * @param {RummyView} view @param {RummyView | null} previous
   */
  follow(view, previous) {
    const [held, before] = [keyed(view), keyed(previous)];
    const sameDeal = view.state.deal_number === previous?.state.deal_number;
    if (!sameDeal || before.some((key) => !held.includes(key))) {
      this.#chosen = [];
      this.#justPickedUp = [];
    } else if (held.length > before.length) {
      this.#justPickedUp = held.filter((key) => !before.includes(key));
    } else {
      return;
    }
    const owed = view.to_act === view.you && held.find((key) => nameIn(key) === view.state.owed);
    if (owed && !this.#chosen.includes(owed)) this.#chosen.push(owed);
  }

  /** @param {RummyView} view */
  render(view) {
    const held = keyed(view);
    const inARow = Math.ceil(held.length / Math.ceil(held.length / MOST_IN_A_ROW));
    return h(
      "div.rummy-fan.rummy-hand",
      { role: "group", "aria-label": "Your cards", style: { "--in-a-row": inARow } },
      held
        .sort((a, b) => order(a, this.#byRank) - order(b, this.#byRank))
        .map((key) =>
          slot(nameIn(key), {
            key,
            class: { "rummy-new": this.#justPickedUp.includes(key) },
            "aria-pressed": this.#chosen.includes(key),
            onclick: () => this.#toggle(key),
          }),
        ),
    );
  }

  sortButton() {
    const onclick = () => remember("rummyByRank", (this.#byRank = !this.#byRank));
    return h("button.small", { onclick }, this.#byRank ? "Sort by suit" : "Sort by rank");
  }

  /** @param {string} key */
  #toggle(key) {
    const others = this.#chosen.filter((other) => other !== key);
    this.#chosen = this.#chosen.includes(key) ? others : [...others, key];
  }
}
