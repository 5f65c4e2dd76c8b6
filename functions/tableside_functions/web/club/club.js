/** One visit to a club: its view, what has been read of it, and the ways to change it. */
import { newRequestId, Refusal, request, send } from "../net/api.js";
import { forgetClub, knownClub, rememberClub } from "../net/clubs.js";
import { overtakenRefusal } from "../net/once.js";
import { closeAllDialogs } from "../ui/dialog.js";
import { redraw } from "../ui/dom.js";
import { saveFile } from "../ui/share.js";
import { Drafts } from "./drafts.js";

const POLL_MS = 15_000;
/** For someone who is waiting for tonight's game to appear, and has tapped lately. */
const QUICK_POLL_MS = 3000;
const LATELY_MS = 180_000;
/** A page left open on a laptop must not poll all week. */
const IDLE_MS = 600_000;
const SHUT_OUT = ["token_required", "wrong_token", "wrong_ticket", "retired", "no_such_club"];

/** Done twice, these would make two of something. Any other action is safe to do again. */
const MAKES = /^(add_member|adopt_guest|confirm_payment|start_season|new_\w+)$/;

/** Whether the link itself was refused. @param {unknown} error @returns {error is Refusal} */
export const shutsOut = (error) => error instanceof Refusal && SHUT_OUT.includes(error.code);

/** @typedef {{stamp: unknown, reply?: any, problem?: string}} Reading */

export class Club {
  /** @type {Refusal | null} Why the link has stopped working. */
  shutOut = null;
  /** @type {Map<string, string>} By member, those made in this visit. The server shows each once. */
  tokens = new Map();
  memberSearch = { name: "" };
  /** @type {Map<string, number>} How many pages of each list have been asked for. */
  pagesShown = new Map();
  /** @type {string | undefined} */
  chosenSeasonId;
  /** @type {string | undefined} The member whose line stands out in the race. */
  followedId;
  /** @type {Map<string, Reading>} */
  #readings = new Map();
  /** @type {Map<string, string>} By its purpose, the id of a request that has had no answer. */
  #unanswered = new Map();
  #polledAt = Date.now();
  #isPolling = false;

  /** @param {Visit} visit @param {string} token @param {Api["ClubView"]} view */
  constructor(visit, token, view) {
    this.visit = visit;
    this.token = token;
    this.view = view;
    this.id = view.club_id;
    this.drafts = new Drafts(visit, this.id);
  }

  /** @param {Visit} visit @param {string} id @param {string} token */
  static async open(visit, id, token) {
    return new Club(visit, token, await request(`/clubs/${id}`, { visit, token }));
  }

  get season() {
    const { seasons, season_id: presentId } = this.view;
    const find = (/** @type {unknown} */ id) => seasons.find(({ season_id }) => season_id === id);
    return find(this.chosenSeasonId) ?? find(presentId) ?? seasons[0];
  }

  get activeMembers() {
    return this.view.members.filter(({ retired }) => !retired);
  }

  /** False while someone else's link is being looked at. */
  get isRemembered() {
    return knownClub(this.id)?.token === this.token;
  }

  remember() {
    const { name, you, is_admin: isAdmin } = this.view;
    rememberClub(this.id, { token: this.token, name, you, isAdmin });
  }

  /** The address is the personal link, so that a bookmark outlives the browser's storage. */
  showInAddress() {
    history.replaceState(history.state, "", `/club/${this.id}#key=${this.token}`);
    document.title = `${this.view.name} · tableside`;
  }

  /** Go on with another link to this club. @param {string} token */
  async switchTo(token) {
    this.view = await request(`/clubs/${this.id}`, { visit: this.visit, token });
    this.token = token;
    this.shutOut = null;
    this.#readings.clear();
    this.remember();
    this.showInAddress();
  }

  /** @param {() => boolean} awaitsGame Whether the page is where a new game would appear. */
  keepCurrent(awaitsGame) {
    let touchedAt = Date.now();
    const timer = setInterval(() => {
      const quietMs = Date.now() - touchedAt;
      const isDue = Date.now() - this.#polledAt > POLL_MS - QUICK_POLL_MS / 2;
      if (quietMs < (isDue ? IDLE_MS : awaitsGame() ? LATELY_MS : 0)) this.poll();
    }, QUICK_POLL_MS);
    this.visit.onLeave(() => clearInterval(timer));
    this.visit.listen(window, "pointerdown", () => (touchedAt = Date.now()));
    const wake = () => {
      touchedAt = Date.now();
      return this.poll();
    };
    this.visit.listen(document, "visibilitychange", wake);
    this.visit.listen(window, "online", wake);
  }

  async poll() {
    if (document.hidden || this.shutOut || this.#isPolling) return;
    this.#polledAt = Date.now();
    this.#isPolling = true;
    try {
      await this.refresh({ once: true });
    } catch (error) {
      // A poll that fails is not news: the next may not, and a tap says why it did nothing.
      if (!(error instanceof Refusal)) throw error;
    } finally {
      this.#isPolling = false;
    }
  }

  /** @param {{once?: boolean}} [options] */
  async refresh(options) {
    const { token } = this;
    const view = await this.ask("", options);
    // A view that was asked for with an earlier link is someone else's.
    if (token === this.token) this.#show(view);
  }

  /** @param {Api["ClubView"]} view */
  #show(view) {
    if (view.version < this.view.version) return;
    this.view = view;
    if (this.isRemembered) this.remember();
    redraw();
  }

  /** @param {string} path Under the club's. @param {import("../net/api.js").Options} [options] */
  async #send(path, options) {
    const { visit, token } = this;
    try {
      return await send(`/clubs/${this.id}${path}`, { visit, token, ...options });
    } catch (error) {
      if (shutsOut(error) && token === this.token) {
        this.shutOut = error;
        if (error.code === "wrong_token" && this.isRemembered) forgetClub(this.id);
        document.title = "tableside";
        closeAllDialogs();
        redraw();
      }
      throw error;
    }
  }

  /**
   * @param {string} path @param {import("../net/api.js").Options} [options]
   * @returns {Promise<any>} The reply's JSON, or else its text.
   */
  async ask(path, options) {
    const { blob } = await this.#send(path, options);
    const text = await this.visit.unlessLeft(blob.text());
    return blob.type.includes("json") ? JSON.parse(text) : text;
  }

  /**
   * Call while drawing. It is read again when the club changes, and the old reply stays until then.
   * @param {string} path @param {() => Promise<unknown>} [fetch] For what is not the club's own.
   * @param {unknown} [stamp] It is read again when this changes.
   */
  read(path, fetch = () => this.ask(path), stamp = this.view.version) {
    const last = this.#readings.get(path);
    if (last && last.stamp === stamp) return last;
    /** @type {Reading} */
    const reading = { stamp, reply: last?.reply };
    this.#readings.set(path, reading);
    fetch()
      .then((reply) => (reading.reply = reply))
      .catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        reading.problem = error.message;
      })
      .finally(redraw);
    return reading;
  }

  /** @param {string} path */
  readAgain(path) {
    this.#readings.delete(path);
  }

  /**
   * A request that makes something keeps its id until it is answered, even if its fields are then
   * changed, so that trying again cannot make two. The body may bring an id of its own.
   * @param {string} path @param {Json} body
   */
  async post(path, body) {
    const purpose = body.action?.type ?? path;
    const request_id = body.request_id ?? this.#unanswered.get(purpose) ?? newRequestId();
    if (MAKES.test(purpose)) this.#unanswered.set(purpose, request_id);
    try {
      const reply = await this.ask(path, { body: { ...body, request_id } });
      if (reply.club) this.#show(reply.club);
      else await this.refresh();
      this.#unanswered.delete(purpose);
      return reply;
    } catch (error) {
      // A conflict means that this page is behind.
      if (!(error instanceof Refusal && error.status === 409)) throw error;
      await this.refresh();
      if (error.code !== "request_id_reused" || body.request_id) throw error;
      this.#unanswered.delete(purpose);
      throw overtakenRefusal();
    }
  }

  /** @param {Action} action @returns {Promise<Api["ClubActed"]>} */
  act(action) {
    return this.post("/actions", { action });
  }

  /** For an action that may give a member a link. @param {Action} action */
  async actForMember(action) {
    const { id, token } = await this.act(action);
    if (id && token) this.tokens.set(id, token);
    return { id: String(id), token };
  }

  /** @param {string} path */
  async download(path) {
    const { blob, headers } = await this.#send(path);
    saveFile(blob, headers.get("Content-Disposition")?.split('"')[1] ?? "club");
  }
}
