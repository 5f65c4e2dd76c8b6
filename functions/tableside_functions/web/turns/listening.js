/** Keeps the server told which seats this device wants to hear of, and which turns it has shown. */
import { Refusal, request } from "../net/api.js";
import { knownGame, knownGames, prefer } from "../net/memory.js";
import { redraw } from "../ui/dom.js";
import { language, t } from "../ui/words.js";
import { askPermission, clearShown, endSubscription, isOn, subscription } from "./subscription.js";

/** Half of what the server waits before it notifies: 20 seconds, or a third of the shot clock. */
const SEEN_AFTER_MS = 10_000;
const SEEN_AFTER_SHARE = 1 / 6;
const MOST_OTHER_GAMES = 10;

/** @param {string} id @param {PushSubscription} held */
const enrol = (id, held) =>
  request(`/games/${id}/notifications`, { body: held.toJSON(), token: knownGame(id).token });

class Listener {
  /** Why this game could not be asked for notifications, if it could not. */
  problem = "";
  /** @type {string | undefined} */
  #enrolledToken;
  /** @type {number | null} The turn that is on the screen. */
  #shownTurn = null;
  #timer = 0;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.visit.listen(document, "visibilitychange", () => this.keepUp());
    session.visit.onLeave(() => clearTimeout(this.#timer));
  }

  /** To be called with each view. */
  keepUp() {
    const { id, seatView, isPractice } = this.#session;
    if (!isOn() || !seatView?.you || seatView.standing || seatView.status === "finished") return;
    const { token } = knownGame(id);
    if (token !== this.#enrolledToken && !isPractice) {
      this.#enrolledToken = token;
      subscription()
        .then((held) => enrol(id, held))
        .then(
          () => (this.problem = ""),
          (error) => this.#noteFailure(error),
        )
        .then(redraw);
    }
    if (!document.hidden) clearShown(id).catch(() => {});
    this.#noteShown(this.#session.myTurn && !document.hidden && !isPractice ? seatView : null);
  }

  async turnOn() {
    if (!(await askPermission())) throw new Refusal(t("You did not allow notifications."));
    const { id } = this.#session;
    const held = await subscription();
    await enrol(id, held);
    [this.#enrolledToken, this.problem] = [knownGame(id).token, ""];
    prefer({ notifyIn: language });
    this.keepUp();
    const others = knownGames().filter(
      (game) =>
        game.id !== id && game.token && game.status !== "finished" && !game.gone && !game.practice,
    );
    // Any that fails is asked again when it is next opened.
    for (const game of others.slice(0, MOST_OTHER_GAMES)) enrol(game.id, held).catch(() => {});
  }

  async turnOff() {
    const { id } = this.#session;
    const endpoint = await endSubscription();
    prefer({ notifyIn: "" });
    this.problem = "";
    const sent = { body: { endpoint }, token: knownGame(id).token, once: true };
    // The browser's own service now refuses every message, so this only tidies up.
    if (endpoint) await request(`/games/${id}/notifications/off`, sent).catch(() => {});
  }

  /** @param {Refusal} error */
  #noteFailure(error) {
    this.problem = error.message;
    if (error.code === "offline") this.#enrolledToken = undefined;
  }

  /** @param {View | null} view The seat's, while its own turn is on the screen. */
  #noteShown(view) {
    const turn = view?.turn ?? null;
    if (turn === this.#shownTurn) return;
    this.#shownTurn = turn;
    clearTimeout(this.#timer);
    if (!view) return;
    const { id, visit } = this.#session;
    const leftMs = (view.deadline_ms ?? Infinity) - this.#session.now();
    const sent = { body: { turn }, token: knownGame(id).token, once: true, visit };
    this.#timer = setTimeout(
      () => request(`/games/${id}/notifications/seen`, sent).catch(() => {}),
      Math.min(SEEN_AFTER_MS, leftMs * SEEN_AFTER_SHARE),
    );
  }
}

/** @type {WeakMap<Session, Listener>} */
const listeners = new WeakMap();

/** @param {Session} session */
export function listenerOf(session) {
  const listener = listeners.get(session) ?? new Listener(session);
  listeners.set(session, listener);
  return listener;
}
