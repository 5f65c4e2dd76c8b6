/** Keeps one token's view current: by WebSocket when it can, and by polling when it cannot. */
import { say } from "../ui/message.js";
import { Refusal, send } from "./api.js";
import { learnWords } from "./catalogue.js";

const PING_EVERY_MS = 240_000;
const ANSWER_WITHIN_MS = 5000;
const OVERDUE_MS = 5000;
/** The server pushes a large tournament's overview to this many of its players. */
const MOST_PLAYERS_PUSHED = 30;
const RECONNECT_DELAYS_MS = [250, 1000, 2000, 5000, 15_000, 30_000];

/**
 * How long to wait before reading the game again; Infinity for never.
 * @param {View} view @param {boolean} pushed Whether a socket is delivering views.
 * @param {number} quietMs The time since the view last changed.
 */
export function pollDelayMs(view, pushed, quietMs) {
  if (isInCrowd(view)) {
    // A lobby or a break can be quiet for long, and hundreds of phones may be asking.
    if (quietMs < 600_000) return 15_000;
    return view.status === "finished" ? Infinity : 60_000;
  }
  if (view.status === "finished")
    return !pushed && quietMs < 600_000 && mayChangeAfterEnd(view) ? 10_000 : Infinity;
  const abandoned = quietMs > 600_000;
  // A push can be lost, and a socket can die in silence, so a quiet game is still read now and then.
  if (pushed) return view.status === "playing" && !abandoned ? 30_000 : Infinity;
  if (abandoned) return 30_000;
  return quietMs > 120_000 || view.status === "paused" ? 5000 : 1000;
}

/** Null in a game of one table, and in the overview of several. @param {View | null} [view] */
export const tableOf = (view) => (view && "table" in view.state ? view.state.table : null);

/** Whether this is an overview that the socket may not be bringing. @param {View} view */
function isInCrowd(view) {
  const entrants = ("tournament" in view.state && view.state.tournament?.entrants) || 0;
  return view.role === "player" && !tableOf(view) && entrants > MOST_PLAYERS_PUSHED;
}

export class Feed {
  /** @type {View | null} */
  view = null;
  offline = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #pushed = false;
  #failures = 0;
  #etag = "";
  #changedAt = Date.now();
  #serverAheadMs = -Infinity;
  #stopped = false;
  #timers = { poll: 0, reconnect: 0, answer: 0, ping: 0 };

  /**
   * @param {Visit} visit @param {string} gameId @param {string | undefined} token
   * @param {{changed: () => void, refused: (refusal: Refusal) => void}} listener
   * @param {number} [table] Follow this table alone, of several.
   */
  constructor(visit, gameId, token, listener, table) {
    this.table = table;
    this.visit = visit;
    this.gameId = gameId;
    this.token = token;
    this.listener = listener;
    /** @type {string | null} */
    this.socketUrl = null;
    visit.onLeave(() => this.stop());
  }

  /** Read the game, and from then on follow it. @param {string | null} socketUrl */
  async start(socketUrl) {
    await this.#read(false);
    if (this.#stopped) return;
    this.socketUrl = socketUrl;
    this.#connect();
    document.addEventListener("visibilitychange", this.#wake);
    addEventListener("online", this.#wake);
    addEventListener("offline", this.#cutOff);
  }

  stop() {
    this.#stopped = true;
    this.#hangUp();
    Object.values(this.#timers).forEach(clearTimeout);
    document.removeEventListener("visibilitychange", this.#wake);
    removeEventListener("online", this.#wake);
    removeEventListener("offline", this.#cutOff);
  }

  /** Whether a socket is delivering views. */
  get pushed() {
    return this.#pushed && !(this.view && isInCrowd(this.view));
  }

  /** For a player this is only a hint, which spares the server from looking them up. */
  get #tableAsked() {
    return this.table ?? tableOf(this.view);
  }

  /** One of the game's routes, at this feed's table unless it names one. @param {string} path */
  route(path) {
    if (!this.#tableAsked || /[?&]table=/.test(path)) return path;
    return `${path}${path.includes("?") ? "&" : "?"}table=${this.#tableAsked}`;
  }

  /** The server's time. */
  now() {
    return Date.now() + this.#serverAheadMs;
  }

  /** Take a view from any source, unless a newer one has come. @param {View} view */
  accept(view) {
    if (this.#stopped) return;
    // Delay on the network makes the server's clock look behind, so keep the highest reading.
    // A drop of over five seconds means that one of the clocks was changed, so start again.
    const aheadMs = view.now_ms - Date.now();
    if (aheadMs > this.#serverAheadMs || aheadMs < this.#serverAheadMs - 5000) {
      this.#serverAheadMs = aheadMs;
    }
    // A host who asks for a broken table gets the overview, whose versions are another series.
    const isAsAsked = !this.table || tableOf(view) === this.table;
    if (isAsAsked && (!this.view || view.version > this.view.version)) {
      this.view = view;
      this.#changedAt = Date.now();
    }
    this.offline = false;
    this.#planPoll();
    this.listener.changed();
  }

  async refresh() {
    try {
      await this.#read(true);
      this.offline = false;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.#stopped) return;
      if (error.status) return this.#refuse(error);
      this.offline = true;
    }
    this.#planPoll();
    this.listener.changed();
  }

  /** @param {boolean} once */
  async #read(once) {
    const headers = this.#etag ? { "If-None-Match": this.#etag } : undefined;
    const { visit, token } = this;
    const reply = await send(this.route(`/games/${this.gameId}`), { visit, token, headers, once });
    if (reply.status === 304) return;
    const view = JSON.parse(await reply.blob.text());
    this.#etag = reply.headers.get("ETag") ?? "";
    // The socket should have brought this view first, so check that it is still alive.
    if (this.#pushed && view.version > (this.view?.version ?? 0)) this.#ping();
    this.accept(view);
  }

  #planPoll() {
    clearTimeout(this.#timers.poll);
    if (!this.view || this.#stopped || document.hidden) return;
    let delayMs = pollDelayMs(this.view, this.#pushed, Date.now() - this.#changedAt);
    if (this.offline) {
      // A laptop with no network can still reach its own server, so keep trying, slowly.
      if (this.view.status !== "finished") delayMs = navigator.onLine ? 2000 : 10_000;
    } else if (this.view.next_change_ms !== null) {
      // Read just after a deadline: that moves the game on even if the server's timer was lost.
      // With a socket, wait longer, since the new view will usually be pushed first.
      const graceMs = this.#pushed ? 1500 + Math.random() * 1500 : 100;
      const untilMs = this.view.next_change_ms - this.now();
      // A deadline that stays passed, as on a full disk, is no reason to keep asking.
      if (untilMs > -OVERDUE_MS) delayMs = Math.min(delayMs, Math.max(0, untilMs) + graceMs);
    }
    if (delayMs < Infinity) this.#timers.poll = setTimeout(() => this.refresh(), delayMs);
  }

  #connect() {
    clearTimeout(this.#timers.reconnect);
    if (!this.socketUrl || this.#socket || this.#stopped) return;
    const socket = (this.#socket = new WebSocket(this.socketUrl));
    this.#expectAnswer(2 * ANSWER_WITHIN_MS);
    socket.onopen = () => {
      const { gameId: game_id, token } = this;
      socket.send(JSON.stringify({ action: "watch", game_id, token, table: this.#tableAsked }));
    };
    // Each waits for the one before, whose words may still be on their way.
    let heard = Promise.resolve();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      const hear = () => void (socket === this.#socket && this.#hear(message));
      heard = Promise.allSettled([heard, learnWords(message)]).then(hear);
    };
    socket.onclose = () => this.#lost();
  }

  /** @param {Json} message */
  #hear(message) {
    if (message.error?.status === 401) {
      return this.#refuse(new Refusal(say(message.error.message), message.error.code, 401));
    }
    if (!message.pong && !("version" in message)) return this.#lost();
    clearTimeout(this.#timers.answer);
    if (message.pong || !this.#pushed) {
      clearTimeout(this.#timers.ping);
      this.#timers.ping = setTimeout(() => this.#ping(), PING_EVERY_MS);
    }
    if (message.pong) return void (this.#failures = 0);
    // Count the socket as working only from its second view. Otherwise one that always drops
    // after the first would be reconnected at full speed for ever.
    if (this.#pushed) this.#failures = 0;
    this.#pushed = true;
    this.accept(/** @type {View} */ (message));
  }

  #ping() {
    this.#socket?.send(JSON.stringify({ action: "ping" }));
    this.#expectAnswer(ANSWER_WITHIN_MS);
  }

  /** @param {number} withinMs */
  #expectAnswer(withinMs) {
    clearTimeout(this.#timers.answer);
    this.#timers.answer = setTimeout(() => this.#lost(), withinMs);
  }

  #hangUp() {
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = null;
    this.#pushed = false;
    clearTimeout(this.#timers.answer);
    clearTimeout(this.#timers.ping);
  }

  #lost() {
    this.#hangUp();
    this.#planPoll();
    const abandoned = this.view?.status === "finished" && Date.now() - this.#changedAt > 3_600_000;
    if (document.hidden || abandoned) return;
    const step = Math.min(this.#failures++, RECONNECT_DELAYS_MS.length - 1);
    const delayMs = navigator.onLine ? RECONNECT_DELAYS_MS[step] : 15_000;
    this.#timers.reconnect = setTimeout(() => this.#connect(), delayMs);
  }

  /** @param {Refusal} refusal */
  #refuse(refusal) {
    this.stop();
    this.listener.refused(refusal);
  }

  #wake = () => {
    if (document.hidden) return;
    this.#failures = 0;
    if (this.#pushed) this.#ping();
    else this.#connect();
    this.refresh();
  };

  #cutOff = () => {
    this.offline = true;
    this.#lost();
    this.listener.changed();
  };
}

/**
 * The host can take back an award of real cards, or bring back a player who left. And a tournament
 * that was ended early can be settled only once its tables have sent in their stacks.
 * @param {View} view
 */
function mayChangeAfterEnd({ settings, players, next_game_id, state }) {
  const hasTables = "seating" in state && state.tournament;
  const realCards = "real_cards" in settings && settings.real_cards;
  return !next_game_id && (realCards || hasTables || players.some((player) => player.left));
}
