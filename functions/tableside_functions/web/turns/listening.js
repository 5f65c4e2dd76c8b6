/** Keeps the server told which seats this device wants to hear of, and which turns it has shown. */
import { Refusal, request } from "../net/api.js";
import { knownGame, knownGames, prefer } from "../net/memory.js";
import { redraw } from "../ui/dom.js";
import { language, t } from "../ui/words.js";
import { askPermission, clearShown, heldSubscription, isOn, subscription } from "./subscription.js";

/** Half of what the server waits before it notifies: 20 seconds, or a third of the shot clock. */
const SEEN_AFTER_MS = 10_000;
const SEEN_AFTER_SHARE = 1 / 6;
/** A screen that nobody has touched for this long may be in an empty room. */
const UNATTENDED_MS = 10 * 60_000;
const MOST_OTHER_GAMES = 10;

/** @param {string} id @param {PushSubscription} held */
const enrol = (id, held) =>
  request(`/games/${id}/notifications`, { body: held.toJSON(), token: knownGame(id).token });

/** @param {string} id @param {string} [endpoint] @param {string} [token] */
const withdraw = (id, endpoint, token) =>
  endpoint &&
  request(`/games/${id}/notifications/off`, { body: { endpoint }, token, once: true }).catch(
    () => {},
  );

/** The seat's token still works, so the server cannot know. @param {string} id @param {string} [token] */
export async function giveUpSeat(id, token) {
  if (isOn()) await withdraw(id, (await heldSubscription())?.endpoint, token);
}

class Listener {
  /** Why this game could not be asked for notifications, if it could not. */
  problem = "";
  /** @type {string | undefined} */
  #enrolledToken;
  /** @type {number | null} The turn that is on the screen. */
  #shownTurn = null;
  #timer = 0;
  #usedMs = Date.now();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    for (const use of ["visibilitychange", "pointerdown", "keydown"]) {
      session.visit.listen(document, use, () => (this.#usedMs = Date.now()));
    }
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
    // A game over days may be older than many that were left unfinished.
    const wanted = others.filter((game, at) => at < MOST_OTHER_GAMES || game.overDays);
    // Any that fails is asked again when it is next opened.
    for (const game of wanted) enrol(game.id, held).catch(() => {});
  }

  async turnOff() {
    const { id } = this.#session;
    const held = await heldSubscription();
    await held?.unsubscribe();
    prefer({ notifyIn: "" });
    this.problem = "";
    // The browser's own service now refuses every game's messages, so this only tidies up.
    await withdraw(id, held?.endpoint, knownGame(id).token);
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
    const report = () =>
      Date.now() - this.#usedMs < UNATTENDED_MS &&
      request(`/games/${id}/notifications/seen`, sent).catch(() => {});
    this.#timer = setTimeout(report, Math.min(SEEN_AFTER_MS, leftMs * SEEN_AFTER_SHARE));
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
