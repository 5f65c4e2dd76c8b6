/** Correcting a stack, and the corrections that wait for the hand to end. */
import { Refusal } from "../../net/api.js";
import { offerFor } from "../../net/choices.js";
import { closeAllDialogs, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, form, select, tabs, typed } from "../../ui/forms.js";
import { t, tc } from "../../ui/words.js";
import { cancelHand } from "./host-actions.js";
import { tellCorrection } from "./news.js";
import { entryFor } from "./scene.js";
import { readChips, unitsOf } from "./units.js";

/** @type {[number, string][]} */
const WAYS = [
  [1, t("Add chips")],
  [-1, t("Take chips away")],
];

/** @param {HoldemSession} session @param {string} player_id */
export function openCorrection(session, player_id) {
  const offer = offerFor(session, "correct_stack", player_id);
  if (!offer) return;
  const units = unitsOf(session.view);
  const bearers = bearerChoices(session, offer, player_id);
  let sign = 1;
  /** @type {string | null} */
  let borne_by = null;
  const correct = async (/** @type {FormData} */ data) => {
    const chips = sign * readChips(units, typed(data, "chips"));
    if (!chips) throw new Refusal(t("A correction of nothing changes nothing."));
    if (offer.bearer_required && !borne_by) {
      throw new Refusal(t("Chips are money here, so say who bears this."));
    }
    const earlier = waitingOn(session).length;
    await session.hostAct({ type: "correct_stack", player_id, chips, borne_by });
    closeAllDialogs();
    if (waitingOn(session).length > earlier) openWaiting(session);
  };
  openDialog(t("{name}’s stack", { name: session.nameOf(player_id) }), () => {
    const stack = entryFor(session.view.state.seats, player_id)?.stack ?? 0;
    const touching = waitingOn(session).filter((each) =>
      [each.player_id, each.borne_by].includes(player_id),
    );
    return form(
      t("Correct it"),
      correct,
      h("p.price", t("Now {stack}", { stack: units.exact(stack) })),
      touching.map((each) =>
        h(
          "p.advice",
          t("Already waiting: {correction}", { correction: tellCorrection(session, each) }),
        ),
      ),
      tabs(tc("noun", "Change"), WAYS, sign, (chosen) => (sign = chosen)),
      field(units.label, { name: "chips", inputmode: units.inputmode }),
      select(
        sign > 0 ? t("They come from") : t("They go to"),
        bearers,
        borne_by,
        (id) => (borne_by = id),
      ),
      h("p.muted", t("For a player in a hand, it takes effect when the hand ends.")),
    );
  });
}

/**
 * @param {HoldemSession} session @param {Action} offer @param {string} player_id
 * @returns {[string | null, string][]}
 */
function bearerChoices(session, { bearers, bearer_required }, player_id) {
  /** @param {string} id */
  const label = (id) =>
    id === player_id
      ? t("{name}, in the ledger", { name: session.nameOf(id) })
      : session.nameOf(id);
  return [
    [null, bearer_required ? t("Choose…") : t("Nobody: the chips in play change")],
    ...bearers
      .filter((/** @type {string} */ id) => bearer_required || id !== player_id)
      .map((/** @type {string} */ id) => [id, label(id)]),
  ];
}

/**
 * A host who plays hears of their own action in the host's view first.
 * @param {HoldemSession} session
 */
function waitingOn(session) {
  return /** @type {HoldemView} */ (session.hostTableView ?? session.view).state.corrections;
}

/** Anyone can read this sheet; the host also gets its buttons. @param {HoldemSession} session */
export function openWaiting(session) {
  /** @param {Correction} correction */
  const line = (correction) => {
    const text = tellCorrection(session, correction);
    const onclick = () => session.hostAct({ type: "withdraw_correction", ...correction });
    return h(
      "li",
      h("span.grow", text),
      session.hostLegal("withdraw_correction") &&
        h(
          "button.small",
          { onclick, "aria-label": t("Withdraw {correction}", { correction: text }) },
          t("Withdraw"),
        ),
    );
  };
  openDialog(t("Waiting corrections"), () => {
    const waiting = waitingOn(session);
    if (!waiting.length) return h("p.empty", t("No correction is waiting."));
    return [
      h("p.muted", t("The stacks change when this hand ends.")),
      h("ul.lines.wrapping", waiting.map(line)),
      session.hostLegal("cancel_hand") && [
        h("button", { onclick: () => cancelHand(session) }, t("Cancel the hand and apply now")),
        h("button.primary", { onclick: closeAllDialogs }, t("Wait for the hand to end")),
      ],
    ];
  });
}
