/** The tournament's clock, for a whole hall to read. It never uses a seat's token. */
import { BlindClock } from "../games/clock/blind-clock.js";
import { PagedList } from "../net/paged-list.js";
import { Session } from "../net/session.js";
import { banners } from "../shell/banners.js";
import { goToNextGame, stayAwake } from "../shell/room.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { languageButton } from "../ui/language-button.js";
import { loadStyle } from "../ui/styles.js";
import { toasts } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { buttons } from "./controls.js";
import { lobby } from "./lobby.js";
import { inPlay } from "./play.js";
import { results } from "./results.js";

/** @param {Visit} visit @param {string} id */
export async function open(visit, id) {
  /** @type {Hall["session"]} */
  const session = new Session(visit, id, false);
  await Promise.all([session.connect(), loadStyle(visit, new URL("./style.css", import.meta.url))]);
  document.title = `${session.view.name} · tableside`;

  /** @type {Hall} */
  const hall = {
    session,
    clock: new BlindClock(session),
    standings: new PagedList(session, "/standings"),
    entrants: new PagedList(session, "/entrants"),
  };
  session.onView = (previous) => {
    const { next_game_id: nextId } = session.view;
    if (nextId && !previous?.next_game_id) goToNextGame(session, nextId);
  };
  // After the end too, since the host may undo it with nobody at this screen.
  stayAwake(visit, () => true);
  const noticeOutage = outageWatcher(session);
  return () => {
    noticeOutage();
    return hasClock(session.view) ? frame(hall) : noClock(session);
  };
}

/** @param {View} view */
const hasClock = ({ settings }) => "format" in settings && settings.format === "tournament";

/**
 * A quiet game is seldom read, so a lost socket is the first sign that the server has gone.
 * @param {Session} session @returns {() => void} To be called at each drawing.
 */
function outageWatcher(session) {
  let wasPushed = false;
  return () => {
    if (wasPushed && !session.pushed) session.refresh();
    wasPushed = session.pushed;
  };
}

/** @param {Session} session */
function noClock({ id, view }) {
  return h(
    "main.notice-page",
    h("h1", t("This game has no clock")),
    h(
      "p",
      t("The clock screen is for poker tournaments, and {game} is not one.", { game: view.name }),
    ),
    h("a.button.primary", { href: `/table/${id}` }, t("Show the table")),
    h("a", { href: "/" }, t("Home")),
  );
}

/** @param {Hall} hall */
function frame(hall) {
  const { session } = hall;
  const { name, status, version } = session.view;
  const draw = status === "waiting" ? lobby : status === "finished" ? results : inPlay;
  return h(
    "div.frame.hall",
    { "data-version": version },
    h(
      "header",
      h("h1.name", name),
      h("span.tag", session.id),
      languageButton(),
      banners(session),
      toasts(!dialogIsOpen()),
      h("div.hall-buttons", buttons(session)),
    ),
    h("main.scrolls", { tabindex: 0 }, draw(hall)),
  );
}
