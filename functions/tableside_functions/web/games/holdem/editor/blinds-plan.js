/** Keeps a draft's levels suited to the evening, until the host edits them by hand. */
import { Refusal, request } from "../../../net/api.js";
import { confirm } from "../../../ui/dialog.js";
import { t } from "../../../ui/words.js";
import { wholeNumber } from "../amounts.js";
import { draftLevel, replaceLevels } from "./draft-levels.js";
import { USUAL_EVENING } from "./known-evenings.js";

/** @import { Evening } from "./known-evenings.js" */

const ONE_TABLE = 10;
export const USUAL_TABLE_SIZE = 9;
export const SUGGESTED_STACKS = { least: 500, most: 1_000_000 };

export class BlindsPlan {
  /** Why the last suggestion did not come. */
  problem = "";
  /** The query that the draft's levels answer. */
  #answered = "";
  #estimatedMinutes = 0;

  /**
   * @param {Visit} visit @param {Json} draft
   * @param {Evening} [evening] What the draft's levels were suggested for, if anything.
   */
  constructor(visit, draft, evening) {
    this.visit = visit;
    this.draft = draft;
    this.evening = evening ?? USUAL_EVENING;
    // A cash game's one level is no structure, so it gives way if the format is changed.
    this.byHand = !evening && draft.format !== "cash";
    if (evening) this.#answered = this.#query();
  }

  /** The most that one table of the chosen games holds. */
  get seats() {
    return this.draft.games?.tightest.seats ?? ONE_TABLE;
  }

  /** The size that was chosen, or as near to it as the games allow. */
  get tableSize() {
    return Math.min(this.draft.table_size, this.seats);
  }

  get stackSuits() {
    const stack = wholeNumber(this.draft.starting_stack) ?? 0;
    return stack >= SUGGESTED_STACKS.least && stack <= SUGGESTED_STACKS.most;
  }

  /** Whether the levels are the suggested ones, or are about to be. */
  get isFollowed() {
    return !this.byHand && this.stackSuits && this.draft.format !== "cash";
  }

  get isBehind() {
    return this.isFollowed && this.#answered !== this.#query();
  }

  /** 0 if it is not known. */
  get estimatedMinutes() {
    return this.isFollowed && !this.isBehind ? this.#estimatedMinutes : 0;
  }

  /** Suggest levels for a changed evening. Asks before replacing any typed by hand. @param {Json} changes */
  async change(changes) {
    const { evening, byHand } = this;
    this.evening = { ...evening, ...changes };
    this.byHand = false;
    const detail = t(
      "Suggested blinds will take the place of the levels and breaks now in the table.",
    );
    if (byHand && !(await confirm(t("Replace your levels?"), detail, t("Replace them")))) {
      Object.assign(this, { evening, byHand });
      return;
    }
    if (changes.players > this.seats) this.draft.table_size ??= USUAL_TABLE_SIZE;
    this.#answered = "";
    await this.refresh();
  }

  /** Like `catchUp`, but a refusal is kept in `problem`. */
  async refresh() {
    try {
      await this.catchUp();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problem = error.message;
    }
  }

  /** Settles once the levels suit what the form says, however it changes meanwhile. */
  async catchUp() {
    while (this.isBehind) {
      this.problem = "";
      const query = this.#query();
      const reply = await request(`/holdem/structure?${query}`, { visit: this.visit });
      if (!this.isBehind || query !== this.#query()) continue;
      replaceLevels(this.draft, reply.settings.levels.map(draftLevel));
      this.#answered = query;
      this.#estimatedMinutes = reply.estimated_minutes;
    }
  }

  #query() {
    const { players, minutes, break_every_minutes } = this.evening;
    return new URLSearchParams({
      players: String(players),
      minutes: String(minutes),
      starting_stack: String(wholeNumber(this.draft.starting_stack)),
      antes: this.draft.big_blind_ante,
      ...(break_every_minutes && { break_every_minutes: String(break_every_minutes) }),
    }).toString();
  }
}
