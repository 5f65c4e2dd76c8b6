/** The host decides who can join: anyone with the code, those approved, or nobody. */
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @param {Session} session */
export function doorButton(session) {
  const onclick = () => openDialog(t("Who can join"), () => [lock(session), approval(session)]);
  return session.hostLegal("require_approval") && h("button", { onclick }, t("Who can join"));
}

/** @param {Session} session */
function lock(session) {
  const action = session.hostLegal("lock") ?? session.hostLegal("unlock");
  return action?.type === "unlock"
    ? control(
        session,
        action,
        t("The game is locked, so nobody new can join."),
        t("Unlock the game"),
      )
    : control(session, action, t("The game is not locked."), t("Lock the game"));
}

/** @param {Session} session */
function approval(session) {
  const action = session.hostLegal("require_approval");
  return action?.on
    ? control(
        session,
        action,
        t("Nobody needs your approval to join or buy in."),
        t("Require my approval"),
      )
    : control(session, action, t("Each join and purchase waits for you."), t("Stop requiring it"));
}

/**
 * @param {Session} session @param {Action | undefined} action
 * @param {string} present How things stand. @param {string} label
 */
function control(session, action, present, label) {
  return (
    action && [h("p", present), h("button", { onclick: () => session.hostAct(action) }, label)]
  );
}
