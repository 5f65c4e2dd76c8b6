/** The buttons for folding, checking, calling and raising. */
import { h, redrawIn } from "../../ui/dom.js";
import { shotClock } from "../../ui/text.js";
import { ChoiceAhead } from "./ahead.js";
import { betting } from "./betting.js";
import { raisePanel } from "./raise.js";
import { unitsOf } from "./units.js";

const DOUBLE_TAP_MS = 350;

/** @typedef {{question: string, label: string, action: Action}} Doubt A move to be confirmed. */

/**
 * What the player has half done on this turn.
 * @returns {{raising: boolean, size: TypedAmount, doubt: Doubt | null}}
 */
const emptyDraft = () => ({ raising: false, size: { text: null }, doubt: null });

export class MoveControls {
  #draft = emptyDraft();
  #ahead = new ChoiceAhead();
  #movedAt = -Infinity;

  /** @param {HoldemSession} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {HoldemView | null} previous */
  follow(previous) {
    if (this.session.view.turn !== previous?.turn) this.#draft = emptyDraft();
    const move = this.#ahead.takeIfDue(this.session, previous);
    if (move) this.#send(move);
  }

  /** @param {Child} status What to say when it is not the player's turn. */
  render(status) {
    const { myTurn, view } = this.session;
    // Choices made ahead sit above the moves' row, so a late tap on one cannot land on a move.
    if (!myTurn) return [this.#ahead.buttons(view), h("p.status", h("span", status))];
    return this.#draft.doubt ? this.#askAgain(this.#draft.doubt) : this.#moves();
  }

  /** @param {Action} action */
  #send(action) {
    this.#movedAt = performance.now();
    return this.session.move(action);
  }

  #moves() {
    const { session } = this;
    const draft = this.#draft;
    const { seat, pot } = betting(session.view);
    const [fold, check, call, raise] = ["fold", "check", "call", "raise"].map((type) =>
      session.legal(type),
    );
    const verb = session.view.state.high_bet ? "Raise" : "Bet";
    const units = unitsOf(session.view);
    const allIn = seat.stack + seat.bet;

    /** @param {Action} action */
    const play = (action) => {
      if (action.type === "fold" && check) {
        draft.doubt = { action, question: "You can check for free.", label: "Fold anyway" };
      } else if (action.amount === seat.stack || action.to === allIn) {
        const question = `That is all your ${units.named(seat.stack)}.`;
        draft.doubt = { action, question, label: "Go all in" };
      } else {
        return this.#send(action);
      }
    };

    if (draft.raising && raise) {
      return raisePanel({
        raise,
        units,
        size: draft.size,
        verb,
        allIn,
        called: seat.bet + (call?.amount ?? 0),
        pot: pot + (call?.amount ?? 0),
        chip: session.view.state.small_blind,
        clock: shotClock(session),
        back: () => (draft.raising = false),
        send: (to) => play({ type: "raise", to }),
      });
    }

    // A player can have two turns in a row. Disable the buttons briefly after a move, so that a
    // double tap does not play both.
    const guardMs = this.#movedAt + DOUBLE_TAP_MS - performance.now();
    if (guardMs > 0) redrawIn(guardMs);

    /**
     * @param {string} kind @param {() => unknown} onclick @param {string} label
     * @param {string} [amount]
     */
    const button = (kind, onclick, label, amount) =>
      h(
        "button",
        { key: kind, class: kind, onclick, disabled: guardMs > 0, "aria-busy": session.busy },
        label,
        amount && [" ", h("small", amount)],
      );
    return [
      h("p.prompt", "Your turn ", shotClock(session)),
      h(
        "div.moves",
        fold && button("fold", () => play(fold), "Fold"),
        check && button("call", () => play(check), "Check"),
        call && button("call", () => play(call), "Call", units.exact(call.amount)),
        raise &&
          (raise.min === allIn
            ? button("primary", () => play(raise), "All in", units.exact(allIn))
            : button("primary", () => (draft.raising = true), verb, `${units.exact(raise.min)}+`)),
      ),
    ];
  }

  /**
   * "Go back" takes the place of the button just tapped, so a double tap commits nothing.
   * @param {Doubt} doubt
   */
  #askAgain({ question, label, action }) {
    const { session } = this;
    const onmount = (/** @type {HTMLElement} */ element) => element.focus();
    return h(
      "div.doubt",
      { role: "alertdialog", "aria-label": question },
      h("p.prompt", question, " ", shotClock(session)),
      h("button.primary", { onclick: () => this.#send(action), "aria-busy": session.busy }, label),
      h("button", { onclick: () => (this.#draft.doubt = null), onmount }, "Go back"),
    );
  }
}
