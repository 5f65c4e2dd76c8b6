/** What both screens show around the board: whose turn it is, the count, and the result. */
import { absenceOf } from "../../ui/absence.js";
import { h } from "../../ui/dom.js";
import { plural, shotClock } from "../../ui/text.js";
import { board, stone } from "./board.js";
import { CARDS, GOAL } from "./words.js";

/**
 * What the phone and the table screen both give the shell.
 * @param {StonesSession} session
 * @returns {Partial<GameScreen<StonesView>>}
 */
export function commonScreen(session) {
  return {
    summary: () => summary(session),
    score: (playerId) => score(session, playerId),
    results: () => results(session),
    endingNote: () => "The stones are counted as they stand now.",
    leavingNote: (playerId) =>
      `${playerId === session.view.you ? "Your" : "Their"} stones stay on the board, and still count.`,
  };
}

/** @param {StonesSession} session */
export function whoseTurn(session) {
  const { to_act, you, state } = session.view;
  const mover = state.seats.find((seat) => seat.player_id === to_act);
  return h(
    "h2.stones-turn",
    mover && stone(mover.number),
    to_act === you
      ? "Your turn"
      : [h("span.name", session.nameOf(to_act)), h("span.muted", "to move")],
    shotClock(session),
  );
}

/** @param {StonesSession} session */
export function count(session) {
  const { to_act, you, state } = session.view;
  /** @param {Api["StonesSeat"]} seat */
  const line = (seat) =>
    h(
      "li",
      { key: seat.player_id, class: { moving: seat.player_id === to_act } },
      stone(seat.number),
      h(
        "div.grow",
        h("div.name", session.nameOf(seat.player_id)),
        h("small", holding(session, seat)),
      ),
      seat.player_id === you && h("span.tag", "You"),
      h("b.total", seat.stones, h("span.unseen", seat.stones === 1 ? " stone" : " stones")),
    );
  return h("ol.lines.stones-count", { "aria-label": "The count" }, state.seats.map(line));
}

/**
 * Everyone's total in one line, since the full list may be off the screen.
 * @param {StonesSession} session
 */
export function tally({ view }) {
  const { seats } = view.state;
  const totals = seats.map(({ number, stones }) => h("span.stones-score", stone(number), stones));
  return seats.length > 2 && h("div.stones-tally", { "aria-hidden": true }, totals);
}

/** @param {StonesSession} session @param {Api["StonesSeat"]} seat */
function holding(session, { player_id, left, blocked, cards }) {
  const absence = absenceOf(session, player_id);
  if (left) return absence;
  const held = CARDS.filter(({ type }) => cards.includes(type)).map(({ name }) => name);
  const moves = blocked ? "Blocked: no move left" : held.join(" · ") || "No cards left";
  return absence ? `${absence} · ${moves}` : moves;
}

/** @param {StonesSession} session */
function summary({ view }) {
  return view.settings.seats < view.max_players ? `${view.settings.seats} seats. ${GOAL}` : GOAL;
}

/** @param {StonesSession} session @param {string} playerId */
function score(session, playerId) {
  const seat = session.view.state.seats.find(({ player_id }) => player_id === playerId);
  return seat && h("span.stones-score", plural(seat.stones, "stone"), stone(seat.number));
}

/** @param {StonesSession} session */
function results(session) {
  const { seats } = session.view.state;
  const totals = seats.map(({ stones }) => stones);
  if (!totals.some(Boolean)) return null;
  return h(
    "section.stack",
    board(session, []),
    new Set(totals).size < totals.length &&
      h("p.muted", "Of players with equal stones, the higher number comes first."),
  );
}
