/** What the phone and the table screen both give the shell, the result included. */
import { h } from "../../ui/dom.js";
import { list } from "../../ui/text.js";
import { t, tn } from "../../ui/words.js";
import { board, stone } from "./board.js";
import { recentMoves } from "./moves.js";
import { GOAL, named, seatOf } from "./words.js";

/**
 * @param {StonesSession} session @param {import("./story.js").Story} story
 * @returns {Partial<GameScreen<StonesView>>}
 */
export function commonScreen(session, story) {
  return {
    lingers: () => story.isTelling,
    summary: () => summary(session),
    score: (playerId) => score(session, playerId),
    results: () => results(session),
    endingNote: () => t("The stones are counted as they stand now."),
    leavingNote: (playerId) =>
      playerId === session.view.you
        ? t("Your stones stay on the board, and still count.")
        : t("Their stones stay on the board, and still count."),
  };
}

/** @param {StonesSession} session */
function summary({ view }) {
  const { seats } = view.settings;
  return seats < view.max_players
    ? `${tn("{count} seat.", "{count} seats.", seats)} ${GOAL}`
    : GOAL;
}

/** @param {StonesSession} session @param {string} playerId */
function score({ view }, playerId) {
  const seat = seatOf(view, playerId);
  return (
    seat &&
    h("span.stones-score", tn("{count} stone", "{count} stones", seat.stones), stone(seat.number))
  );
}

/** @param {StonesSession} session */
function results(session) {
  const { seats, last_move } = session.view.state;
  if (!seats.some(({ stones }) => stones)) return null;
  return h(
    "section.stack.stones-result",
    h("p", verdict(session)),
    board(session, { latest: last_move?.cells }),
    session.view.you && recentMoves(session),
  );
}

/** Why the game ended, and what decided it. @param {StonesSession} session */
function verdict(session) {
  const { seats } = session.view.state;
  const placeOf = (/** @type {Api["StonesSeat"]} */ seat) =>
    session.player(seat.player_id)?.place ?? 0;
  const ranked = [...seats].sort((a, b) => placeOf(a) - placeOf(b));
  const [first, second] = ranked;
  const name = (/** @type {Api["StonesSeat"]} */ seat) => named(session, seat.player_id);
  const level = ranked.filter(({ stones }) => stones === first.stones);
  const anyTie = ranked.some((seat, at) => seat.stones === ranked[at + 1]?.stones);
  return [
    seats.every(({ blocked }) => blocked)
      ? t("Nobody could move.")
      : t("The game was ended early."),
    level.length > 1
      ? tn("{names} each had {count} stone.", "{names} each had {count} stones.", first.stones, {
          names: list(level.map(name)),
        })
      : tn(
          "{name} had {count} stone, {lead} more than {rival}.",
          "{name} had {count} stones, {lead} more than {rival}.",
          first.stones,
          { name: name(first), lead: first.stones - second.stones, rival: name(second) },
        ),
    anyTie && t("A tie goes to the higher number, who moved later."),
  ]
    .filter(Boolean)
    .join(" ");
}
