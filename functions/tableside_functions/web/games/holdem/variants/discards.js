/** Choosing discards by tapping. The cards turn face down again soon after the last tap. */
import { preferences } from "../../../net/memory.js";
import { card, cardLabel } from "../../../ui/cards.js";
import { shotClock } from "../../../ui/clock.js";
import { h, redrawIn } from "../../../ui/dom.js";
import { list } from "../../../ui/text.js";
import { announceBriefly, explain } from "../../../ui/toast.js";
import { t, tc } from "../../../ui/words.js";

/** From the last tap, until the cards turn face down again. */
const SHOWN_MS = 6000;

export class Discards {
  /** @type {{turn?: number, chosen: string[], shownUntil: number}} */
  #kept = { chosen: [], shownUntil: 0 };

  /** @param {HoldemSession} session */
  constructor(session) {
    this.session = session;
  }

  get areDue() {
    return this.session.myTurn && Boolean(this.session.legal("discard"));
  }

  /** Of this turn only. */
  get #draft() {
    const { turn } = this.session.view;
    if (this.#kept.turn !== turn) this.#kept = { turn, chosen: [], shownUntil: 0 };
    return this.#kept;
  }

  get #isFaceUp() {
    const leftMs = this.#draft.shownUntil - performance.now();
    if (leftMs > 0) redrawIn(leftMs);
    return preferences.faceUp || leftMs > 0;
  }

  /** It takes the place of the player's own seat. @param {Scene} scene @param {SceneSeat} seat */
  picker({ own }, seat) {
    const { cards = [], held = "" } = own ?? {};
    const [{ chosen }, faceUp] = [this.#draft, this.#isFaceUp];
    const hint = this.session.legal("discard")?.min
      ? t("Tap to look, then tap the one to discard")
      : t("Tap to look, then tap any to discard");
    return h(
      "div.discards",
      { "data-seat": seat.id, role: "group", "aria-label": t("Your cards") },
      h(
        "div.picker",
        cards.map((name, index) =>
          h(
            "button",
            {
              key: index,
              "aria-label": faceUp
                ? cardLabel(name)
                : t("Card {number}, face down", { number: index + 1 }),
              "aria-pressed": chosen.includes(name),
              // Judged as drawn, so that a tap on a card's back never chooses it.
              onclick: () => (faceUp ? this.#toggle(name) : this.#look(cards, held)),
            },
            card(faceUp ? name : null),
          ),
        ),
      ),
      h("p.holding.in-full", faceUp ? held : hint),
    );
  }

  /** @param {string[]} cards @param {string} held */
  #look(cards, held) {
    this.#draft.shownUntil = performance.now() + SHOWN_MS;
    announceBriefly(`${list(cards.map(cardLabel))}. ${held}`);
  }

  /** @param {string} name */
  #toggle(name) {
    const draft = this.#draft;
    const others = draft.chosen.filter((other) => other !== name);
    const most = this.session.legal("discard")?.max;
    // Where only one can go, a tap on another changes the choice.
    draft.chosen = others.length < draft.chosen.length ? others : [...others, name].slice(-most);
    draft.shownUntil = performance.now() + SHOWN_MS;
  }

  /** @param {Action} discard The entry in `legal`. */
  buttons({ min }) {
    const { session } = this;
    const draft = this.#draft;
    const count = draft.chosen.length;
    const onclick = () => {
      if (count < min) return explain(t("Tap the card that you want to discard."));
      draft.shownUntil = 0;
      return session.move({ type: "discard", cards: draft.chosen });
    };
    const clear = () => (count ? (draft.chosen = []) : explain(t("No card is chosen yet.")));
    const label = min
      ? count
        ? t("Discard it")
        : t("Discard one")
      : count
        ? tc("swap cards", "Draw {count}", { count })
        : t("Stand pat");
    return [
      h(
        "p.prompt",
        min ? `${t("Discard one card")} ` : `${t("Your turn to draw")} `,
        shotClock(session),
      ),
      h(
        "div.moves",
        h("button", { class: { unready: !count }, onclick: clear }, tc("verb", "Clear")),
        h(
          "button.primary.wide",
          { class: { unready: count < min }, onclick, "aria-busy": session.busy },
          label,
        ),
      ),
    ];
  }
}
