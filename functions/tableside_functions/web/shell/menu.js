/** The menu that everyone has: the game's own entries, the host's log and preferences. */
import { prefer, preferences } from "../net/memory.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toggle } from "../ui/forms.js";
import { languageList } from "../ui/language.js";
import { longWaits } from "../ui/text.js";
import { t } from "../ui/words.js";
import { turnParts } from "./banners.js";
import { leaveButton } from "./leaving.js";
import { guideButton, invitation } from "./lobby.js";
import { ownLinkButton } from "./own-link.js";
import { fullScreenButton } from "./switches.js";
import { callButton } from "./video-call.js";
import { moveOnButton } from "./vote.js";

/** @param {Session} session @param {GameScreen} screen */
export function openMenu(session, screen) {
  const onTable = location.pathname.startsWith("/table/");
  const invite = () => openDialog(t("Invite"), () => invitation(session));
  const showLog = async () => (await session.visit.unlessLeft(import("./log.js"))).openLog(session);
  openDialog(t("Menu"), () => [
    deadlineNote(session),
    h(
      "div.menu",
      callButton(session),
      guideButton(session),
      ownLinkButton(session),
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
      !onTable && turnParts(session.visit)?.menuEntries(session),
      moveOnButton(session),
      leaveButton(session, screen, "danger"),
      toggle(t("Sound"), !preferences.muted, (on) => prefer({ muted: !on })),
      languageList(),
    ),
  ]);
}

/** The screen gives only roughly how long is left. @param {Session} session */
function deadlineNote(session) {
  const { over_days, deadline_ms, to_act } = session.view;
  const when = over_days && deadline_ms && longWaits(session.visit)?.dayAndTime(deadline_ms);
  if (!when) return null;
  return h(
    "p.muted",
    session.myTurn
      ? t("Your deadline: {when}", { when })
      : t("{name}’s deadline: {when}", { name: session.shortName(to_act), when }),
  );
}
