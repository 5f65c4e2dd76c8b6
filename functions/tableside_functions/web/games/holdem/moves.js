/** The buttons for folding, checking, calling and raising. */
import { shotClock } from "../../ui/clock.js";
import { h } from "../../ui/dom.js";
import { onDemand } from "../../ui/on-demand.js";
import { explain } from "../../ui/toast.js";
import { t, tc } from "../../ui/words.js";
import { ChoiceAhead } from "./ahead.js";
import { betting } from "./betting.js";
import { unitsOf } from "./units.js";

/** @typedef {{question: string, label: string, action: Action}} Doubt A move to be confirmed. */

/**
 * What the player has half done on this turn.
 * @returns {{raising: boolean, size: TypedAmount, doubt: Doubt | null}}
 */
const emptyDraft = () => ({ raising: false, size: { text: null }, doubt: null });

/** For a tap where the moves would be. @param {HoldemView} view */
function whyNoMove(view) {
  const { status } = betting(view).seat;
  if (view.status === "paused") return t("Nobody can move while the game is paused.");
  if (!view.to_act) return t("There is no betting just now.");
  if (status === "folded") return t("You have folded, so you have no move until the next hand.");
  // They may still have to draw, to discard, or to say whether to run it twice.
  if (status === "all_in")
    return t("You are all in, so you have no more bets to make in this hand.");
  return status === "playing" ? t("It is not your turn yet.") : t("You are not in this hand.");
}

export class MoveControls {
  #draft = emptyDraft();
  #ahead = new ChoiceAhead();
  #raise;

  /** @param {HoldemSession} session */
  constructor(session) {
    this.session = session;
    this.#raise = onDemand(session.visit, () => import("./raise.js"));
  }

  /** @param {HoldemView | null} previous */
  follow(previous) {
    if (this.session.view.turn !== previous?.turn) this.#draft = emptyDraft();
    // Left out of the first load, but fetched as play goes on, so that a tap seldom waits for it.
    if (previous?.state.street) this.#raise();
    const move = this.#ahead.takeIfDue(this.session, previous);
    if (move) this.session.move(move);
  }

  /** Whether the raise panel is open. */
  get raising() {
    return this.session.myTurn && this.#draft.raising;
  }

  /** @param {Child} status What to say when it is not the player's turn. */
  render(status) {
    const { myTurn, view } = this.session;
    // Choices made ahead sit above the moves' row, so a late tap on one cannot land on a move.
    if (!myTurn) {
      const onclick = () => explain(whyNoMove(view));
      return [this.#ahead.buttons(view), h("p.status", { onclick }, h("span", status))];
    }
    return this.#draft.doubt ? this.#askAgain(this.#draft.doubt) : this.#moves();
  }

  /** Of the call, of a raise that has yet to be sized, and of one that has only one size. */
  labels() {
    const verb = this.session.view.state.high_bet
      ? tc("poker move", "Raise")
      : tc("poker move", "Bet");
    return [tc("poker move", "Call"), verb, verb];
  }

  #moves() {
    const { session } = this;
    const draft = this.#draft;
    const { seat, pot } = betting(session.view);
    const [fold, check, raise] = ["fold", "check", "raise"].map((type) => session.legal(type));
    const call = session.legal("call") ?? session.legal("bring_in");
    const [callLabel, verb, wholeRaise] = this.labels();
    const units = unitsOf(session.view);
    const allIn = seat.stack + seat.bet;

    /** @param {Action} action */
    const play = (action) => {
      if (action.type === "fold" && check) {
        draft.doubt = { action, question: t("You can check for free."), label: t("Fold anyway") };
      } else if (action.amount === seat.stack || action.to === allIn) {
        const question = t("That is all your {chips}.", { chips: units.named(seat.stack) });
        draft.doubt = { action, question, label: t("Go all in") };
      } else {
        return session.move(action);
      }
    };

    const panel = draft.raising && this.#raise();
    if (panel && raise) {
      return panel.raisePanel({
        raise,
        units,
        size: draft.size,
        verb,
        isBet: !session.view.state.high_bet,
        limit: session.view.state.limit,
        allIn,
        called: seat.bet + (call?.amount ?? 0),
        pot: pot + (call?.amount ?? 0),
        chip: session.view.state.small_blind,
        clock: shotClock(session),
        back: () => (draft.raising = false),
        send: (to) => play({ type: "raise", to }),
      });
    }

    /**
     * @param {string} kind @param {() => unknown} onclick @param {string} label
     * @param {string} [amount]
     */
    const button = (kind, onclick, label, amount) =>
      h(
        "button",
        { key: kind, class: kind, onclick, "aria-busy": session.busy },
        label,
        amount && [" ", h("small", amount)],
      );
    return [
      h("p.prompt", `${t("Your turn")} `, shotClock(session)),
      h(
        "div.moves",
        fold && button("fold", () => play(fold), tc("poker move", "Fold")),
        check && button("call", () => play(check), tc("poker move", "Check")),
        call && button("call", () => play(call), callLabel, units.exact(call.amount)),
        raise &&
          (raise.min === raise.max
            ? button(
                "primary",
                () => play(raise),
                raise.min === allIn ? t("All in") : wholeRaise,
                units.exact(raise.min),
              )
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
      h(
        "button.primary",
        { onclick: () => session.move(action), "aria-busy": session.busy },
        label,
      ),
      h("button", { onclick: () => (this.#draft.doubt = null), onmount }, t("Go back")),
    );
  }
}
