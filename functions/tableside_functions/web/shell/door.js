/** The host decides who can join: anyone with the code, those approved, or nobody. */
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @param {Session} session */
export function doorButton(session) {
  const onclick = () => openDialog("Who can join", () => [lock(session), approval(session)]);
  return session.hostLegal("require_approval") && h("button", { onclick }, "Who can join");
}

/** @param {Session} session */
function lock(session) {
  const action = session.hostLegal("lock") ?? session.hostLegal("unlock");
  return action?.type === "unlock"
    ? control(session, action, "The game is locked, so nobody new can join.", "Unlock the game")
    : control(session, action, "The game is not locked.", "Lock the game");
}

/** @param {Session} session */
function approval(session) {
  const action = session.hostLegal("require_approval");
  return action?.on
    ? control(
        session,
        action,
        "Nobody needs your approval to join or buy in.",
        "Require my approval",
      )
    : control(session, action, "Each join and purchase waits for you.", "Stop requiring it");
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
