/**
 * Tells the moves one at a time, each for long enough to read. Only the words wait their turn: the
 * board is always the present one, so nothing here delays a player.
 */
import { redraw } from "../../ui/dom.js";
import { sound } from "../../ui/sound.js";
import { list } from "../../ui/text.js";
import { announce } from "../../ui/toast.js";
import { t } from "../../ui/words.js";
import { ownerOf, tellBlocked, tellEnd, tellMove, where } from "./words.js";

/** Under a bot's usual delay, so that the telling keeps up with a table of them. */
const PLAIN_MS = 900;
const NOTABLE_MS = 2000;
/** Further behind than this, the oldest lines are left to the list of moves. */
const MOST_WAITING = 10;

/** @param {StonesView} view @param {Api["RecentMove"]} move */
const isOwnChoice = (view, { number, timed_out, by_stand_in }) =>
  ownerOf(view, number) === view.you && !timed_out && !by_stand_in;

/** The moves since the player last chose one; none for a screen with no seat. @param {StonesView} view */
export function sinceYourTurn(view) {
  const moves = view.you ? view.state.recent_moves : [];
  return moves.slice(moves.map((move) => isOwnChoice(view, move)).lastIndexOf(true) + 1);
}

/** @param {StonesSession} session @param {Api["RecentMove"]} move @returns {StoryLine[]} */
export function linesOf(session, move) {
  const { status, state } = session.view;
  const plain = move.type === "place" && !move.timed_out;
  const readMs = isOwnChoice(session.view, move) ? 0 : plain ? PLAIN_MS : NOTABLE_MS;
  const played = { move, text: tellMove(session, move), readMs, isSequel: false };
  if (!move.blocked.length) return [played];
  const endedIt =
    status === "finished" &&
    move.sequence === latestIn(session.view) &&
    state.seats.every(({ blocked }) => blocked);
  const text = endedIt ? tellEnd(session.view) : tellBlocked(session, move.blocked);
  return [played, { move, text, readMs: NOTABLE_MS, isSequel: true }];
}

/** @param {StonesView} view */
const latestIn = (view) => view.state.recent_moves.slice(-1)[0]?.sequence ?? 0;

export class Story {
  /** @type {StoryLine | null} */
  #telling = null;
  /** @type {StoryLine[]} */
  #waiting = [];
  #timer = 0;

  /** @param {StonesSession} session */
  constructor(session) {
    this.session = session;
    session.visit.onLeave(() => clearTimeout(this.#timer));
  }

  get isTelling() {
    return this.#telling !== null;
  }

  /** The line being told, or else the last. Undefined before the first move. */
  get line() {
    const [last] = this.session.view.state.recent_moves.slice(-1);
    return this.#telling ?? (last && linesOf(this.session, last).pop());
  }

  /** @param {StonesView | null} previous */
  follow(previous) {
    const { view } = this.session;
    if (!previous && view.status === "finished") return;
    const news = previous
      ? view.state.recent_moves.filter(({ sequence }) => sequence > latestIn(previous))
      : sinceYourTurn(view);
    // A player who has moved has seen all that they wanted to.
    if (news.some((move) => isOwnChoice(view, move))) {
      clearTimeout(this.#timer);
      this.#telling = null;
      this.#waiting = [];
    }
    const lines = news.flatMap((move) => linesOf(this.session, move));
    this.#waiting = [...this.#waiting, ...lines].slice(-MOST_WAITING);
    if (lines.length && !this.#telling) this.#tellNext();
  }

  #tellNext() {
    const line = this.#waiting.shift() ?? null;
    this.#telling = line;
    redraw();
    if (!line) {
      if (this.session.view.status === "finished") sound("win");
      return;
    }
    const { move, text, readMs, isSequel } = line;
    if (!isSequel) sound("place");
    announce(
      isSequel ? text : `${text} ${t("At {cells}.", { cells: list(move.cells.map(where)) })}`,
    );
    this.#timer = setTimeout(() => this.#tellNext(), readMs);
  }
}
