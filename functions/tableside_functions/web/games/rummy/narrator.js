/**
 * Tells the moves a line at a time, each for long enough to read. The cards on the screen are
 * always up to date, so nobody waits for it.
 */
import { dialogIsOpen } from "../../ui/dialog.js";
import { h, redrawIn } from "../../ui/dom.js";
import { announce } from "../../ui/toast.js";
import { tc, tn } from "../../ui/words.js";
import { presentOf } from "./archive.js";
import { turnInWords, turnsOf } from "./story.js";
import { dealingInWords } from "./words.js";

const MOVES_IN_A_LINE = 3;
const MOST_TAKEN_NAMED = 4;
const READ_MOVE_MS = 700;
const READ_LINE_MS = 1400;
/** Bots with no delay can play faster than anyone reads. */
const MOST_LINES_BEHIND = 16;

/** @param {RummyMove[]} moves */
export const linesOf = (moves) => turnsOf(moves, MOVES_IN_A_LINE);

export class Narrator {
  #session;
  #archive;
  /** @type {RummyPoint} */
  #told;
  /** When the line on show may be replaced. */
  #readAt = 0;

  /** @param {RummySession} session @param {RummyArchive} archive */
  constructor(session, archive) {
    this.#session = session;
    this.#archive = archive;
    this.#told = session.view.state.deal_number ? presentOf(session.view) : { deal: 1, move: 0 };
  }

  /** For when the moves up to here have been shown some other way. @param {RummyPoint} point */
  skipTo(point) {
    this.#told = point;
    this.#readAt = 0;
  }

  /** The latest line, which can be tapped. @param {() => unknown} onclick */
  render(onclick) {
    this.#advance();
    const [line] = this.#lines().told.slice(-1);
    const behind = this.#lines().untold.length;
    return h(
      "div.rummy-story",
      h(
        "p",
        h("span", line ? this.#inWords(line) : dealingInWords(this.#session)),
        // Translators: lines of the story that have yet to be shown.
        behind > 0 && h("small", tn("{count} more…", "{count} more…", behind)),
        " ",
        h("button.quiet", { onclick }, tc("Rummy", "Moves")),
      ),
    );
  }

  /** The lines before the one on show, newest first. @param {number} count */
  earlier(count) {
    const lines = this.#lines().told.slice(-count - 1, -1);
    return lines.reverse().map((line) => this.#inWords(line));
  }

  /** @param {RummyMove[]} line */
  #inWords(line) {
    return turnInWords(this.#session, line, MOST_TAKEN_NAMED);
  }

  /** The lines of the deal that is being told. One that has grown since it was told is in both. */
  #lines() {
    const { deal, move } = this.#told;
    const { moves, loading } = this.#archive.deal(deal);
    const told = moves.filter(({ number }) => number <= move);
    return {
      told: linesOf(told),
      untold: linesOf(moves).filter((line) => lastOf(line) > move),
      loading,
    };
  }

  #advance() {
    if (dialogIsOpen() || document.hidden) return;
    const { untold, loading } = this.#lines();
    const [line] = untold.slice(-MOST_LINES_BEHIND);
    const { deal } = presentOf(this.#session.view);
    if (loading || (!line && this.#told.deal === deal)) return;
    const goesOn = line?.[0].number <= this.#told.move;
    const waitMs = this.#readAt - performance.now();
    if (waitMs > 0 && !goesOn) return redrawIn(waitMs);

    const fresh = line?.filter(({ number }) => number > this.#told.move) ?? [];
    this.#told = line ? { ...this.#told, move: lastOf(line) } : { deal, move: 0 };
    this.#readAt = performance.now() + Math.max(READ_LINE_MS, fresh.length * READ_MOVE_MS);
    if (line) announce(this.#inWords(fresh));
    redrawIn(READ_LINE_MS);
  }
}

/** @param {RummyMove[]} line */
const lastOf = (line) => line[line.length - 1].number;
