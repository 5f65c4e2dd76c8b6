/** Reads the leaderboard again and again, through any outage. */
import { Refusal, request } from "../net/api.js";
import { redraw } from "../ui/dom.js";

const READ_MS = 1000;
/** Once it is over, only who can be played may change. */
const SLOW_READ_MS = 4000;

/** @param {Visit} visit @param {number} ms */
export const pause = (visit, ms) => visit.unlessLeft(new Promise((done) => setTimeout(done, ms)));

export class Watcher {
  offline = false;

  /** @param {Visit} visit @param {ContestBoard} board */
  constructor(visit, board) {
    this.board = board;
    this.#follow(visit);
  }

  /** @param {Visit} visit */
  async #follow(visit) {
    for (;;) {
      await pause(visit, this.board.result ? SLOW_READ_MS : READ_MS);
      if (document.hidden) continue;
      try {
        this.board = await request("/contest", { visit, once: true });
        this.offline = false;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.offline = true;
      }
      redraw();
    }
  }
}

/** @param {Visit} visit */
export async function watch(visit) {
  const watcher = new Watcher(visit, await request("/contest", { visit }));
  document.title = `${watcher.board.name} · tableside`;
  return watcher;
}
