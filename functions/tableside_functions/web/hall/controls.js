/** The few buttons of the clock screen. */
import { invitation } from "../shell/lobby.js";
import { fullScreenButton, soundSwitch } from "../shell/switches.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/words.js";

/** @param {Session} session */
export function buttons(session) {
  const pause = session.hostLegal("pause");
  const invite = () => openDialog(tc("verb", "Invite"), () => invitation(session));
  return [
    pause &&
      h(
        "button.small",
        { key: "pause", onclick: () => session.hostAct(pause) },
        tc("verb", "Pause"),
      ),
    soundSwitch("primary"),
    fullScreenButton("small"),
    session.view.status !== "waiting" && h("button.small", { onclick: invite }, t("QR code")),
    h(
      "a.button.small",
      { href: `/play/${session.id}` },
      session.isHost ? tc("button for the host’s controls", "Host") : t("Players"),
    ),
  ];
}
