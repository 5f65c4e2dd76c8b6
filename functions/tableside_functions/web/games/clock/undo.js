/** The button that takes back the last thing that the host recorded. */
import { h } from "../../ui/dom.js";
import { say } from "../../ui/message.js";
import { t } from "../../ui/words.js";

/** @param {ClockSession} session @param {Api["MessageJson"]} what */
export function undoLabel(session, what) {
  // Translators: {what} names what the host recorded, such as a knockout. A colon may come before it.
  return t("Undo {what}", { what: say(what, session.view) });
}

/** @param {ClockSession} session */
export function undoButton(session) {
  const undo = session.hostLegal("undo");
  const label = undo && undoLabel(session, undo.what);
  const onclick = () => session.hostAct({ type: "undo" });
  return undo && h("button.undo", { onclick }, h("span", label));
}
