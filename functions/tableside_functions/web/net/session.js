/** This browser's part in one game: a seat, the host's role, both, or neither. */
import { redraw } from "../ui/dom.js";
import { fittedName, shorten } from "../ui/names.js";
import { clearProblems, toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { newRequestId, Refusal, request, send } from "./api.js";
import { Feed } from "./feed.js";
import { knownGame, publicOrigin, rememberGame } from "./memory.js";
import { overtakenRefusal, postOnce } from "./once.js";

/** @typedef {"token" | "hostToken"} Role */

/** After this, an action that went through would come as a surprise. */
const RETRY_ACTION_FOR_MS = 10_000;
/** Were one of these matched to an unanswered try, a later one would wrongly be dropped. */
const HARMLESS_TWICE = ["pause", "resume"];

/** With several tables, a player's `turn` is their table's and this much for each move. */
const TURNS_PER_MOVE = 2 ** 32;

/** @param {View | null | undefined} view @param {string} type */
const legalIn = (view, type) =>
  /** @type {Action | undefined} */ (view?.legal.find((action) => action.type === type));

/** @template {View} [V=View] */
export class Session {
  /** @type {V} The seat's view if there is a seat, else the host's or the public one. */
  view = /** @type {any} */ (null);
  /** @type {Api["Config"]} */
  config = /** @type {any} */ (null);
  /** @type {number | null} Since when actions have been on their way, on this device's clock. */
  sendingSince = null;
  /** @type {number | null} The turn of the last move, if that got no answer. */
  unansweredTurn = null;
  /** Shown until it is dismissed, such as why a seat was lost. */
  notice = "";
  /** True once someone who could join has chosen to watch instead. */
  onlyWatching = false;
  /** When this device first saw the present turn or pause, on its own clock. */
  waitingSince = Date.now();
  /** @type {(previous: View | null) => void} */
  onView = () => {};
  /** @type {number | null} The table, of several, that this device was sent to watch. */
  watching = null;
  /** @type {Map<string, Api["PlayerView"]>} Players of a large field whom the view leaves out. */
  others = new Map();
  /** @type {() => void} Called when any feed has news, even if it is not the one on the screen. */
  onAnyFeed = () => {};
  /** @type {Partial<Record<Role | "public" | "table", Feed>>} */
  #feeds = {};
  #roles;

  /**
   * @param {Visit} visit @param {string} id
   * @param {boolean} seated False on a table screen, which never uses a seat.
   */
  constructor(visit, id, seated) {
    this.visit = visit;
    this.id = id;
    /** @type {Role[]} */
    const roles = seated ? ["token", "hostToken"] : ["hostToken"];
    this.#roles = roles;
  }

  /** Follow the game with whichever tokens this browser now holds. */
  async connect() {
    this.config ??= await request("/config", { visit: this.visit });
    const known = knownGame(this.id);
    await Promise.all(this.#roles.map((role) => this.#follow(role, known[role])));
    if (this.#feeds.token || this.#feeds.hostToken || this.#feeds.table) this.#drop("public");
    else if (!this.#feeds.public) await this.#open("public", undefined);
    this.changed();
  }

  /** @param {Role} role @param {string | undefined} token */
  async #follow(role, token) {
    if (this.#feeds[role]?.token === token) return;
    this.#drop(role);
    if (!token) return;
    await this.#open(role, token).catch((error) => {
      if (error.status !== 401) throw error;
      this.#revoked(role, token);
    });
  }

  /** @param {Role | "public"} role @param {string | undefined} token */
  async #open(role, token) {
    const feed = new Feed(this.visit, this.id, token, {
      changed: () => this.changed(),
      refused: (refusal) => {
        if (role === "public" || refusal.status !== 401) return toast(refusal.message, "problem");
        this.#revoked(role, token);
        this.connect();
      },
    });
    await this.visit.unlessLeft(feed.start(this.config.websocket_url));
    this.#drop(role);
    this.#feeds[role] = feed;
  }

  /**
   * Follow one of several tables with this feed, which has been started, or with none. A screen
   * with no token then stops following the overview, which takes only a few watchers.
   * @param {Feed} [feed]
   */
  async followTable(feed) {
    this.#drop("table");
    if (feed) this.#feeds.table = feed;
    await this.connect();
  }

  /** @param {Role | "public" | "table"} role */
  #drop(role) {
    this.#feeds[role]?.stop();
    delete this.#feeds[role];
  }

  /** @param {Role} role @param {string | undefined} token */
  #revoked(role, token) {
    this.#drop(role);
    // Another tab may have put a good token in its place.
    if (knownGame(this.id)[role] !== token) return;
    rememberGame(this.id, { [role]: undefined });
    this.notice =
      role === "token"
        ? t("This device no longer holds a seat. The host’s log says why.")
        : t("The host’s controls have moved to another device.");
  }

  get #feed() {
    const { token, hostToken, public: anyone, table } = this.#feeds;
    return (this.watching && table) || (token ?? hostToken ?? anyone);
  }

  /** For a feed to call. */
  changed() {
    if (this.visit.left) return;
    const previous = this.view;
    this.view = /** @type {V} */ (this.#feed?.view ?? previous);
    if (this.view !== previous) this.onView(previous);
    this.onAnyFeed();
    redraw();
  }

  /** Where another device finds this game. */
  get address() {
    return `${publicOrigin(this.config)}/play/${this.id}`;
  }

  get isHost() {
    return Boolean(this.#feeds.hostToken);
  }

  /** True while an action is on its way. */
  get busy() {
    return this.sendingSince !== null;
  }

  /** Whether this is the browser's own practice game, which nobody else has joined. */
  get isPractice() {
    const people = this.view.players.filter(({ bot }) => !bot);
    return this.isHost && people.length === 1 && Boolean(knownGame(this.id).practice);
  }

  get hostView() {
    return this.#feeds.hostToken?.view ?? null;
  }

  /** The host's view of the table on the screen. With several, `hostView` is the overview. */
  get hostTableView() {
    return this.#feeds.table?.view ?? this.hostView;
  }

  /** It differs from `view` while the player watches another table. */
  get seatView() {
    return this.#feeds.token?.view ?? null;
  }

  /** How many have joined. A large field's view lists only some. */
  get headCount() {
    const { state, players } = /** @type {View} */ (this.view);
    return ("tournament" in state && state.tournament?.entrants) || players.length;
  }

  get offline() {
    return this.#feed?.offline ?? false;
  }

  get pushed() {
    return this.#feed?.pushed ?? false;
  }

  get myTurn() {
    const { you, to_act, status } = this.view;
    return you !== null && you === to_act && status === "playing";
  }

  /** The server's time, in milliseconds. */
  now() {
    return this.#feed?.now() ?? Date.now();
  }

  async refresh() {
    await this.#feed?.refresh();
  }

  /** @param {string | null} playerId */
  player(playerId) {
    const listed = this.view.players.find((player) => player.player_id === playerId);
    return listed ?? this.others.get(playerId ?? "");
  }

  /** @param {string | null} playerId */
  nameOf(playerId) {
    return this.player(playerId)?.name ?? t("Someone");
  }

  /**
   * The name in at most so many letters, and still unlike every other player's.
   * @param {string | null} playerId
   */
  shortName(playerId, letters = 18) {
    return shorten(this.nameOf(playerId), this.#names, letters);
  }

  /** The name as an element, which shortens itself likewise to fit. @param {string | null} playerId */
  fittedName(playerId) {
    return fittedName(this.nameOf(playerId), this.#names);
  }

  get #names() {
    return this.view.players.map(({ name }) => name);
  }

  /** The seat's entry in `legal` of this type, if it has one. @param {string} type */
  legal(type) {
    return legalIn(this.#feeds.token?.view, type);
  }

  /** Likewise in `also_legal`: what the seat may do besides, such as leave. @param {string} type */
  alsoLegal(type) {
    const entries = this.#feeds.token?.view?.also_legal;
    return /** @type {Action | undefined} */ (entries?.find((action) => action.type === type));
  }

  /** @param {string} type */
  hostLegal(type) {
    return legalIn(this.hostView, type) ?? legalIn(this.hostTableView, type);
  }

  /** @type {number | null} The turn whose answer is on its way. */
  #answering = null;

  /**
   * Send a move for the turn on the screen. More taps are ignored until the reply.
   * @param {Action} action
   */
  async move(action) {
    const { turn } = this.view;
    if (this.#answering === turn) return;
    this.#answering = turn;
    this.unansweredTurn = null;
    try {
      await this.#post("token", action, turn);
    } catch (error) {
      if (error instanceof Refusal && error.code === "offline") this.unansweredTurn = turn;
      throw error;
    } finally {
      if (this.#answering === turn) this.#answering = null;
    }
  }

  /**
   * Send a player's action that is not a move, such as sitting out.
   * @param {Action} action
   * @param {number} [turn] If given, the server refuses the action on any other turn.
   */
  act(action, turn) {
    return this.#post("token", action, turn);
  }

  /**
   * @param {Action} action
   * @param {number} [turn] If given, the server refuses the action on any other turn.
   */
  hostAct(action, turn) {
    // The feed decides only which view comes back.
    const isForTable = legalIn(this.#feeds.table?.view, action.type);
    return this.#post(isForTable ? "table" : "hostToken", action, turn && turn % TURNS_PER_MOVE);
  }

  /** @type {Map<string, Promise<void>>} */
  #posting = new Map();

  /**
   * A double tap shares the first tap's request.
   * @param {Role | "table"} role @param {Action} action @param {number} [turn]
   */
  #post(role, action, turn) {
    const feed = this.#feeds[role];
    if (!feed) throw new Refusal(t("This device can no longer do that."));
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
            if (error instanceof Refusal) error.wordFor(this.view);
            throw error;
          },
        )
        .finally(() => {
          this.#posting.delete(key);
          if (!this.#posting.size) this.sendingSince = null;
          this.#catchUp(feed);
          redraw();
        });
    this.#posting.set(key, posting);
    this.sendingSince ??= Date.now();
    clearProblems();
    redraw();
    return posting;
  }

  /** @param {Role | "table"} role @param {Feed} feed @param {Action} action @param {number} [turn] */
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
    return request(`/games/${this.id}${path}`, { ...options, visit: this.visit, body });
  }

  /** @type {Map<string, Promise<unknown>>} The latest request for each purpose. */
  #latest = new Map();

  /**
   * It waits for the last request with this purpose, which it would otherwise be taken to repeat.
   * @param {string} purpose @param {string} path @param {import("./api.js").Options} options
   */
  async #postOnce(purpose, path, options) {
    const post = () => postOnce(this.id, purpose, path, { ...options, visit: this.visit });
    const posting = this.#latest.get(purpose)?.then(post, post) ?? post();
    this.#latest.set(purpose, posting);
    const { reply, repeated, overtaken } = await posting;
    if (overtaken) throw overtakenRefusal();
    if (repeated) toast(t("This and your earlier try, which had no answer, count as one."));
    return reply;
  }

  /**
   * A host who also plays has two feeds. After an action, read any that has no socket, or it would
   * lag until its next poll.
   * @param {Feed} [ahead] The feed that already has the new view.
   */
  #catchUp(ahead) {
    for (const feed of Object.values(this.#feeds)) {
      if (feed !== ahead && !feed.pushed) feed.refresh();
    }
  }

  /** GET one of the game's routes, such as "/log". @param {string} path */
  get(path) {
    return request(...this.#toRead(path));
  }

  /** The same, for a file: its `blob` and `headers`. @param {string} path */
  read(path) {
    return send(...this.#toRead(path));
  }

  /**
   * The seat's token, if there is one, adds the player's own cards at any table.
   * @param {string} path @returns {[string, import("./api.js").Options]}
   */
  #toRead(path) {
    const { token } = this.#feeds.token ?? this.#feed ?? {};
    return [`/games/${this.id}${this.#feed?.route(path) ?? path}`, { visit: this.visit, token }];
  }

  /** POST to one of the game's routes as the host. @param {string} path @param {Json} body */
  async hostPost(path, body) {
    const token = this.#feeds.hostToken?.token;
    const reply = await this.#postOnce(path + JSON.stringify(body), path, { body, token });
    this.#catchUp();
    return reply;
  }
}
