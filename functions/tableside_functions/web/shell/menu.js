/** The menu that everyone has: the game's own entries, the host's log and preferences. */
import { prefer, preferences } from "../net/memory.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toggle } from "../ui/forms.js";
import { languageList } from "../ui/language.js";
import { t } from "../ui/words.js";
import { leaveButton } from "./leaving.js";
import { guideButton, invitation } from "./lobby.js";
import { fullScreenButton } from "./switches.js";
import { moveOnButton } from "./vote.js";

/** @param {Session} session @param {GameScreen} screen */
export function openMenu(session, screen) {
  const onTable = location.pathname.startsWith("/table/");
  const invite = () => openDialog(t("Invite"), () => invitation(session));
  const showLog = async () => (await session.visit.unlessLeft(import("./log.js"))).openLog(session);
  openDialog(t("Menu"), () =>
    h(
      "div.menu",
      guideButton(session),
      screen.menu?.(),
      h("button", { onclick: showLog }, t("Host’s log")),
      session.view.can_join && h("button", { onclick: invite }, t("Invite")),
      onTable && fullScreenButton(),
      onTable
        ? h("a.button", { href: `/play/${session.id}` }, t("Play on this device"))
        : h("a.button", { href: `/table/${session.id}` }, t("Table screen")),
      session.view.club_id &&
        h("a.button", { href: `/club/${session.view.club_id}` }, t("The club")),
      h("a.button", { href: "/" }, t("Home")),
      moveOnButton(session),
      leaveButton(session, screen, "danger"),
      toggle(t("Sound"), !preferences.muted, (on) => prefer({ muted: !on })),
      languageList(),
    ),
  );
}
