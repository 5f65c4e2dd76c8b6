/** What the host's sheets share. */
import { Refusal } from "../../net/api.js";
import { closeAllDialogs, confirm } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/** @param {HoldemSession} session @param {Action} action @param {number} [turn] */
export const perform = (session, action, turn) =>
  session.hostAct(action, turn).then(closeAllDialogs);

/**
 * Likewise, for a ruling about the table on the screen, which must be named if there are several.
 * @param {HoldemSession} session @param {Action} action @param {number} [turn]
 */
export function rule(session, action, turn) {
  const { table } = session.view.state;
  return perform(session, table ? { ...action, table } : action, turn);
}

/** @param {unknown} offered @param {string} label @param {() => unknown} onclick */
export const tool = (offered, label, onclick) =>
  Boolean(offered) && h("button", { key: label, onclick }, label);

/** @param {HoldemSession} session */
export async function cancelHand(session) {
  const { hand_number, corrections } = session.view.state;
  const terms = corrections.length
    ? t(
        "Every bet goes back, the waiting corrections are made, and the hand is dealt afresh with the same button.",
      )
    : t("Every bet goes back, and the hand is dealt afresh with the same button.");
  if (!(await confirm(t("Cancel this hand?"), terms, t("Deal again")))) return;
  if (session.view.state.hand_number !== hand_number) throw new Refusal(t("That hand has ended."));
  await rule(session, { type: "cancel_hand" }, session.view.turn);
}
