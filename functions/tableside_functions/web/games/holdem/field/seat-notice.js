/** Tells a player where to sit, at the start and after each move. */
import { preferences } from "../../../net/memory.js";
import { closeAllDialogs } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { chime } from "../../../ui/sound.js";
import { countdown } from "../../../ui/text.js";
import { announce } from "../../../ui/toast.js";
import { rich, t } from "../../../ui/words.js";
import { unitsOf } from "../units.js";

/** @type {Record<Api["SeatNotice"]["reason"], string>} */
const REASONS = {
  start: t("Your seat is drawn"),
  entry: t("Your seat is drawn"),
  balance: t("You move, to even the tables"),
  table_broken: t("You move: your table is broken"),
  final_table: t("You are at the final table"),
  host: t("The host has moved you"),
};

export class SeatNotice {
  /** The notice that has been signalled, and the one that the player has played on from. */
  #shown = "";
  #passed = "";

  /** @param {HoldemSession} session @param {Playback} playback */
  constructor(session, playback) {
    this.session = session;
    this.playback = playback;
  }

  /** Tells one notice from the next; empty with none. */
  get #key() {
    const { table, seating } = this.session.view.state;
    const move = seating?.your_move;
    return move ? `${table} ${move.seat} ${move.reason}` : "";
  }

  /** @param {HoldemView | null} previous */
  follow(previous) {
    const { turn, you, state } = this.session.view;
    if (!this.#key) this.#shown = this.#passed = "";
    const hasPlayed =
      you &&
      previous?.to_act === you &&
      previous.turn !== turn &&
      previous.state.table === state.table;
    // If the clock moved for them, they may not have looked at the phone yet.
    if (hasPlayed && !(you in this.session.view.timed_out)) this.#passed = this.#shown;
  }

  /** The move to tell of now. The hand before it is seen out first. */
  get #move() {
    const key = this.#key;
    if (!key || key === this.#passed || this.session.view.status === "finished") return null;
    if (key !== this.#shown) {
      const { playback, session } = this;
      if (!session.myTurn && (playback.isAtOldTable || playback.isConcluding())) return null;
      this.#shown = key;
      this.#signal();
    }
    return this.session.view.state.seating?.your_move ?? null;
  }

  #signal() {
    const { table, seating } = this.session.view.state;
    queueMicrotask(closeAllDialogs);
    announce(
      t("Table {table}, seat {seat}.", {
        table: table ?? "",
        seat: seating?.your_move?.seat ?? "",
      }),
    );
    chime("rise");
    // eslint-disable-next-line compat/compat -- Android vibrates only after a tap; iPhones never do
    const tapped = navigator.userActivation?.hasBeenActive;
    if (tapped && "vibrate" in navigator && !preferences.muted) navigator.vibrate([200, 100, 200]);
  }

  /** It takes the whole screen, except on the player's turn. */
  screen() {
    const { session } = this;
    const move = this.#move;
    if (!move || session.myTurn) return null;
    const { state, settings } = session.view;
    const onclick = () => session.act({ type: "arrive" });
    return h(
      "section.seat-notice",
      h("p.reason", REASONS[move.reason]),
      h(
        "h2",
        h("span", t("Table {table},", { table: state.table ?? "" })),
        " ",
        h("span", t("seat {seat}", { seat: move.seat })),
      ),
      h(
        "p",
        lastHand(session.view, move.last_net),
        move.arrive_by_ms &&
          rich(t("You are dealt in once you are there, or in {time}."), {
            time: countdown(session, move.arrive_by_ms),
          }),
      ),
      h(
        "button.primary",
        { onclick },
        settings.arrival_seconds ? t("I’m there") : t("Show the table"),
      ),
    );
  }

  /** On the player's turn, when the table must be in view. */
  banner() {
    const move = this.session.myTurn && this.#move;
    return (
      move &&
      h(
        "p.banner.new-seat",
        t("Table {table}, seat {seat}", {
          table: this.session.view.state.table ?? "",
          seat: move.seat,
        }),
      )
    );
  }
}

/** @param {HoldemView} view @param {number | null} net */
function lastHand(view, net) {
  return (
    !!net &&
    (net > 0
      ? `${t("You won {amount} in your last hand.", { amount: unitsOf(view).exact(Math.abs(net)) })} `
      : `${t("You lost {amount} in your last hand.", { amount: unitsOf(view).exact(Math.abs(net)) })} `)
  );
}
