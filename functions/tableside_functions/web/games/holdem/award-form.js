/** The winners that the host has named so far: of each pot, or of each of its boards and halves. */
import { Refusal } from "../../net/api.js";
import { h } from "../../ui/dom.js";
import { list } from "../../ui/text.js";
import { unitsOf } from "./units.js";

/**
 * @typedef {object} Prize One part of one pot.
 * @property {number} pot @property {number} part
 * @property {Set<string>} winners
 * @property {boolean} noLow
 */

const BOARDS = ["first board", "second board"];

/** @param {string} text */
const capitalised = (text) => text.replace(/^./, (letter) => letter.toUpperCase());
/** @param {number} pot */
const potName = (pot) => (pot ? `side pot ${pot}` : "main pot");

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
    if (open && this.parts.length === 1) throw new Refusal("Choose a winner for each pot.");
    if (open) {
      const otherwise = this.#isLow(open) ? ", or “No low”" : "";
      throw new Refusal(`${capitalised(this.#name(open))}: choose a winner${otherwise}.`);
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
        return [`${capitalised(this.#name(prize))}: ${names || "no low"}.`, h("br")];
      }
      const verb = prize.winners.size > 1 ? "split" : "wins";
      return `${names} ${verb} ${exact(this.pots[prize.pot].amount)}. `;
    });
  }

  render() {
    const { exact } = unitsOf(this.session.view);
    return this.prizes.map((ofPot, pot) => {
      const title = `${capitalised(potName(pot))}: ${exact(this.pots[pot].amount)}`;
      if (ofPot.length === 1) return [h("h3", title), this.#choices(ofPot[0], title)];
      return [
        h("h3", title),
        ofPot.map((prize) => [
          h("b", capitalised(this.#partName(prize))),
          this.#choices(prize, capitalised(this.#name(prize))),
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
      this.#isLow(prize) && choice("No low", prize.noLow, () => this.#nobodyHasLow(prize)),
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

  /** "second board, low". @param {Prize} prize */
  #partName({ part }) {
    const { board, half } = this.parts[part];
    const hasBoards = this.parts.some((other) => other.board !== board);
    const hasHalves = this.parts.some((other) => other.half !== half);
    return [hasBoards && BOARDS[board - 1], hasHalves && half].filter(Boolean).join(", ");
  }

  /** @param {Prize} prize */
  #name(prize) {
    const part = this.#partName(prize);
    return this.pots.length > 1 ? `${potName(prize.pot)}, ${part}` : part;
  }
}
