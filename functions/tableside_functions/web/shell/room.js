/** What the phone and the table screen share: opening a game, and the frame around it. */
import { loadScreen } from "../games/registry.js";
import { Refusal } from "../net/api.js";
import { carryOver, redeemTicket } from "../net/entry.js";
import { knownGame, rememberGame } from "../net/memory.js";
import { Session } from "../net/session.js";
import { closeAllDialogs } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/message.js";
import { toast } from "../ui/toast.js";
import { openMenu } from "./menu.js";

const PAUSE_REASONS = {
  host: "Paused by the host",
  idle: "Paused: nobody has played for a while",
  late: "Paused: the server was asleep",
};

/**
 * @param {Visit} visit @param {string} id @param {"phone" | "table"} device
 * @param {(session: Session, previous: View | null) => void} [onView]
 */
export async function enter(visit, id, device, onView) {
  await useTicket(visit, id);
  const session = new Session(visit, id, device === "phone");
  await session.connect();
  const screen = await visit.unlessLeft(loadScreen(session, device));
  session.onView = (previous) => {
    keepTrack(session, previous);
    screen.onView?.(previous);
    onView?.(session, previous);
    // Last, so that nothing from this game is shown or played once the next one is opening.
    followToNextGame(session, previous);
  };
  session.onView(null);
  visit.listen(window, "hashchange", () => useTicket(visit, id).then(() => session.connect()));
  stayAwake(session);
  return { session, screen };
}

/**
 * Redeem a ticket in the address. It follows "#" to keep it out of servers' logs.
 * @param {Visit} visit @param {string} id
 */
async function useTicket(visit, id) {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket");
  if (!ticket) return;
  try {
    await visit.unlessLeft(redeemTicket(id, ticket));
  } catch (error) {
    if (!(error instanceof Refusal && error.status)) throw error;
    toast(error.message, "problem");
  }
  history.replaceState(history.state, "", location.pathname);
}

/** @param {Session} session @param {View | null} previous */
function keepTrack(session, previous) {
  const { kind, name, status, log } = session.view;
  if (status !== previous?.status) rememberGame(session.id, { kind, name, status });
  document.title = `${session.myTurn ? "Your turn · " : ""}${name} · tableside`;

  // Toast only new log entries, and not the game's start, which the whole screen shows.
  const quiet = !previous || (previous.status === "waiting" && status === "playing");
  const lastSeen = quiet ? Infinity : Math.max(0, ...previous.log.map((entry) => entry.number));
  for (const entry of log) if (entry.number > lastSeen) toast(say(entry.message));
  if (previous && status === "finished" && previous.status !== status) closeAllDialogs();
}

/**
 * Move on when the host begins the next game, or if a player was away when that happened. Someone
 * who comes back later for the results is left to read them.
 * @param {Session} session @param {View | null} previous
 */
function followToNextGame(session, previous) {
  const nextId = session.view.next_game_id;
  if (!nextId) return;
  const neverFollowed = knownGame(session.id).token && !knownGame(nextId).previousId;
  if (previous ? !previous.next_game_id : neverFollowed) goToNextGame(session, nextId);
}

/** @param {Session} session @param {string} nextId */
export function goToNextGame({ id, visit }, nextId) {
  carryOver(id, nextId);
  visit.goTo(`/${visit.path.split("/")[1]}/${nextId}`);
}

/**
 * Keep the screen lit. Browsers do not allow it over plain HTTP, nor on older iPhones.
 * @param {Session} session
 */
function stayAwake(session) {
  const { visit } = session;
  const hold = () => {
    if ("wakeLock" in navigator && !document.hidden && session.view.status !== "finished") {
      navigator.wakeLock
        .request("screen")
        .then((lock) => visit.onLeave(() => lock.release()))
        .catch(() => {});
    }
  };
  hold();
  visit.listen(document, "visibilitychange", hold);
  visit.listen(window, "click", hold, { once: true });
}

/** @param {Session} session @param {GameScreen} screen */
export function isOver(session, screen) {
  return session.view.status === "finished" && !screen.lingers?.();
}

/** @param {Session} session */
function banners(session) {
  const { pause } = session.view;
  const [resume, hostResume] = [session.legal("resume"), session.hostLegal("resume")];
  const onclick = () => (hostResume ? session.hostAct(hostResume) : resume && session.act(resume));
  return h(
    "div.banners",
    { role: "status" },
    session.offline && h("p.banner.offline", "Offline. Reconnecting…"),
    session.notice &&
      h(
        "p.banner",
        session.notice,
        h("button.small", { onclick: () => (session.notice = "") }, "Dismiss"),
      ),
    pause &&
      h(
        "p.banner",
        PAUSE_REASONS[pause.reason],
        (resume || hostResume) && h("button.small.primary", { onclick }, "Resume"),
      ),
  );
}

/**
 * @param {Session} session @param {GameScreen} screen @param {Child} buttons @param {Child} content
 */
export function frame(session, screen, buttons, content) {
  const openHost = async () => {
    const { openHostControls } = await session.visit.unlessLeft(import("./host.js"));
    await openHostControls(session, screen);
  };
  const stage = isOver(session, screen)
    ? "over"
    : session.view.status === "waiting"
      ? "lobby"
      : "play";
  return h(
    "div.frame",
    {
      class: { "my-turn": session.myTurn },
      "data-version": session.view.version,
      "data-turn": session.view.turn,
    },
    h(
      "header.bar",
      h("h1.name", session.view.name),
      h("span.tag.code", session.id),
      h("span.grow"),
      buttons,
      session.isHost && h("button.small", { onclick: openHost }, "Host"),
      h("button.small", { onclick: () => openMenu(session, screen) }, "Menu"),
    ),
    banners(session),
    // The key makes a new element for each stage, so that each one starts scrolled to the top.
    h("main", { key: stage }, content),
  );
}
