/** What the phone and the table screen share: opening a game, and the frame around it. */
import { loadScreen } from "../games/registry.js";
import { learnWords } from "../net/catalogue.js";
import { carryOver } from "../net/entry.js";
import { tableOf } from "../net/feed.js";
import { knownGame, rememberGame } from "../net/memory.js";
import { Session } from "../net/session.js";
import { closeAllDialogs, dialogIsOpen } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/message.js";
import { onDemand, seldomDrawn } from "../ui/on-demand.js";
import { toast, toasts } from "../ui/toast.js";
import { t, tc } from "../ui/words.js";
import { banners } from "./banners.js";
import { ownMishap, tellTimeOuts } from "./mishaps.js";

const requests = seldomDrawn(() => import("./requests.js"));
export const videoCall = seldomDrawn(() => import("./video-call.js"));
export const clubGame = seldomDrawn(() => import("./club-game.js"));

/**
 * @param {Visit} visit @param {string} id @param {"phone" | "table"} device
 * @param {(session: Session, previous: View | null) => void} [onView]
 */
export async function enter(visit, id, device, onView) {
  await useTicket(visit, id);
  const session = new Session(visit, id, device === "phone");
  await session.connect();
  const screen = await visit.unlessLeft(loadScreen(session, device));
  const follow = followerToNextGame(session, screen, device);
  session.onView = (previous) => {
    keepTrack(session, previous);
    screen.onView?.(previous);
    tellTimeOuts(session, previous);
    onView?.(session, previous);
    // Last, so that nothing from this game is shown or played once the next one is opening.
    follow(previous);
  };
  session.onView(null);
  visit.listen(window, "hashchange", () => useTicket(visit, id).then(() => session.connect()));
  const isWatched = () => device === "table" || !session.view.over_days;
  stayAwake(visit, () => session.view.status !== "finished" && isWatched());
  const ending = onDemand(visit, () => import("./standings.js"));
  /** Null until the standings are due. They load while the last move is shown. @param {Child} [next] */
  const standings = (next = waysOn(session)) => {
    const drawn = session.view.status === "finished" && ending();
    return isOver(session, screen)
      ? aboveBar(drawn && drawn.standings(session, screen), drawn && next)
      : null;
  };
  return { session, screen, standings };
}

/** @param {Visit} visit @param {string} id */
async function useTicket(visit, id) {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket");
  if (ticket) await (await visit.unlessLeft(import("./arriving.js"))).arriveBy(visit, id, ticket);
}

/** @param {Session} session @param {View | null} previous */
function keepTrack(session, previous) {
  const { kind, name, status, log, turn } = session.view;
  if (turn !== previous?.turn || status !== previous.status) session.waitingSince = Date.now();
  if (status !== previous?.status)
    rememberGame(session.id, { kind, name, status, overDays: session.view.over_days, gone: false });
  document.title = [session.myTurn && t("Your turn"), name, "tableside"]
    .filter(Boolean)
    .join(" · ");

  // Toast only new log entries, and not the game's start, which the whole screen shows. In practice
  // they would only tell the learner what they had just done.
  const started = previous?.status === "waiting" && status === "playing";
  // Nor are another table's entries news, only because the last table had not heard them.
  const moved = previous && tableOf(previous) !== tableOf(session.view);
  const quiet = !previous || started || moved || session.isPractice;
  const lastSeen = quiet ? Infinity : Math.max(0, ...previous.log.map((entry) => entry.number));
  const news = log.filter((entry) => entry.number > lastSeen).map(({ message }) => message);
  const tell = () => news.forEach((message) => toast(say(message, session.view)));
  session.visit.unlessLeft(learnWords(news, "log")).then(tell);
  if (previous && status === "finished" && previous.status !== status) closeAllDialogs();
}

/**
 * Moves on when the host begins the next game. A phone that has not shown the result stays to show
 * it, and goes on by a tap. Nobody taps a television, so a table screen always follows.
 * @param {Session} session @param {GameScreen} screen @param {"phone" | "table"} device
 * @returns {(previous: View | null) => void} To be called with each view.
 */
function followerToNextGame(session, screen, device) {
  let sawTheEnd = false;
  return (previous) => {
    const { status, next_game_id: nextId } = session.view;
    const justBegun = nextId && previous && !previous.next_game_id;
    const sawResult = sawTheEnd && isOver(session, screen);
    if (justBegun && (sawResult || device === "table")) goToNextGame(session, nextId);
    sawTheEnd = status === "finished" && (sawTheEnd || !document.hidden);
  };
}

/** @param {Session} session @param {string} nextId */
export function goToNextGame({ view, visit }, nextId) {
  carryOver(view, nextId);
  const [, route] = visit.path.split("/");
  // A table's screen keeps its number, since it has not moved in the room.
  visit.goTo(`/${route}/${nextId}${route === "table" ? visit.search : ""}`);
}

/** The buttons at a game's end. @param {Session} session */
export function waysOn(session) {
  const { view, isHost, visit } = session;
  const club = view.status === "finished" && (view.club_id || isHost) && clubGame(visit);
  const next = nextGameButton(session);
  return club ? [club.clubButton(session), next] : next;
}

/** @param {Session} session */
export function nextGameButton(session) {
  const nextId = session.view.next_game_id;
  const go = (/** @type {string} */ id) => goToNextGame(session, id);
  if (nextId) return h("button.primary", { onclick: () => go(nextId) }, t("Go to the next game"));
  const href = knownGame(session.id).againAt;
  if (href) return h("a.button.primary", { href }, t("Play again"));
  if (session.isHost) {
    const onclick = async () => go((await session.hostPost("/next", {})).game_id);
    return h("button.primary", { onclick }, t("Play again"));
  }
  // A finished game is never polled, so a player with no socket has to check by hand.
  const look = async () => {
    await session.visit.unlessLeft(session.refresh());
    if (!session.view.next_game_id) toast(t("The host has not begun another game."));
  };
  return !session.pushed && h("button", { onclick: look }, t("Look for the next game"));
}

/**
 * Keep the screen lit. Browsers do not allow it over plain HTTP, nor on older iPhones.
 * @param {Visit} visit @param {() => boolean} isWanted
 */
export function stayAwake(visit, isWanted) {
  const hold = () => {
    if ("wakeLock" in navigator && !document.hidden && isWanted()) {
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

/**
 * @param {Session} session @param {GameScreen} screen @param {Child} buttons @param {Child} content
 * @param {Child} [ownBanners] Those of this kind of device.
 */
export function frame(session, screen, buttons, content, ownBanners) {
  const openHost = async () => {
    const { openHostControls } = await session.visit.unlessLeft(import("./host.js"));
    await openHostControls(session, screen);
  };
  const openMenu = async () =>
    (await session.visit.unlessLeft(import("./menu.js"))).openMenu(session, screen);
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
      "header.masthead",
      h(
        "div.bar",
        h(
          "div.bar-text",
          toasts(!dialogIsOpen(), ownMishap(session)),
          h(
            "div.game-title",
            screen.title?.() || h("h1.name", session.view.name),
            h("span.tag.code", session.id),
          ),
        ),
        h(
          "div.bar-buttons",
          buttons,
          session.isHost &&
            h("button.small", { onclick: openHost }, tc("button for the host’s controls", "Host")),
          h("button.small", { onclick: openMenu }, t("Menu")),
        ),
      ),
      banners(session, screen.banner?.()),
    ),
    !!session.hostView?.requests.length && requests(session.visit)?.hostsRequests(session, screen),
    // Not once seated: the lobby of a large field has no bytes to spare.
    stage === "lobby" &&
      session.view.club_id &&
      !session.view.you &&
      clubGame(session.visit)?.clubBanner(session),
    stage === "lobby" && session.view.call_link && videoCall(session.visit)?.callBanner(session),
    ownBanners,
    // The key makes a new element for each stage, so that each one starts scrolled to the top.
    h("main.scrolls", { key: stage }, content),
  );
}

/** What scrolls, above a bar that keeps the way on in view. @param {Child} content @param {Child} bar */
export function aboveBar(content, bar) {
  return [h("div.scrolls.grow", content), bar && h("div.bottom-bar", bar)];
}
