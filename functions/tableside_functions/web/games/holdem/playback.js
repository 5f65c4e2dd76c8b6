/**
 * Tells a hand at a pace that people can follow. One view can bring several moves, and the move
 * that ends a street comes with the next, so what is new waits here and is shown a beat at a time.
 */
import { cardLabel } from "../../ui/cards.js";
import { redraw, redrawIn } from "../../ui/dom.js";
import { sound } from "../../ui/sound.js";
import { announce } from "../../ui/toast.js";
import { tn } from "../../ui/words.js";
import { movesOf, presentBeats } from "./beats.js";
import { presentScene } from "./result.js";

/** How long each beat is shown before the next. A move's is less than the second that a bot takes. */
const BEAT_MS = { deal: 600, move: 800, street: 500, result: 2000, gap: 0 };
/** When beats are piling up. The last two are on show, so each can be read for twice this. */
const HURRIED_MS = 450;
/** The move that ends a street or a hand, which is then swept off the table. */
const CLOSING_MS = 900;
/** Further behind than this, the screen jumps to the present. */
const LONGEST_LAG_MS = 10_000;
const LONGEST_LINGER_MS = 6000;
/** How long a result stays before a change of seat is shown. */
const BEFORE_MOVING_MS = 3000;

/**
 * @typedef {object} Waiting
 * @property {Beat} [beat] With none, it holds the place of beats that are being fetched.
 * @property {number} cameAt
 * @property {boolean} [overtaken] The table has gone on ahead, so only its words are left to show.
 */

export class Playback {
  /** @type {Beat[]} What has been shown of this hand and the one before. */
  told = [];
  /** @type {Narrator} */
  narrator = { scene: presentScene, beats: presentBeats, missed: () => import("./missed.js") };
  /** @type {Waiting[]} */
  #waiting = [];
  #toldAt = -Infinity;
  #scene;
  /** @type {{scene: Scene, beat?: Beat} | undefined} */
  #drawn;
  /** @type {Promise<typeof import("./effects.js")> | undefined} */
  #effects;
  /** @type {PokerState | undefined} */
  #lastStateInPlay;
  /** The player has been moved, and the end of their last hand is still being shown. */
  #isAtOldTable = false;

  /** @param {HoldemSession} session */
  constructor(session) {
    this.session = session;
    this.#scene = this.narrator.scene(session);
  }

  /** @param {HoldemView | null} previous */
  follow(previous) {
    const { session } = this;
    const { state, status } = session.view;
    if (status === "playing" || status === "paused") this.#lastStateInPlay = state;
    // Each table numbers its own hands, so nothing from one leads to another's.
    if (previous && previous.state.table !== state.table) this.#isAtOldTable = true;
    if (this.#isAtOldTable) return this.#leaveOldTable();
    if (!previous || !leadsTo(previous.state, state)) return this.#startAfresh();

    // A lobby draws no table, so the first deal would have none to differ from.
    if (previous.status === "waiting") this.#drawn = { scene: this.#scene };
    const before = previous.state;
    const sameHand = state.hand_number === before.hand_number;
    if (sameHand && !before.street) return;
    if (firstUnfinished(before) < state.hand_number) this.#fetchMissed(previous);
    const beats = this.narrator.beats(session, sameHand ? previous : undefined);
    const cameAt = performance.now();
    this.#waiting.push(...beats.map((beat) => ({ beat, cameAt })));

    // Nothing makes a player wait to see their own move, or the table that they must decide on.
    const moved = previous.you && previous.to_act === previous.you && sameHand;
    if (moved && beats.length) this.#scene = beats[0].scene;
    if (session.myTurn) {
      this.#scene = this.narrator.scene(session);
      for (const waiting of this.#waiting) waiting.overtaken = true;
    }
    if (document.hidden) this.#skipAhead();
  }

  /** The table to draw now. */
  scene() {
    this.#advance();
    if (!this.isAtOldTable && !this.#waiting.length)
      this.#scene = this.narrator.scene(this.session);
    this.#playEffects();
    return this.#scene;
  }

  /** True while a hand's end is on its way to the screen, when nothing may give it away. */
  get suspense() {
    return this.#isAtOldTable || this.#endIsWaiting;
  }

  get #endIsWaiting() {
    return this.#waiting.some(
      ({ beat, overtaken }) => !overtaken && (!beat || beat.kind === "result"),
    );
  }

  get isAtOldTable() {
    if (this.#isAtOldTable) this.#leaveOldTable();
    return this.#isAtOldTable;
  }

  /** Whether a hand's end is on its way to the screen, or has only just got there. */
  isConcluding() {
    this.#advance();
    if (this.#endIsWaiting) return true;
    return this.told[this.told.length - 1]?.kind === "result" && this.#staysFor(BEFORE_MOVING_MS);
  }

  #leaveOldTable() {
    if (!this.session.myTurn && !document.hidden && this.isConcluding()) return;
    this.#isAtOldTable = false;
    this.#drawn = undefined;
    this.#startAfresh();
    this.#scene = this.narrator.scene(this.session);
  }

  /**
   * The state to draw the blind clock from. A finished game has no clock, and showing that during
   * its last run-out would give the result away.
   */
  get clockState() {
    return this.#lastStateInPlay ?? this.session.view.state;
  }

  /** Whether the game's last hand is still being shown. */
  lingers() {
    this.#advance();
    return this.#waiting.length > 0 || this.#staysFor(LONGEST_LINGER_MS);
  }

  /** Whether the latest beat has yet to have this long, or the wait between hands. @param {number} mostMs */
  #staysFor(mostMs) {
    const delayMs = 1000 * this.session.view.settings.next_hand_delay_seconds;
    const leftMs = this.#toldAt + Math.min(delayMs, mostMs) - performance.now();
    if (leftMs > 0) redrawIn(leftMs);
    return leftMs > 0;
  }

  /** They are loaded when the table first changes, which keeps them out of a first load. */
  #playEffects() {
    const [before, scene, beat] = [this.#drawn, this.#scene, this.told[this.told.length - 1]];
    this.#drawn = { scene, beat };
    if (!before) return;
    if (before.beat !== beat)
      this.#effects ??= this.session.visit.unlessLeft(import("./effects.js"));
    this.#effects?.then(({ play }) => play(before.scene, scene));
  }

  #advance() {
    const now = performance.now();
    while (this.#waiting.length) {
      const [{ beat, cameAt, overtaken }] = this.#waiting;
      if (now - cameAt >= LONGEST_LAG_MS) return this.#skipAhead();
      const dueAt = beat ? this.#toldAt + this.#holdMs(beat) : cameAt + LONGEST_LAG_MS;
      if (!beat || now < dueAt) return redrawIn(dueAt - now);
      this.#waiting.shift();
      this.#toldAt = now;
      this.#record(beat);
      if (!overtaken) this.#scene = beat.scene;
      if (beat.sound) sound(beat.sound);
      announce(spoken(beat));
    }
  }

  /** How long the latest beat stays before this one. @param {Beat} next */
  #holdMs(next) {
    const { kind, ms } = this.told[this.told.length - 1] ?? { kind: "gap" };
    if (kind === "move" && next.kind !== "move") return CLOSING_MS;
    const hurried = kind !== "result" && this.#waiting.length > 1;
    return ms ?? (hurried ? HURRIED_MS : BEAT_MS[kind]);
  }

  /** @param {Beat} beat */
  #record(beat) {
    if (beat.kind === "deal") {
      this.told = this.told.filter(({ scene }) => scene.hand >= beat.scene.hand - 1);
    }
    this.told.push(beat);
  }

  #skipAhead() {
    const beats = this.#waiting.splice(0).flatMap(({ beat }) => beat ?? []);
    const count = beats.slice(0, -1).filter(({ kind }) => kind === "move").length;
    const text = tn("{count} move went by", "{count} moves went by", count);
    if (count) beats.splice(-1, 0, { kind: "gap", text, scene: beats[0].scene });
    for (const beat of beats) this.#record(beat);
    this.#toldAt = performance.now();
  }

  #startAfresh() {
    this.#waiting = [];
    this.#toldAt = -Infinity;
    this.told = this.narrator.beats(this.session);
  }

  /** @param {HoldemView} since */
  async #fetchMissed(since) {
    const { session } = this;
    const place = { cameAt: performance.now() };
    this.#waiting.push(place);
    const { missedBeats } = await session.visit.unlessLeft(this.narrator.missed());
    const beats = await missedBeats(session, firstUnfinished(since.state), since);
    const at = this.#waiting.indexOf(place);
    if (at >= 0) this.#waiting.splice(at, 1, ...beats.map((beat) => ({ ...place, beat })));
    redraw();
  }
}

/** The number of the hand in play or, between hands, of the next. @param {PokerState} state */
const firstUnfinished = ({ street, hand_number }) => hand_number + (street ? 0 : 1);

/**
 * False if the host has taken something back, or if too much has happened to be worth telling.
 * @param {PokerState} before @param {PokerState} now
 */
function leadsTo(before, now) {
  const moves = movesOf(now);
  if (!moves || now.hand_number < before.hand_number) return false;
  if (now.hand_number > before.hand_number) return now.hand_number <= firstUnfinished(before) + 1;
  if (!before.street) return !now.street;
  return JSON.stringify(moves.slice(0, before.actions.length)) === JSON.stringify(before.actions);
}

/** @param {Omit<Beat, "kind" | "scene">} beat @returns {string} */
const spoken = ({ text, cards = [], details = [], notes = [] }) =>
  [text, ...cards.map(cardLabel), ...details.map(spoken), ...notes].join(". ");
