/** The standings: each entrant's score, its interval, and how it does against each of the others. */
import { openDialog } from "../ui/dialog.js";
import { h, redrawIn } from "../ui/dom.js";
import { fittedName } from "../ui/names.js";
import { number, t, tn } from "../ui/words.js";
import { gamesText, marginText, namesOf, scoreText, unitOf } from "./words.js";

/** More could not be read from the back of a hall. */
const MOST_ROWS = 14;
const LEADERS = 4;
const PAGE_MS = 8000;
const MOST_WIDE_COLUMNS = 16;
/** Of the columns, only so many have room for a number. */
const MOST_NUMBERED = 6;

/**
 * @param {import("./watcher.js").Watcher} watcher
 * @param {boolean} isProjected Nobody scrolls a projector, so it takes a long list in pages.
 */
export function leaderboard(watcher, isProjected) {
  const { board } = watcher;
  const { standings } = board;
  const [scale, names] = [scaleOf(board), namesOf(board)];
  const isCrowded = standings.length > MOST_WIDE_COLUMNS;
  const numberEvery = isCrowded ? 10 : Math.ceil(standings.length / MOST_NUMBERED);
  const shown = isProjected ? pageOf(standings) : standings;
  /** @param {ContestStanding} entrant @param {number} at */
  const row = (entrant, at) =>
    h(
      "li",
      {
        key: entrant.name,
        class: { first: entrant.place === 1, "after-gap": standings[at] !== entrant },
        onclick: () => openEntrant(watcher, entrant.name),
      },
      h("b.rank", entrant.place ?? "–"),
      h("button.entrant", fittedName(entrant.name, names), noteOn(entrant)),
      h(
        "span.score",
        entrant.score !== null && h("b", scoreText(board, entrant.score)),
        entrant.interval && h("small", marginText(board, entrant.interval)),
      ),
      intervalBar(entrant, scale),
      h(
        "span.versus",
        { "aria-hidden": true },
        entrant.against.map((result, other) =>
          h("i", { class: standings[other] === entrant ? "own" : outcome(board, result) }),
        ),
      ),
    );
  return h(
    "section.leaderboard",
    {
      class: { crowded: isCrowded, few: standings.length <= 6 },
      "aria-label": t("Leaderboard"),
    },
    h(
      "div.heads",
      h("span.unit", t("{unit}, with 95% intervals", { unit: unitOf(board) })),
      h("span.versus-title", t("Who beats whom")),
      h(
        "span.versus",
        { "aria-hidden": true },
        standings.map(({ place }, at) => h("span", at % numberEvery === 0 && place)),
      ),
    ),
    h("ol", shown.map(row)),
    h(
      "p.legend",
      h("span", h("i.wins.clear"), t("Beats that place")),
      h("span", h("i.loses.clear"), t("Loses to it")),
      h("span", h("i.wins"), h("i.loses"), t("Could be luck")),
    ),
  );
}

/** The leaders always, and the rest in turn. @param {ContestStanding[]} standings */
function pageOf(standings) {
  if (standings.length <= MOST_ROWS) return standings;
  const [rest, size] = [standings.slice(LEADERS), MOST_ROWS - LEADERS];
  const page = Math.floor(Date.now() / PAGE_MS) % Math.ceil(rest.length / size);
  redrawIn(PAGE_MS - (Date.now() % PAGE_MS));
  const from = Math.min(page * size, rest.length - size);
  return [...standings.slice(0, LEADERS), ...rest.slice(from, from + size)];
}

/** @param {ContestStanding} entrant */
function noteOn({ is_awaited, forfeits }) {
  if (is_awaited) return h("small.bad", t("Not connected"));
  return forfeits > 0 && h("small.bad", tn("{count} forfeit", "{count} forfeits", forfeits));
}

/**
 * Where a score lies along a bar, as CSS. All the bars have one scale, and it takes in zero.
 * @param {ContestBoard} board @returns {(score: number) => string}
 */
function scaleOf({ standings }) {
  const ends = standings.flatMap(({ interval, score }) => interval ?? score ?? []);
  const [least, most] = [Math.min(0, ...ends), Math.max(0, ...ends)];
  return (score) => `${(100 * (score - least)) / (most - least || 1)}%`;
}

/** @param {ContestStanding} entrant @param {(score: number) => string} scale */
function intervalBar({ score, interval }, scale) {
  if (score === null) return h("span.interval");
  const [low, high] = interval ?? [score, score];
  const style = { "--zero": scale(0), "--low": scale(low), "--high": scale(high) };
  return h("span.interval", { style: { ...style, "--score": scale(score) } }, h("i"), h("b"));
}

/** @param {ContestBoard} board @param {HeadToHead | null} result */
function outcome({ is_share }, result) {
  if (!result) return {};
  const [score, , clear] = result;
  const even = is_share ? 0.5 : 0;
  return { wins: score > even, loses: score < even, clear };
}

/** The figures behind one row. @param {import("./watcher.js").Watcher} watcher @param {string} name */
function openEntrant(watcher, name) {
  openDialog(name, () => {
    const { board } = watcher;
    const entrant = board.standings.find((each) => each.name === name);
    const [low, high] = entrant?.interval?.map((end) => scoreText(board, end)) ?? [];
    const lines = entrant?.against.flatMap((result, at) => (result ? line(board, at, result) : []));
    return [
      h("p.muted", unitOf(board)),
      low && h("p", t("The 95% interval is from {low} to {high}.", { low, high })),
      lines?.length ? h("ul.lines", lines) : h("p.empty", t("It has not played yet.")),
    ];
  });
}

/** @param {ContestBoard} board @param {number} at The opponent's row. @param {HeadToHead} result */
function line(board, at, result) {
  const [score, games, isClear] = result;
  const { name, place } = board.standings[at];
  return h(
    "li.head-to-head",
    h("span.muted", place && number(place)),
    h(
      "span.grow",
      fittedName(name, namesOf(board)),
      h("small", gamesText(board, games), !isClear && ` · ${t("Could be luck")}`),
    ),
    h("b", scoreText(board, score)),
    h("i", { class: outcome(board, result) }),
  );
}
