/** The score sheet, and what the shell asks of a game before and after play. */
import { deckSwitch } from "../../ui/cards.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t, tc, tn } from "../../ui/words.js";
import { noteOnTarget, playerTag, scoreIn, totalOf } from "./felt.js";
import { scroller } from "./fit.js";
import { openMoves } from "./moves.js";
import { hasHouseRules } from "./own-rules.js";
import { cardsAtTheEnd, headline, lastOwnMove, lastTurn, turnList } from "./recap.js";
import { turnsOf } from "./story.js";
import { dealTitle, named, signed } from "./words.js";

/**
 * What the phone and the table screen both give the shell.
 * @param {RummySession} session @param {RummyArchive} archive
 * @returns {Partial<GameScreen<RummyView>>}
 */
export function commonScreen(session, archive) {
  return {
    summary: () => summary(session),
    score: (playerId) => score(session, playerId),
    results: () => results(session, archive),
    menu: () => menu(session, archive),
    endingNote: () =>
      t("The deal in play is not scored, so the totals stand as they were before it."),
    leavingNote: (playerId) => leavingNote(session, playerId),
  };
}

/** @param {RummySession} session @param {string} playerId */
function leavingNote({ view }, playerId) {
  if (view.state.waiting.includes(playerId))
    return t("No cards have been dealt to this seat, so the game goes on as it was.");
  const note =
    playerId === view.you
      ? t("Your cards are set aside, and you are placed after all who stay.")
      : t("Their cards are set aside, and they are placed after all who stay.");
  const staying = view.players.filter(({ left }) => !left).length - 1;
  return staying < 2 ? [note, t("That leaves one player, so the game ends.")].join(" ") : note;
}

/** @param {RummySession} session */
function summary({ view }) {
  const { target_score: target = 0, jokers, hand_size } = view.settings;
  const parts = [
    t("To {target}", { target }),
    jokers && t("jokers wild"),
    // Translators: cards dealt to each player.
    hand_size && tn("{count} each", "{count} each", hand_size),
    hasHouseRules(view.settings) && t("house rules: see How to play"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {RummySession} session @param {string} playerId */
function score(session, playerId) {
  const seat = session.view.state.seats.find(({ player_id }) => player_id === playerId);
  return seat && h("b", totalOf(session, seat));
}

/** @param {RummySession} session @param {RummyArchive} archive */
function results(session, archive) {
  const isScored = session.view.state.sheet.length > 0;
  return isScored && h("section.panel.stack", scoreSheet(session, archive));
}

/** @param {RummySession} session @param {RummyArchive} archive */
export function menu(session, archive) {
  return [
    h("button", { onclick: () => openScores(session, archive) }, t("Score sheet")),
    session.view.state.deal_number > 0 &&
      h("button", { onclick: () => openMoves(session, archive) }, tc("Rummy", "Moves")),
    deckSwitch(),
  ];
}

/** @param {RummySession} session @param {RummyArchive} archive @param {() => Child} [foot] */
export function openScores(session, archive, foot) {
  archive.forgetProblems();
  return openDialog(t("Score sheet"), () => scoreSheet(session, archive), foot);
}

/** @param {RummySession} session @param {RummyArchive} archive */
function scoreSheet(session, archive) {
  const [line] = session.view.state.sheet.slice(-1);
  if (!line) return totals(session);
  return h(
    "div.stack.rummy-deal",
    h("div", headline(session, archive, line), lastTurn(session, archive, line)),
    noteOnTarget(session),
    totals(session),
    arrivals(session),
    cardsAtTheEnd(session, archive, line),
    closingTurns(session, archive.deal(line.deal_number).moves),
  );
}

/** Why a latecomer's deals do not add up to their total. @param {RummySession} session */
function arrivals(session) {
  return session.view.state.arrivals.map(({ player_id, deal_number: deal, total }) => {
    const values = { name: named(session, player_id), deal, total: signed(total) };
    return h("small", t("{name} joined at deal {deal}, starting on {total}.", values));
  });
}

/**
 * A deal can end in the same moment as several turns, or while a player is away.
 * @param {RummySession} session @param {RummyMove[]} moves
 */
function closingTurns(session, moves) {
  const { you } = session.view;
  const own = lastOwnMove(moves, you);
  const missed = you ? moves.filter(({ number }) => number > own) : [];
  return (
    turnsOf(missed).length > 1 && [h("h3", t("After your last turn")), turnList(session, missed)]
  );
}

/**
 * Players are rows, not columns, so that eight names fit on a phone.
 * @param {RummySession} session
 */
function totals(session) {
  const { seats, sheet, target_score } = session.view.state;
  const newestFirst = [...sheet].reverse();
  const headings = [
    t("To {target}", { target: target_score }),
    t("Total"),
    ...newestFirst.map((line) => dealTitle(line.deal_number)),
  ];
  return scroller(
    "div.rummy-sheet",
    { "aria-label": t("Scores by deal") },
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h(
        "tbody",
        seats.map((seat, at) =>
          h(
            "tr",
            h("th", { scope: "row" }, playerTag(session, seat.player_id)),
            h("td", h("b", totalOf(session, seat))),
            newestFirst.map((line) => h("td.muted", scoreIn(session, line, at))),
          ),
        ),
      ),
    ),
  );
}
