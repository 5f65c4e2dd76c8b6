/** The lines under the title bar that every device shows: the connection, a pause and a vote. */
import { h, redrawIn } from "../ui/dom.js";
import { seldomDrawn } from "../ui/on-demand.js";
import { t } from "../ui/words.js";

const voting = seldomDrawn(() => import("./vote.js"));
export const turnParts = seldomDrawn(() => import("../turns/parts.js"));

/** Until a wait is this long, the vote is offered only in the menu. */
const LONG_TURN_MS = 120_000;
const LONG_PAUSE_MS = 15 * 60_000;

const PAUSE_REASONS = {
  host: t("Paused by the host"),
  idle: t("Paused: nobody has played for a while"),
  late: t("Paused: the server was asleep"),
};

/** @param {Session} session @param {Child} [own] The game's. */
export function banners(session, own) {
  const { visit, view } = session;
  const { pause, vote } = view;
  const [resume, hostResume] = [session.legal("resume"), session.hostLegal("resume")];
  const onclick = () => (hostResume ? session.hostAct(hostResume) : resume && session.act(resume));
  return h(
    "div.banners",
    { role: "status" },
    session.offline && h("p.banner.offline", t("Offline. Reconnecting…")),
    session.notice &&
      h(
        "p.banner",
        session.notice,
        h("button.small", { onclick: () => (session.notice = "") }, t("Dismiss")),
      ),
    pause &&
      h(
        "p.banner",
        PAUSE_REASONS[pause.reason],
        (resume || hostResume) && h("button.small.primary", { onclick }, t("Resume")),
      ),
    vote || hasWaitedLong(session)
      ? voting(visit)?.voteBanner(session, turnParts(visit)?.nudgeButton(session, "small"))
      : view.over_days && view.you && turnParts(visit)?.slowGameBanner(session),
    own,
  );
}

/** With no clock to end the wait. @param {Session} session */
function hasWaitedLong(session) {
  const { pause, deadline_ms } = session.view;
  if (!session.alsoLegal("move_on") || deadline_ms !== null || session.view.over_days) return false;
  const leftMs = session.waitingSince + (pause ? LONG_PAUSE_MS : LONG_TURN_MS) - Date.now();
  if (leftMs > 0) redrawIn(leftMs);
  return leftMs <= 0;
}
