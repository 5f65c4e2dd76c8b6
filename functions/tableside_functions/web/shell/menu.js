/** The menu that everyone has: the game's own entries, the host's log and preferences. */
import { prefer, preferences } from "../net/memory.js";
import { openDialog } from "../ui/dialog.js";
import { h, redraw } from "../ui/dom.js";
import { toggle } from "../ui/forms.js";
import { say } from "../ui/message.js";
import { leaveButton } from "./leaving.js";
import { invitation } from "./lobby.js";
import { moveOnButton } from "./vote.js";

/** @param {Session} session @param {GameScreen} screen */
export function openMenu(session, screen) {
  const onTable = location.pathname.startsWith("/table/");
  const invite = () => openDialog("Invite", () => invitation(session));
  openDialog("Menu", () =>
    h(
      "div.menu",
      screen.menu?.(),
      h("button", { onclick: () => openLog(session) }, "Host’s log"),
      session.view.can_join && h("button", { onclick: invite }, "Invite"),
      onTable && "requestFullscreen" in document.body && fullScreenButton(),
      onTable
        ? h("a.button", { href: `/play/${session.id}` }, "Play on this device")
        : h("a.button", { href: `/table/${session.id}` }, "Table screen"),
      h("a.button", { href: "/" }, "Home"),
      moveOnButton(session),
      leaveButton(session, screen, "danger"),
      toggle("Sound", !preferences.muted, (on) => prefer({ muted: !on })),
    ),
  );
}

function fullScreenButton() {
  const onclick = () => document.documentElement.requestFullscreen();
  return h("button", { onclick }, "Full screen");
}

/** @param {Session} session */
function openLog(session) {
  /** @type {Api["LogEntry"][]} */
  const entries = [];
  let loading = false;
  const time = new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" });

  async function loadMore() {
    loading = true;
    /** @type {Api["Log"]} */
    const page = await session.get(`/log?from=${entries.length + 1}`);
    entries.push(...page.entries);
    loading = page.entries.length === 0;
    redraw();
  }

  openDialog("Host’s log", () => {
    const behind = session.view.log.some((entry) => entry.number > entries.length);
    if (behind && !loading) loadMore();
    return [
      h("p.muted", "Everything the host does is listed here, for everyone to see."),
      h(
        "ol.lines.log",
        entries
          .map(({ number, at_ms, message }) =>
            h("li", { key: number }, h("small", time.format(at_ms)), h("span.grow", say(message))),
          )
          .reverse(),
      ),
      !behind && !entries.length && h("p.empty", "Nothing yet."),
    ];
  });
}
