/** The page that a hall watches: the leaderboard, beside a featured table and then the podium. */
import { request } from "../net/api.js";
import { publicOrigin } from "../net/memory.js";
import { stayAwake } from "../shell/room.js";
import { h, redraw } from "../ui/dom.js";
import { languageButton } from "../ui/language-button.js";
import { shorten } from "../ui/names.js";
import { loadStyle } from "../ui/styles.js";
import { list } from "../ui/text.js";
import { t, tn } from "../ui/words.js";
import { leaderboard } from "./leaderboard.js";
import { podium } from "./podium.js";
import { watch } from "./watcher.js";
import { gameTitle, progressText } from "./words.js";

/** As in style.css. */
const PROJECTED = "(min-width: 56em) and (min-aspect-ratio: 5/4)";
const MOST_NAMED = 4;
const NAME_LETTERS = 24;

/** @param {Visit} visit */
export async function open(visit) {
  const [watcher, config] = await Promise.all([
    watch(visit),
    request("/config", { visit }),
    loadStyle(visit, new URL("./style.css", import.meta.url)),
  ]);
  stayAwake(visit, () => true);
  visit.listen(window, "resize", redraw);
  return () => {
    const { board, offline } = watcher;
    const isFullTable = board.kind === "holdem" && board.featured_seats > 2;
    return h(
      "main.contest",
      { class: { "big-table": isFullTable && !board.result } },
      header(board, offline),
      h("div.stage", board.result ? podium(board, config) : featured(board)),
      leaderboard(watcher, matchMedia(PROJECTED).matches),
      h("footer", absentees(board), !board.result && !config.loopback_only && address(config)),
    );
  };
}

/** @param {ContestBoard} board @param {boolean} offline */
function header(board, offline) {
  const { games_played: value, games_planned: max } = board;
  return h(
    "header",
    h("h1.name", board.name),
    h("p.muted.game", gameTitle(board)),
    h(
      "div.progress",
      offline ? h("p.bad", { role: "alert" }, t("Reconnecting…")) : h("p", progressText(board)),
      !board.result && max > 0 && h("progress", { max, value, "aria-label": t("Progress") }),
      languageButton(),
    ),
  );
}

/** @param {ContestBoard} board */
function featured(board) {
  if (!board.has_screens) return h("p.empty", t("This game has no table screen."));
  return h("iframe", { src: "/contest/table", title: t("The featured table") });
}

/** @param {ContestBoard} board */
function absentees({ standings, failed, result }) {
  const awaited = standings.filter(({ is_awaited }) => is_awaited).map(({ name }) => name);
  return [
    awaited.length > 0 && !result && h("p", t("Waiting for: {names}", { names: some(awaited) })),
    failed.length > 0 && h("p.bad", t("Did not load: {names}", { names: some(failed) })),
  ];
}

/** @param {string[]} names */
function some(names) {
  const short = names.map((name) => shorten(name, names, NAME_LETTERS));
  if (short.length <= MOST_NAMED) return list(short);
  const others = short.length - MOST_NAMED + 1;
  return list([...short.slice(0, MOST_NAMED - 1), tn("{count} other", "{count} others", others)]);
}

/** @param {Api["Config"]} config */
function address(config) {
  const address = publicOrigin(config).replace(/^http:\/\//, "");
  return h("p.muted.address", t("Watch at {address}", { address }));
}
