/** A player gives up their seat. */
import { closeAllDialogs, confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/words.js";

/**
 * Where `leave` is in `legal` instead, it is a part of play, and the game's own screen offers it.
 * @param {Session} session @param {GameScreen} screen @param {string} look
 */
export function leaveButton(session, screen, look) {
  const leave = session.alsoLegal("leave");
  const { you } = session.view;
  if (!leave || !you) return null;
  const detail = () =>
    session.view.status === "waiting"
      ? t("You give up your seat, and can still watch.")
      : (screen.leavingNote?.(you) ?? t("You can still watch."));
  const onclick = async () => {
    if (!(await confirm(t("Leave the game?"), detail, tc("verb", "Leave")))) return;
    await session.act(leave);
    closeAllDialogs();
  };
  return h("button", { class: look, onclick }, t("Leave the game"));
}
