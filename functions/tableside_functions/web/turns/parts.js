/** What the shell draws of notifications and nudges. */
import { knownGame, rememberGame } from "../net/memory.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { giveUpSeat, listenerOf } from "./listening.js";
import { nudgeButton } from "./nudge.js";
import { openNotifications } from "./sheet.js";
import { installWorker, isBlocked, isOn } from "./subscription.js";

export { giveUpSeat, nudgeButton, openNotifications };

/** @param {Session} session */
export const keepUp = (session) => listenerOf(session).keepUp();

/** So that notifications come in the language that has just been chosen. */
export function followLanguage() {
  if (isOn()) installWorker().catch(() => {});
}

/** @param {Session} session */
function hasSeat({ seatView }) {
  return Boolean(seatView?.you) && !seatView?.standing && seatView?.status !== "finished";
}

/** @param {Session} session */
export function menuEntries(session) {
  const onclick = () => openNotifications(session);
  return [
    nudgeButton(session),
    hasSeat(session) && h("button.notifications", { onclick }, t("Notifications")),
  ];
}

/** For a game whose turns are long. It takes no room on the player's own turn. @param {Session} session */
export function slowGameBanner(session) {
  const { id, view } = session;
  if (!hasSeat(session) || session.myTurn || view.status !== "playing") return null;
  if (isSecureContext && !isOn() && !isBlocked() && !knownGame(id).offeredNotifications) {
    const dismiss = () => rememberGame(id, { offeredNotifications: true });
    const accept = () => openNotifications(session).then(dismiss);
    return h(
      "p.banner.aside",
      { key: "offer" },
      h("button.small", { onclick: accept }, t("Notify me of my turns")),
      h("button.small.quiet", { onclick: dismiss }, t("Not now")),
    );
  }
  const nudge = nudgeButton(session, "small");
  const waiting = t("Waiting for {name}", { name: session.shortName(view.to_act) });
  return nudge && h("p.banner.aside.spare", { key: "waiting" }, h("span", waiting), nudge);
}
