/** The phone: joining, the lobby, the game's own screen and the standings. */
import { Refusal } from "../net/api.js";
import { joinGame } from "../net/entry.js";
import { knownGame, prefer, preferences } from "../net/memory.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, typed } from "../ui/forms.js";
import { seldomDrawn } from "../ui/on-demand.js";
import { chime } from "../ui/sound.js";
import { announce } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { invitation, roster, startBar } from "./lobby.js";
import { aboveBar, clubGame, enter, frame } from "./room.js";
import { stageParts } from "./stage-parts.js";

const hostsSeat = seldomDrawn(() => import("./hosts-seat.js"));
const leaving = seldomDrawn(() => import("./leaving.js"));
const ownLink = seldomDrawn(() => import("./own-link.js"));
const ownPart = seldomDrawn(() => import("./own-part.js"));

/** @param {Session} session */
const loadTurnParts = ({ visit }) => visit.unlessLeft(import("../turns/parts.js"));

const tabIcon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
const USUAL_ICON = tabIcon.href;
const TURN_ICON =
  "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='0%200%2010%2010'%3E%3Ccircle%20cx='5'%20cy='5'%20r='5'%20fill='gold'/%3E%3Cpath%20d='m4%202v6l4-3z'/%3E%3C/svg%3E";

/** @param {boolean} isMyTurn */
function showTurnInTab(isMyTurn) {
  const href = isMyTurn ? TURN_ICON : USUAL_ICON;
  if (tabIcon.href !== href) tabIcon.href = href;
}

/** @param {Visit} visit @param {string} id */
export async function open(visit, id) {
  visit.onLeave(() => showTurnInTab(false));
  const isFirstVisit = !knownGame(id).firstSeenMs;
  const { session, screen, standings } = await enter(visit, id, "phone", signalTurn);
  // A player who scans the next game's code has a seat there already, and has missed the result.
  const previousId = session.view.previous_game_id;
  if (isFirstVisit && previousId && knownGame(previousId).token && session.view.role === "public") {
    visit.goTo(`/play/${previousId}`);
  }
  const { role, can_join, locked, standing, status } = session.view;
  const inPlay = status === "playing" || status === "paused";
  const isLost = role === "public" && !standing && !session.watching && !screen.everyStage;
  if (isLost && inPlay && !can_join && !locked) {
    session.notice ||= t(
      "You are watching. If you have a seat, the host can move it to this phone.",
    );
  }
  const practice = session.isPractice
    ? new (await visit.unlessLeft(import("./practice.js"))).Practice(session, screen)
    : undefined;
  return () => {
    // It becomes a game like any other if a friend joins.
    const solo = session.isPractice ? practice : undefined;
    return frame(
      session,
      screen,
      joinButton(session, screen),
      content(session, screen, standings, solo),
      h("div", { role: "status" }, solo?.banner() || ownBanner(session, screen)),
    );
  };
}

/** @param {Session} session @param {GameScreen} screen */
function ownBanner(session, screen) {
  const { view, visit } = session;
  if (isLookingForSeat(session)) return hostsSeat(visit)?.seatQuestion(session);
  const isKeptOut = view.standing || view.locked || session.player(view.you)?.left;
  const isKeptWaiting = view.requests.length > 0 || session.alsoLegal("take_back_seat");
  if (isKeptOut || isKeptWaiting) return ownPart(visit)?.ownPart(session, screen);
  const needsLink = view.over_days && view.status === "waiting" && view.you && !view.own_link;
  return needsLink && ownLink(visit)?.linkAdvice(session);
}

/** Until that is known they are taken to be, so that they do not join twice. @param {Session} session */
const isLookingForSeat = (session) =>
  knownGame(session.id).mayHaveSeat &&
  (hostsSeat(session.visit)?.isLookingForSeat(session) ?? true);

/** @param {Session} session @param {View | null} previous */
function signalTurn(session, previous) {
  showTurnInTab(session.myTurn);
  if (preferences.notifyIn) loadTurnParts(session).then((parts) => parts.keepUp(session));
  const wasMyTurn = previous?.to_act === session.view.you && previous.status === "playing";
  if (!session.myTurn || wasMyTurn) return;
  announce(t("Your turn."));
  chime("turn");
  // eslint-disable-next-line compat/compat -- Android vibrates only after a tap; iPhones never do
  const tapped = navigator.userActivation?.hasBeenActive;
  if (tapped && "vibrate" in navigator && !preferences.muted) navigator.vibrate(120);
}

/** @param {Session} session */
function mayJoin(session) {
  const { you, standing, can_join, locked, status } = session.view;
  if (session.watching && status !== "waiting") return false;
  const isOutside = standing ? standing !== "asking" : you === null;
  const pastTheLock = session.isHost && locked && status === "waiting";
  return isOutside && (can_join || pastTheLock) && !isLookingForSeat(session);
}

/** @param {Session} session */
const joinsFirst = (session) =>
  mayJoin(session) && !session.isHost && !session.onlyWatching && !session.view.standing;

/**
 * @param {Session} session @param {GameScreen} screen
 * @param {(next?: Child) => Child} standings
 * @param {import("./practice.js").Practice} [practice]
 */
function content(session, screen, standings, practice) {
  if (screen.everyStage) {
    const onclick = () => openJoin(session, screen);
    const join = (/** @type {string} */ label) =>
      mayJoin(session) && h("button.small", { onclick }, label);
    return screen.everyStage(stageParts(session, screen, join));
  }
  const ending = standings(practice?.anotherGo());
  if (ending) return ending;
  if (session.view.status === "waiting") return practice?.beginning() ?? lobby(session, screen);
  if (!joinsFirst(session)) return screen.render(stageParts(session, screen));
  return h(
    "div.column",
    joinPanel(session, screen),
    h("button.quiet", { onclick: () => (session.onlyWatching = true) }, t("Just watch")),
  );
}

/** @param {Session} session @param {GameScreen} screen */
function lobby(session, screen) {
  const { you, can_join, locked } = session.view;
  const isFull = you === null && !can_join && !locked;
  const panels = h(
    "div.column",
    mayJoin(session) && joinPanel(session, screen),
    isFull && h("p.panel", t("Every seat is taken, but you can watch.")),
    you !== null && !session.isHost && welcome(session, screen),
    session.isHost && invitation(session),
    roster(session, screen),
    you !== null && screen.whileWaiting && h("div.panel", screen.whileWaiting()),
  );
  return aboveBar(panels, startBar(session));
}

/** @param {Session} session @param {GameScreen} screen */
function welcome(session, screen) {
  const { you, previous_game_id } = session.view;
  const offer = async () => (await loadTurnParts(session)).openNotifications(session);
  return h(
    "section.panel.stack.welcome",
    h("h2", t("You’re in, {name}", { name: session.nameOf(you) })),
    h(
      "p.muted",
      previous_game_id
        ? t("This is a new game, on the terms below. Leave now if you are not playing it.")
        : t("The game begins when the host starts it."),
    ),
    isSecureContext &&
      !preferences.notifyIn &&
      h("button.small", { onclick: offer }, t("Notify me of my turns")),
    leaving(session.visit)?.leaveButton(session, screen, "small"),
  );
}

/** @param {Session} session @param {GameScreen} screen */
function joinPanel(session, screen) {
  return h(
    "section.panel.stack",
    { key: "join" },
    h("h2", session.isHost ? t("Playing too?") : t("Take a seat")),
    joinForm(session, screen),
  );
}

/** @param {Session} session @param {GameScreen} screen @param {() => void} [joined] */
function joinForm(session, screen, joined) {
  /** @param {FormData} data @param {Json} who A name, or a member's token. */
  const join = async (data, { name, ...member }) => {
    try {
      const options = { ...screen.joinOptions?.(data), ...member };
      await session.visit.unlessLeft(joinGame(session.id, name, options));
    } catch (error) {
      if (error instanceof Refusal) error.wordFor(session.view);
      throw error;
    }
    if (name) prefer({ name });
    session.notice = "";
    await session.connect();
    joined?.();
  };
  const submit = (/** @type {FormData} */ data) => {
    const name = typed(data, "name");
    if (!name) throw new Refusal(t("Type the name that the others know you by."));
    return join(data, { name });
  };
  const byName = form(
    t("Join"),
    submit,
    field(t("Your name"), { name: "name", value: preferences.name, autocomplete: "given-name" }),
    screen.joinFields?.(),
    session.view.needs_approval && !session.isHost && h("small", t("The host approves each join.")),
  );
  if (!session.view.club_id) return byName;
  return clubGame(session.visit)?.clubJoinForm(session, screen, byName, join);
}

/**
 * For someone watching a game that still takes players.
 * @param {Session} session @param {GameScreen} screen
 */
function joinButton(session, screen) {
  const onclick = () => openJoin(session, screen);
  const offered = mayJoin(session) && !joinsFirst(session) && session.view.status !== "waiting";
  return offered && !screen.everyStage && h("button.small.primary", { onclick }, t("Sit down"));
}

/** @param {Session} session @param {GameScreen} screen */
function openJoin(session, screen) {
  return openDialog(t("Take a seat"), () => joinForm(session, screen, closeDialog));
}
