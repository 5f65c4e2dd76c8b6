/** A move chosen before the player's turn. Check/fold holds at any price, and a call at one only. */
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { t } from "../../ui/words.js";
import { betting } from "./betting.js";
import { unitsOf } from "./units.js";

/** What a choice depends on besides the price, as text to compare. @param {HoldemView} view */
function situationIn(view) {
  const { seat } = betting(view);
  const { table, hand_number, street, game } = view.state;
  // The log is included so that any act of the host, such as a new deal, cancels the choice.
  return JSON.stringify([table, hand_number, street, game.asking, seat.status, seat.bet, view.log]);
}

export class ChoiceAhead {
  /** @type {{type: "check_fold" | "call", situation: string, owed: number} | null} */
  #chosen = null;

  /**
   * The move to play now, if the player's turn has come.
   * @param {HoldemSession} session @param {HoldemView | null} previous
   */
  takeIfDue(session, previous) {
    const chosen = this.#chosen;
    if (!chosen) return null;
    const { view } = session;
    const repriced = betting(view).owed !== chosen.owed;
    if (chosen.situation !== situationIn(view)) {
      this.#chosen = null;
      const { street, you_will_act } = view.state;
      if (you_will_act && street === previous?.state.street) {
        toast(t("Your choice ahead was cancelled."));
      }
    } else if (repriced && chosen.type === "call") {
      this.#chosen = null;
      toast(t("The bet has changed, so choose again."));
    } else if (session.myTurn) {
      this.#chosen = null;
      if (repriced) toast(t("The bet went up, so Check/fold folds for you."));
      return session.legal("check") ?? session.legal(chosen.type === "call" ? "call" : "fold");
    }
    return null;
  }

  /** @param {HoldemView} view */
  buttons(view) {
    const { seat, owed } = betting(view);
    const { street, you_will_act } = view.state;
    /** @param {"check_fold" | "call"} type @param {string} label */
    const choice = (type, label) => {
      const chosen = this.#chosen?.type === type;
      const onclick = () =>
        (this.#chosen = chosen ? null : { type, situation: situationIn(view), owed });
      return h("button.small", { "aria-pressed": chosen, onclick }, label);
    };
    if (!you_will_act || seat.sitting_out) return street && h("div.ahead");
    return h(
      "div.ahead",
      { role: "group", "aria-label": t("Choose ahead") },
      choice("check_fold", t("Check/fold")),
      // Going all in always asks once more, so it cannot be chosen ahead.
      owed > 0 &&
        owed < seat.stack &&
        choice("call", t("Call {amount} ahead", { amount: unitsOf(view).exact(owed) })),
    );
  }
}
