/** The winners that the host has named so far: of each pot, or of each of its boards and halves. */
import { Refusal } from "../../net/api.js";
import { h } from "../../ui/dom.js";
import { list } from "../../ui/text.js";
import { COMMA, t, tc } from "../../ui/words.js";
import { unitsOf } from "./units.js";

/**
 * @typedef {object} Prize One part of one pot.
 * @property {number} pot @property {number} part
 * @property {Set<string>} winners
 * @property {boolean} noLow
 */

/** Each name is written as it starts a heading, and as it follows a comma. */
const BOARDS = [
  [t("First board"), t("first board")],
  [t("Second board"), t("second board")],
];
const HALVES = {
  high: [tc("half of a pot", "High"), tc("half of a pot", "high")],
  low: [tc("half of a pot", "Low"), tc("half of a pot", "low")],
};

/** @param {number} pot */
const potName = (pot) => (pot ? t("Side pot {number}", { number: pot }) : t("Main pot"));

export class AwardForm {
  /** @param {HoldemSession} session @param {Action} offer */
  constructor(session, offer) {
    this.session = session;
    /** @type {Api["PotView"][]} */
    this.pots = offer.pots;
    /** @type {{board: number, half: "high" | "low"}[]} */
    this.parts = offer.parts;
    /** @type {Prize[][]} By pot, then by part. */
    this.prizes = this.pots.map(({ eligible }, pot) =>
      this.parts.map((_, part) => {
        const winners = new Set(eligible.length === 1 ? eligible : []);
        return { pot, part, winners, noLow: false };
      }),
    );
  }

  /** The fields of the `award` action. */
  read() {
    const open = this.prizes.flat().find(({ winners, noLow }) => !winners.size && !noLow);
    if (open && this.parts.length === 1) throw new Refusal(t("Choose a winner for each pot."));
    if (open) {
      const part = this.#name(open);
      throw new Refusal(
        this.#isLow(open)
          ? t("{part}: choose a winner, or “No low”.", { part })
          : t("{part}: choose a winner.", { part }),
      );
    }
    const [winners, ...other_winners] = this.parts.map((_, part) =>
      this.prizes.map((ofPot) => [...ofPot[part].winners]),
    );
    return { winners, other_winners };
  }

  /** @param {string} id */
  paysAnythingTo(id) {
    return this.prizes.flat().some(({ winners }) => winners.has(id));
  }

  /** A sentence for each prize. */
  inWords() {
    const { exact } = unitsOf(this.session.view);
    return this.prizes.flat().map((prize) => {
      const names = list([...prize.winners].map((id) => this.session.nameOf(id)));
      if (this.parts.length > 1) {
        const part = this.#name(prize);
        return [
          names ? t("{part}: {names}.", { part, names }) : t("{part}: no low.", { part }),
          h("br"),
        ];
      }
      const amount = exact(this.pots[prize.pot].amount);
      return [
        prize.winners.size > 1
          ? t("{names} split {amount}.", { names, amount })
          : t("{name} wins {amount}.", { name: names, amount }),
        " ",
      ];
    });
  }

  render() {
    const { exact } = unitsOf(this.session.view);
    return this.prizes.map((ofPot, pot) => {
      const title = `${potName(pot)}: ${exact(this.pots[pot].amount)}`;
      if (ofPot.length === 1) return [h("h3", title), this.#choices(ofPot[0], title)];
      return [
        h("h3", title),
        ofPot.map((prize) => [
          h("b", this.#partName(prize)),
          this.#choices(prize, this.#name(prize)),
        ]),
      ];
    });
  }

  /** @param {Prize} prize @param {string} label */
  #choices(prize, label) {
    /** @param {Child} text @param {boolean} pressed @param {() => unknown} onclick */
    const choice = (text, pressed, onclick) =>
      h("button", { type: "button", "aria-pressed": pressed, onclick }, text);
    /** @param {string} id */
    const player = (id) =>
      choice(this.session.fittedName(id), prize.winners.has(id), () => {
        prize.noLow = false;
        if (!prize.winners.delete(id)) prize.winners.add(id);
      });
    return h(
      "div.menu",
      { role: "group", "aria-label": label },
      this.#isLow(prize) && choice(t("No low"), prize.noLow, () => this.#nobodyHasLow(prize)),
      this.pots[prize.pot].eligible.map(player),
    );
  }

  /** Whoever is in a later pot is in this one too, so those have no low either. @param {Prize} prize */
  #nobodyHasLow({ pot, part }) {
    for (const ofPot of this.prizes.slice(pot)) {
      ofPot[part].noLow = true;
      ofPot[part].winners.clear();
    }
  }

  /** @param {Prize} prize */
  #isLow({ part }) {
    return this.parts[part].half === "low";
  }

  /** "Second board, low". @param {Prize} prize @param {string[]} before */
  #partName({ part }, ...before) {
    const { board, half } = this.parts[part];
    const hasBoards = this.parts.some((other) => other.board !== board);
    const hasHalves = this.parts.some((other) => other.half !== half);
    const names = [...(hasBoards ? [BOARDS[board - 1]] : []), ...(hasHalves ? [HALVES[half]] : [])];
    return [...before, ...names.map((forms, at) => forms[at || before.length ? 1 : 0])].join(COMMA);
  }

  /** @param {Prize} prize */
  #name(prize) {
    return this.pots.length > 1 ? this.#partName(prize, potName(prize.pot)) : this.#partName(prize);
  }
}
