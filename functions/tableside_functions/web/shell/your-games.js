/** The games that this browser has a part in, and how each stands. */
import { Refusal, request } from "../net/api.js";
import { knownGames, rememberGame } from "../net/memory.js";
import { h, redraw } from "../ui/dom.js";
import { shorten } from "../ui/names.js";
import { list, longWaits } from "../ui/text.js";
import { locale, t, tn } from "../ui/words.js";

/** @typedef {import("../net/memory.js").KnownGame} KnownGame */

/** So few are shown at first that creating or joining a game stays close at hand. */
const FIRST_SHOWN = 2;
/** This many are read on arriving, and as many again at each "Show more". */
const READ_AT_ONCE = 6;
const MOST_NAMES = 3;
const DAY = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short" });

export class YourGames {
  /** @type {Map<string, View | null>} Null for one that was asked for, and has not come. */
  #views = new Map();
  #shown = FIRST_SHOWN;

  /** @param {Visit} visit @param {() => string} hostsPage Where a host with no seat goes. */
  constructor(visit, hostsPage) {
    this.visit = visit;
    this.hostsPage = hostsPage;
    this.#readFirst();
    visit.listen(document, "visibilitychange", () => document.hidden || this.#readFirst());
  }

  /** Those that wait for this player, then those in play, then the ended. Newest first in each. */
  get #games() {
    /** @param {KnownGame} game */
    const rank = ({ id, status, practice, overDays }) => {
      if (status === "finished") return 4;
      if (practice) return 3;
      // A game over days may be older than many that were left unfinished.
      return isYourTurn(this.#views.get(id)) ? 0 : overDays ? 1 : 2;
    };
    return knownGames()
      .filter((game) => game.name && (game.token || game.hostToken) && !game.gone)
      .sort((a, b) => rank(a) - rank(b));
  }

  #readFirst() {
    this.#games.forEach((game, at) => {
      if (at < READ_AT_ONCE || (game.overDays && game.status !== "finished")) this.#read(game);
    });
  }

  /** A game that cannot be read keeps what is remembered of it. @param {KnownGame} game */
  async #read({ id, token, hostToken }) {
    this.#views.set(id, this.#views.get(id) ?? null);
    try {
      const options = { visit: this.visit, token: token ?? hostToken, once: true };
      const view = await request(`/games/${id}`, options);
      this.#views.set(id, view);
      rememberGame(id, { status: view.status, overDays: view.over_days });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Its tokens are kept, since the server may only have been started on another folder.
      if (error.code === "no_such_game") rememberGame(id, { gone: true });
    }
    redraw();
  }

  #showMore = () => {
    this.#shown += READ_AT_ONCE;
    for (const game of this.#games.slice(0, this.#shown)) {
      if (!this.#views.has(game.id)) this.#read(game);
    }
  };

  render() {
    const games = this.#games;
    const waiting = games.filter((game) => !game.practice && isYourTurn(this.#views.get(game.id)));
    const shown = Math.max(this.#shown, waiting.filter((game) => game.overDays).length);
    const hidden = games.length - shown;
    return (
      games.length > 0 &&
      h(
        "section.panel.your-games",
        h(
          "div.row",
          h("h2.grow", t("Your games")),
          hidden > 0 &&
            h(
              "button.small.quiet",
              { onclick: this.#showMore },
              tn("{count} more", "{count} more", hidden),
            ),
        ),
        h(
          "ul.lines",
          games.slice(0, shown).map((game) => this.#line(game)),
        ),
      )
    );
  }

  /** @param {View | null} [view] */
  #timeLeft(view) {
    if (!view?.over_days || !view.deadline_ms) return null;
    return longWaits(this.visit)?.timeLeft(view.deadline_ms - view.now_ms);
  }

  /** @param {KnownGame} game */
  #line({ id, kind, name, token, status, firstSeenMs }) {
    const view = this.#views.get(id);
    return h(
      "li",
      { key: id },
      h(
        "a",
        { href: `/${token ? "play" : this.hostsPage()}/${id}` },
        h("b.name", name),
        h(
          "span.tag",
          { class: { primary: isYourTurn(view) } },
          view ? progress(view) : status === "finished" ? t("Ended") : id,
        ),
        h("small.name", view && company(view)),
        h("small", this.#timeLeft(view) || DAY.format(firstSeenMs)),
      ),
      token &&
        kind === "holdem" &&
        status === "finished" &&
        h("a.button.small", { href: `/play/${id}?review` }, t("Your night")),
    );
  }
}

/** A game that has paused itself is still waiting for them. @param {View | null} [view] */
const isYourTurn = (view) =>
  Boolean(view?.you && view.you === view.to_act && view.pause?.reason !== "host");

/** @param {View} view @param {string} name */
const short = ({ players }, name) =>
  shorten(
    name,
    players.map((player) => player.name),
    10,
  );

/** @param {View} view */
function progress(view) {
  if (view.status === "finished") return t("Ended");
  if (view.status === "waiting") return t("Not started");
  if (isYourTurn(view)) return t("Your turn");
  if (view.status === "paused") return t("Paused");
  const awaited = view.players.find(({ player_id }) => player_id === view.to_act);
  return awaited ? t("{name}’s turn", { name: short(view, awaited.name) }) : t("In play");
}

/** "With Bob, Cy and 3 others". @param {View} view */
function company(view) {
  const others = view.players.filter(({ player_id, left }) => player_id !== view.you && !left);
  const named = others.length > MOST_NAMES ? others.slice(0, MOST_NAMES - 1) : others;
  const names = named.map(({ name }) => short(view, name));
  if (named !== others)
    names.push(tn("{count} other", "{count} others", others.length - named.length));
  return names.length ? t("With {names}", { names: list(names) }) : t("Nobody else");
}
