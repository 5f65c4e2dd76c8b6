/** Sends one game's actions, each at most once however often it is tapped or retried. */
import { redraw } from "../ui/dom.js";
import { clearProblems, toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { newRequestId, Refusal, request } from "./api.js";
import { overtakenRefusal, postOnce } from "./once.js";

/** @typedef {import("./feed.js").Feed} Feed */

/** After this, an action that went through would come as a surprise. */
const RETRY_ACTION_FOR_MS = 10_000;
/** Were one of these matched to an unanswered try, a later one would wrongly be dropped. */
const HARMLESS_TWICE = ["pause", "resume"];

export class Sender {
  /** @type {number | null} Since when actions have been on their way, on this device's clock. */
  sendingSince = null;
  /** @type {number | null} The turn of the last move, if that got no answer. */
  unansweredTurn = null;
  /** @type {number | null} The turn whose answer is on its way. */
  #answering = null;
  /** @type {Map<string, Promise<void>>} */
  #posting = new Map();
  /** @type {Map<string, Promise<unknown>>} The latest request for each purpose. */
  #latest = new Map();

  /**
   * @param {Visit} visit @param {string} gameId
   * @param {(ahead?: Feed) => void} sent Given the feed that has the new view already, if any does.
   */
  constructor(visit, gameId, sent) {
    this.visit = visit;
    this.gameId = gameId;
    this.sent = sent;
  }

  /**
   * More taps are ignored until the reply.
   * @param {Feed} feed @param {Action} action @param {number} turn
   */
  async move(feed, action, turn) {
    if (this.#answering === turn) return;
    this.#answering = turn;
    this.unansweredTurn = null;
    try {
      await this.act("token", feed, action, turn);
    } catch (error) {
      if (error instanceof Refusal && error.code === "offline") this.unansweredTurn = turn;
      throw error;
    } finally {
      if (this.#answering === turn) this.#answering = null;
    }
  }

  /**
   * A double tap shares the first tap's request.
   * @param {string} role @param {Feed} feed @param {Action} action @param {number} [turn]
   */
  act(role, feed, action, turn) {
    const key = JSON.stringify([role, action, turn]);
    const posting =
      this.#posting.get(key) ??
      this.#sendAction(role, feed, action, turn)
        .then(
          (view) => feed.accept(view),
          (error) => {
            // Whether the action was made is unknown until the game has been read again.
            if (error.code === "offline") feed.offline = true;
            feed.refresh();
            if (error instanceof Refusal && feed.view) error.wordFor(feed.view);
            throw error;
          },
        )
        .finally(() => {
          this.#posting.delete(key);
          if (!this.#posting.size) this.sendingSince = null;
          this.sent(feed);
          redraw();
        });
    this.#posting.set(key, posting);
    this.sendingSince ??= Date.now();
    clearProblems();
    redraw();
    return posting;
  }

  /**
   * To another of the game's routes.
   * @param {string | undefined} token @param {string} path @param {Json} body
   */
  async post(token, path, body) {
    const reply = await this.#postOnce(path + JSON.stringify(body), path, { body, token });
    this.sent();
    return reply;
  }

  /** @param {string} role @param {Feed} feed @param {Action} action @param {number} [turn] */
  async #sendAction(role, feed, action, turn) {
    const options = { token: feed.token, retryUntil: Date.now() + RETRY_ACTION_FOR_MS };
    if (feed.offline) {
      await feed.refresh();
      // Nothing has been sent, so this much is certain.
      if (feed.offline || Date.now() > options.retryUntil) {
        throw new Refusal(t("You are offline, so that was not done."), "offline");
      }
    }
    const path = feed.route("/actions");
    if (turn === undefined && !HARMLESS_TWICE.includes(action.type)) {
      const purpose = [role, action.type, action.player_id ?? action.table].join(" ");
      return this.#postOnce(purpose, path, { ...options, body: { action } });
    }
    // Once this is applied its turn is over, or a repeat changes nothing, whatever its id.
    const body = { request_id: newRequestId(), action, turn };
    return request(`/games/${this.gameId}${path}`, { ...options, visit: this.visit, body });
  }

  /**
   * It waits for the last request with this purpose, which it would otherwise be taken to repeat.
   * @param {string} purpose @param {string} path @param {import("./api.js").Options} options
   */
  async #postOnce(purpose, path, options) {
    const post = () => postOnce(this.gameId, purpose, path, { ...options, visit: this.visit });
    const posting = this.#latest.get(purpose)?.then(post, post) ?? post();
    this.#latest.set(purpose, posting);
    const { reply, repeated, overtaken } = await posting;
    if (overtaken) throw overtakenRefusal();
    if (repeated) toast(t("This and your earlier try, which had no answer, count as one."));
    return reply;
  }
}
