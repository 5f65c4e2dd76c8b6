/** The player's own cards: their order, and which are chosen. */
import { recall, remember } from "../../net/memory.js";
import { h } from "../../ui/dom.js";
import { t, tc } from "../../ui/words.js";
import { slot } from "./felt.js";
import { markMore, scroller } from "./fit.js";
import { JOKER, RANKS, SUITS } from "./melds.js";

const WIDEST_CARD_PX = 76;
const NARROWEST_CARD_PX = 30;
const THUMB_PX = 24;
/** No card is wider than this share of the hand, so that it keeps its size from turn to turn. */
const WIDEST_SHARE = 0.15;
/** In card widths, as in the style sheet: what shows of a card, and a row's height and margin. */
const STRIP = 0.58;
const ROW = 1;
const MARGIN = 0.56;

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

/** The card that this player must play now, if any. @param {RummyView} view */
function owedKey(view) {
  return view.to_act === view.you && keyed(view).find((key) => nameIn(key) === view.state.owed);
}

/** Use the largest cards at which the whole hand is in sight, in rows of equal length. */
export function fitHand() {
  const hand = /** @type {HTMLElement | null} */ (document.querySelector(".rummy-hand"));
  if (!hand) return;
  const [count, across] = [hand.children.length || 1, hand.clientWidth];
  const down = parseFloat(getComputedStyle(hand).maxHeight);
  const rowsAt = (/** @type {number} */ px, strip = THUMB_PX) =>
    Math.ceil(count / Math.floor((across - px * (1 - STRIP)) / Math.max(px * STRIP, strip)));
  const fits = (/** @type {number} */ px) => (rowsAt(px) * ROW + MARGIN) * px <= down;
  let px = Math.floor(Math.min(WIDEST_CARD_PX, across * WIDEST_SHARE));
  while (px > NARROWEST_CARD_PX && !fits(px)) px--;
  // If even the smallest cards do not fit, they give up being easy to tap.
  const rows = fits(px) ? rowsAt(px) : rowsAt(px, 0);
  hand.style.setProperty("--card-width", `${px}px`);
  hand.style.setProperty("--in-a-row", String(Math.ceil(count / rows)));
  markMore(hand);
}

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
    const owed = owedKey(view);
    if (owed && !this.#chosen.includes(owed)) this.#chosen.push(owed);
  }

  /** @param {RummyView} view */
  render(view) {
    const held = keyed(view);
    const owed = owedKey(view);
    return scroller(
      "div.rummy-hand",
      { "aria-label": t("Your cards"), tabindex: null },
      held
        .sort((a, b) => order(a, this.#byRank) - order(b, this.#byRank))
        .map((key) =>
          slot(nameIn(key), {
            key,
            class: { "rummy-new": this.#justPickedUp.includes(key), "rummy-owed": key === owed },
            "aria-pressed": this.#chosen.includes(key),
            onclick: () => this.#toggle(key),
          }),
        ),
    );
  }

  sortButton() {
    const onclick = () => remember("rummyByRank", (this.#byRank = !this.#byRank));
    const label = this.#byRank ? t("Sort by suit") : t("Sort by rank");
    return h("button.rummy-tool", { onclick, "aria-label": label }, tc("verb", "Sort"));
  }

  /** @param {string} key */
  #toggle(key) {
    const others = this.#chosen.filter((other) => other !== key);
    this.#chosen = this.#chosen.includes(key) ? others : [...others, key];
  }
}
