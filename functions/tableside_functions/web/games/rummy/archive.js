/** The moves of every deal. A view holds only the last few, so the rest are fetched. */
import { Refusal } from "../../net/api.js";
import { redraw } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/** @typedef {Partial<Api["DealHistory"]> & {moves: RummyMove[], problem?: string}} KnownDeal */

/** @param {RummyView} view @returns {RummyPoint} */
export function presentOf({ state }) {
  return { deal: state.deal_number, move: state.moves[state.moves.length - 1]?.number ?? 0 };
}

/** @param {RummyMove[]} moves */
const hasGap = (moves) => moves.some((move, at) => move.number !== at + 1);

export class Archive {
  #session;
  /** @type {Map<number, KnownDeal>} */
  #deals = new Map();
  /** @type {Map<number, Promise<void>>} */
  #fetching = new Map();

  /** @param {RummySession} session */
  constructor(session) {
    this.#session = session;
  }

  /** To be called with each view. */
  follow() {
    const { deal_number, moves } = this.#session.view.state;
    if (!this.#deals.has(deal_number)) this.forgetProblems();
    this.#add(deal_number, { moves });
  }

  /** Let whatever could not be fetched be asked for again. */
  forgetProblems() {
    for (const deal of this.#deals.values()) delete deal.problem;
  }

  /**
   * What is known of a deal now. If that is not all, the page is drawn again when the rest comes.
   * @param {number} number
   * @returns {KnownDeal & {loading: boolean}}
   */
  deal(number) {
    const known = this.#deals.get(number) ?? { moves: [] };
    if (!known.problem && !this.#isWhole(number, known) && !this.#fetching.has(number)) {
      this.#fetching.set(number, this.#fetch(number));
    }
    return { ...known, loading: this.#fetching.has(number) };
  }

  /** The same, once any fetch is over. @param {number} number */
  async loaded(number) {
    while (this.deal(number).loading) await this.#fetching.get(number);
    return this.deal(number);
  }

  /** @param {number} number */
  #hasEnded(number) {
    const { deal_number, sheet } = this.#session.view.state;
    return number < deal_number || sheet.some((line) => line.deal_number === number);
  }

  /** @param {number} number @param {KnownDeal} known */
  #isWhole(number, { moves, melds }) {
    return this.#hasEnded(number) ? Boolean(melds) : !hasGap(moves);
  }

  /** @param {number} number */
  async #fetch(number) {
    const hadEnded = this.#hasEnded(number);
    try {
      const deal = await this.#session.get(`/deals/${number}`);
      // Asking again would not bring back a record that is damaged.
      const problem = hasGap(deal.moves) ? t("Some moves could not be read.") : undefined;
      this.#add(number, { ...(hadEnded && deal), moves: deal.moves, problem });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#add(number, { moves: [], problem: error.message });
    }
    this.#fetching.delete(number);
    redraw();
  }

  /** @param {number} number @param {KnownDeal} more */
  #add(number, more) {
    const known = this.#deals.get(number);
    const all = [...(known?.moves ?? []), ...more.moves];
    const moves = [...new Map(all.map((move) => [move.number, move])).values()];
    moves.sort((a, b) => a.number - b.number);
    this.#deals.set(number, { ...known, ...more, moves });
  }
}
