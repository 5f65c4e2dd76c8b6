/** The move that the player is putting together, and why a tap cannot add to it. */
import { explain } from "../../ui/toast.js";
import { t } from "../../ui/words.js";
import { cardName, includes, seatOf, whyNotNow } from "./words.js";

/** @type {Record<string, string>} */
const PROMPTS = {
  place: t("Tap a cell with a dot"),
  double: t("Double: tap the first of two cells"),
  replacement: t("Replacement: tap a stone to take"),
  freedom: t("Freedom: tap any empty cell"),
};

/** Why a card that is still in hand has no move. @type {Record<string, string>} */
const NO_USE = {
  double: t("Double needs room for two stones, and you have less."),
  replacement: t("Replacement needs a rival’s stone next to one of yours."),
  freedom: t("Freedom needs an empty cell, and the board is full."),
};

export class Draft {
  /** @type {string | null} */
  #card = null;
  /** @type {Cell[]} */
  picked = [];

  /** @param {StonesSession} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {string | null} [card] */
  start(card = null) {
    this.#card = card;
    this.picked = [];
  }

  /** The chosen card's move, or else a plain placement, or else a card that can be played. */
  get move() {
    const types = [this.#card, "place", "freedom", "replacement"];
    return types.map((type) => (type ? this.session.legal(type) : undefined)).find(Boolean);
  }

  get isComplete() {
    const { move, picked } = this;
    return Boolean(move) && picked.length === (move?.type === "double" ? 2 : 1);
  }

  /** What to do next, or why there is nothing to do. */
  get prompt() {
    const { move, session } = this;
    if (!move) return whyNotNow(session);
    const card = cardName(move.type);
    if (this.isComplete) return card ? t("Play {card}", { card }) : t("Place stone");
    if (this.picked.length) return t("Double: tap the second cell");
    return session.legal("place")
      ? PROMPTS[move.type]
      : `${t("You must play a card.")} ${PROMPTS[move.type]}`;
  }

  /** The cells to offer now. @returns {Cell[]} */
  get targets() {
    const { move, picked } = this;
    if (move?.type !== "double" || !picked.length) return this.#choices(move);
    const first = move.choices.findIndex((/** @type {Cell} */ cell) => includes([picked[0]], cell));
    return [...move.choices, ...move.opens[first]];
  }

  /**
   * The rules let Replacement be wasted on an empty cell or one's own stone. Those are not offered.
   * @param {Action | undefined} move @returns {Cell[]}
   */
  #choices(move) {
    if (move?.type !== "replacement") return move?.choices ?? [];
    return move.choices.filter((/** @type {Cell} */ cell) => this.#holds(cell) === "rival");
  }

  /** @param {Cell} cell */
  #holds([row, column]) {
    const { view } = this.session;
    const owner = view.state.board[row][column];
    return !owner ? "nothing" : owner === seatOf(view, view.you)?.number ? "own" : "rival";
  }

  /** Null if the card can be played now. @param {string} type */
  whyNotCard(type) {
    const { session } = this;
    const held = seatOf(session.view, session.view.you)?.cards.includes(type);
    if (!held)
      return t("You have used {card}. Each card works once.", { card: cardName(type) ?? type });
    if (!this.move) return whyNotNow(session);
    return this.#choices(session.legal(type)).length ? null : NO_USE[type];
  }

  /** Take up a card, or put it back. @param {string} type */
  tapCard(type) {
    const why = this.whyNotCard(type);
    if (why) return explain(why);
    if (this.move?.type !== type) return this.start(type);
    if (this.session.legal("place")) return this.start();
    return explain(t("No empty cell is next to your stones, so you must play a card."));
  }

  /** @param {Cell} cell */
  tapCell(cell) {
    const { move, picked } = this;
    if (!move) return explain(whyNotNow(this.session));
    if (!includes(this.targets, cell)) return explain(this.#whyNotCell(move.type, cell));
    if (this.isComplete && includes(picked.slice(-1), cell)) return this.play();
    if (move.type !== "double" || !picked.length) this.picked = [cell];
    else this.picked = includes([picked[0]], cell) ? [] : [picked[0], cell];
    return undefined;
  }

  /** @param {string} type @param {Cell} cell */
  #whyNotCell(type, cell) {
    const holds = this.#holds(cell);
    if (holds === "own") return t("That stone is already yours.");
    if (type === "replacement") {
      return holds === "rival"
        ? t("That stone is not next to one of yours.")
        : t("That cell is empty. Replacement takes a rival’s stone.");
    }
    return holds === "rival"
      ? t("That cell is taken.")
      : t("That cell is not next to a stone of yours.");
  }

  play() {
    const { move, picked, session } = this;
    if (!move) return explain(whyNotNow(session));
    if (!this.isComplete) return explain(t("First tap the board where it has a dot."));
    return session.move({ type: move.type, cell: picked[0], second: picked[1] });
  }
}
