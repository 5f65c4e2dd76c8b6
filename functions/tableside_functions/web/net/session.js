/** This browser's part in one game: a seat, the host's role, both, or neither. */
import { redraw } from "../ui/dom.js";
import { fittedName, shorten } from "../ui/names.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { Refusal, request, send } from "./api.js";
import { Feed } from "./feed.js";
import { knownGame, publicOrigin, rememberGame } from "./memory.js";
import { Sender } from "./sender.js";

/** @typedef {"token" | "hostToken"} Role */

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
    this.sender = new Sender(visit, id, (ahead) => this.#catchUp(ahead));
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
    return this.sender.sendingSince !== null;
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

  /** Send a move for the turn on the screen. @param {Action} action */
  async move(action) {
    await this.sender.move(this.#feedFor("token"), action, this.view.turn);
  }

  /**
   * Send a player's action that is not a move, such as sitting out.
   * @param {Action} action
   * @param {number} [turn] If given, the server refuses the action on any other turn.
   */
  act(action, turn) {
    return this.sender.act("token", this.#feedFor("token"), action, turn);
  }

  /**
   * @param {Action} action
   * @param {number} [turn] If given, the server refuses the action on any other turn.
   */
  hostAct(action, turn) {
    // The feed decides only which view comes back.
    const role = legalIn(this.#feeds.table?.view, action.type) ? "table" : "hostToken";
    return this.sender.act(role, this.#feedFor(role), action, turn && turn % TURNS_PER_MOVE);
  }

  /** POST to one of the game's routes as the host. @param {string} path @param {Json} body */
  hostPost(path, body) {
    return this.sender.post(this.#feeds.hostToken?.token, path, body);
  }

  /** Likewise as the player. @param {string} path */
  seatPost(path) {
    return this.sender.post(this.#feeds.token?.token, path, {});
  }

  /** @param {Role | "table"} role */
  #feedFor(role) {
    const feed = this.#feeds[role];
    if (!feed) throw new Refusal(t("This device can no longer do that."));
    return feed;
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
}
