/** Turning notifications on and off, or what must be done before this device can have them. */
import { ownLinkButton } from "../shell/own-link.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { listenerOf } from "./listening.js";
import { canNotify, isBlocked, isOn } from "./subscription.js";

/** Only Apple's phones and tablets have this, and it is true in an app on the home screen. */
const isInAppleBrowser = () =>
  "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

/** @param {Session} session */
export function openNotifications(session) {
  const listener = listenerOf(session);
  let busy = false;
  /** @param {() => Promise<void>} change */
  const changing = (change) => async () => {
    if (busy) return;
    busy = true;
    await change().finally(() => (busy = false));
  };
  const turnOn = changing(() => listener.turnOn());
  const turnOff = changing(() => listener.turnOff());

  const choice = () => [
    h(
      "p",
      t(
        "Be told when a turn is waiting for you, when a game begins, and when you move to another table. A turn of an hour or more also has a reminder.",
      ),
    ),
    listener.problem
      ? h("p.problem", { role: "alert" }, listener.problem)
      : isOn() &&
        h(
          "p.notifications-on",
          { role: "status" },
          h("b", t("Notifications are on, for all your games on this device.")),
        ),
    (!isOn() || listener.problem) &&
      h(
        "button.primary",
        { key: "on", onclick: turnOn, "aria-busy": busy },
        t("Turn on notifications"),
      ),
    isOn() &&
      h("button", { key: "off", onclick: turnOff, "aria-busy": busy }, t("Turn off notifications")),
  ];
  return openDialog(t("Notifications"), () => h("div.stack", obstacle(session) ?? choice()));
}

/** @param {Session} session @returns {Child} */
function obstacle(session) {
  const nudging = h("p.muted", t("The others can still remind you, with Nudge in their menu."));
  if (!isSecureContext) {
    return [
      h("p", t("Notifications need an address that begins with https, and this one does not.")),
      nudging,
    ];
  }
  if (isBlocked()) {
    return h(
      "p",
      t(
        "Notifications from this site are blocked. Allow them in the settings of this browser or device, then come back.",
      ),
    );
  }
  if (canNotify()) return null;
  if (isInAppleBrowser()) return homeScreenSteps(session);
  return [h("p", t("This browser cannot show notifications.")), nudging];
}

/** The app there has a storage of its own, with none of this browser's seats. @param {Session} session */
function homeScreenSteps(session) {
  return [
    h(
      "p",
      t(
        "An iPhone or iPad notifies you only from the Home Screen, and needs iOS 16.4 or later. Your seat stays here too.",
      ),
    ),
    h("p", t("1. Copy your own link, which opens your seat.")),
    ownLinkButton(session, "primary"),
    // Translators: use the names that Safari gives these two commands.
    h("p", t("2. Tap the browser’s Share button, then “Add to Home Screen”.")),
    h(
      "p",
      t(
        "3. Open tableside from there, paste the link under “Join a game”, and turn notifications on in the menu.",
      ),
    ),
  ];
}
