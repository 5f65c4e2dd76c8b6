/**
 * What the phone and the table screen both give the shell. The larger parts load when asked for.
 */
import { deckSwitch } from "../../ui/cards.js";
import { h, redraw } from "../../ui/dom.js";
import { onDemand } from "../../ui/on-demand.js";
import { loadStyle } from "../../ui/styles.js";
import { FULL_STOP, t } from "../../ui/words.js";
import { unitsOf } from "./units.js";

/** @param {HoldemSession} session @param {Playback} playback @returns {Partial<GameScreen<HoldemView>>} */
export function commonScreen(session, playback) {
  const terms = onDemand(session.visit, () => import("./summary.js"));
  const notes = onDemand(session.visit, () => import("./notes.js"));
  const away = onDemand(session.visit, () => import("./while-away.js"));
  const replayLast = async () =>
    (await lookBack(session, import("./replayer.js"))).openReplayer(
      session,
      session.view.state.table ?? undefined,
    );
  const ending = onDemand(session.visit, async () => {
    if (session.visit.search === "?review" && session.view.you) openLookBack(session, "review");
    return new (await import("./ending.js")).Ending(session);
  });
  return {
    // Asked once the game is over, so the results are loaded while its last hand is shown.
    lingers: () => [!ending() && session.view.state.tournament, playback.lingers()].some(Boolean),
    endingNote: () => notes()?.endingNote(session.view) ?? "",
    leavingNote: (playerId) => notes()?.leavingNote(session.view, playerId) ?? "",
    purchaseText: (chips, price) => unitsOf(session.view).purchase(chips, price),
    summary: () => terms()?.summary(session),
    banner: () =>
      fullTable(session) ||
      (session.view.over_days && session.view.you && away()?.missedEnding(session, replayLast)),
    places: (headline) => ending()?.places(headline),
    score: (playerId) => ending()?.score(playerId),
    results: () => ending()?.results(historyButtons(session)),
    hostTools: () => session.visit.unlessLeft(import("./host.js")),
  };
}

/**
 * The screen, with the parts of `field/screen.js` in place of its own while the tournament has
 * several tables. The host can change that in the lobby.
 * @param {HoldemSession} session @param {Playback} playback @param {GameScreen<HoldemView>} single
 * @returns {Promise<GameScreen<HoldemView>>}
 */
export async function withField(session, playback, single) {
  /** @type {Json | undefined} */
  let parts;
  /** @type {Promise<void> | undefined} */
  let loading;
  const load = async () => {
    const { fieldScreen } = await session.visit.unlessLeft(import("./field/screen.js"));
    parts = await fieldScreen(session, playback, single);
    redraw();
  };
  const field = () => {
    if (!session.view.state.tournament) return undefined;
    loading ??= load();
    return parts;
  };
  field();
  await loading;
  return new Proxy(single, {
    get: (own, name) => field()?.[String(name)] ?? Reflect.get(own, name),
  });
}

/**
 * The screen, once `variants/` has replaced its parts if the game is not plain Hold'em. That can
 * happen later too: the host changes the game, or calls a bomb pot.
 * @template T @param {HoldemSession} session @param {T} parts
 * @param {() => Promise<{equip: (session: HoldemSession, parts: T) => Promise<void>}>} load
 * @param {GameScreen<HoldemView>} plain @returns {Promise<GameScreen<HoldemView>>}
 */
export async function withVariants(session, parts, load, plain) {
  /** @type {Promise<void> | undefined} */
  let loading;
  let isBroken = false;
  const equip = async () => (await load()).equip(session, parts);
  const isDue = () => !loading && !session.view.state.game.plain;
  if (isDue()) await (loading = equip());
  // Only a reload makes a browser ask again for a module that failed.
  const reload = () => h("button.primary", { onclick: () => location.reload() }, t("Reload"));
  return {
    ...plain,
    onView(previous) {
      if (isDue())
        loading = equip()
          .catch(() => void (isBroken = true))
          .then(redraw);
      plain.onView?.(previous);
    },
    render: (shell) =>
      isBroken
        ? h("div.notice-page", t("Part of the game did not load."), reload())
        : plain.render(shell),
  };
}

/** The eleventh guest needs another table. @param {HoldemSession} session */
function fullTable(session) {
  const { status, state, players, max_players, you } = session.view;
  if (status !== "waiting" || state.format === "cash" || players.length < max_players) return null;
  if (!session.isHost) return !you && h("p.banner", t("The host can open more tables. Ask them."));
  const onclick = () =>
    session.hostAct({ type: "set_settings", settings: { table_size: max_players } });
  return h(
    "p.banner",
    h("span", t("This table is full.")),
    h("button.small", { onclick }, t("Open more tables")),
  );
}

/**
 * Starts to load one device's style sheet, which the other has no use for.
 * @param {HoldemSession} session @param {string} file
 * @returns {() => boolean} Whether it has arrived.
 */
export function ownStyle({ visit }, file) {
  const loading = loadStyle(visit, new URL(file, import.meta.url));
  const loaded = onDemand(visit, () => loading);
  return () => Boolean(loaded());
}

/** @type {WeakMap<Visit, Promise<unknown>>} */
const lookBackStyles = new WeakMap();

/**
 * The module of a sheet that looks back, once their style sheet has come too.
 * @template T @param {HoldemSession} session @param {Promise<T>} loading
 */
async function lookBack({ visit }, loading) {
  const style =
    lookBackStyles.get(visit) ?? loadStyle(visit, new URL("./look-back.css", import.meta.url));
  lookBackStyles.set(visit, style);
  const [module] = await visit.unlessLeft(Promise.all([loading, style]));
  return module;
}

/** @param {Playback} playback */
async function openStory(playback) {
  (await lookBack(playback.session, import("./story.js"))).open(playback);
}

/** @typedef {"advice" | "review" | "statistics" | "replay" | "chart" | "download"} LookBack */

/** @param {HoldemSession} session @param {LookBack} way */
export async function openLookBack(session, way) {
  await (await lookBack(session, import("./looking-back.js")))[way](session);
}

/** @param {HoldemSession} session */
function historyButtons(session) {
  const { status, state } = session.view;
  /** @param {string} label @param {LookBack} way */
  const button = (label, way) => h("button", { onclick: () => openLookBack(session, way) }, label);
  return (
    (state.last_hand || (state.tournament && status !== "waiting")) && [
      session.view.you && button(t("Your night"), "review"),
      button(t("Statistics"), "statistics"),
      button(t("Replay hands"), "replay"),
      button(t("Chart of stacks"), "chart"),
      button(t("Download hands"), "download"),
    ]
  );
}

/** @param {HoldemSession} session */
export function sharedMenu(session) {
  const { has_money, format, tournament } = session.view.state;
  /** @param {string} label @param {"openLedger" | "openStandings" | "openStructure"} open */
  const sheet = (label, open) => {
    const onclick = async () =>
      (await session.visit.unlessLeft(import("./sheets.js")))[open](session);
    return h("button", { onclick }, label);
  };
  return [
    (tournament || session.view.settings.bounty > 0) && sheet(t("Standings"), "openStandings"),
    has_money && sheet(t("Ledger"), "openLedger"),
    format === "tournament" && [
      sheet(t("Blinds and prizes"), "openStructure"),
      h("a.button", { href: `/clock/${session.id}` }, t("Clock screen")),
    ],
    historyButtons(session),
    deckSwitch(),
  ];
}

/** The last two things that happened, in words. @param {Playback} playback @param {Scene} scene */
export function commentary(playback, scene) {
  // A tap anywhere in the box opens the whole hand. The words are outside the button, since a control whose
  // label has just changed ignores taps.
  return h(
    "div.commentary",
    { onclick: () => openStory(playback) },
    words(playback.told.slice(-2), scene),
    h("button", { "aria-label": t("This hand’s moves") }),
  );
}

/** @param {Beat[]} recent @param {Scene} scene */
function words(recent, { verdict, remarks }) {
  const latest = recent[recent.length - 1];
  if (latest?.kind !== "result") return recent.map(line);
  if (!verdict) return line(latest);
  // The headline has the result already, so here goes what there is to add.
  return remarks.length
    ? h("span.remarks", remarks.join(FULL_STOP))
    : recent.slice(0, -1).map(line);
}

/** @param {Beat} beat */
const line = (beat) => h("span.line", { key: beat }, beat.text);
