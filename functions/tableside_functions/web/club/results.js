/** The list of results, and the sheet that shows one. */
import { joinGame } from "../net/entry.js";
import { knownGame } from "../net/memory.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { number } from "../ui/text.js";
import { t, tc } from "../ui/words.js";
import { button, line, loaded, opens, pagedLines, panel, table } from "./parts.js";
import { day, listed, money, net, points, titleOf } from "./words.js";

/** Of every season, so that a result which no season covers can still be found. @param {Club} club */
export function resultsTab(club) {
  const lines = (/** @type {Api["ResultsPage"]} */ { results }) =>
    results.map((result) => resultLine(club, result));
  return [
    club.view.is_admin &&
      h(
        "div.menu.club-across",
        button(
          club.drafts.has("result") ? t("Finish typing a result") : t("Type in a result"),
          opens(club, () => import("./result-editor.js")),
        ),
        button(
          t("Add a finished game"),
          opens(club, () => import("./adding-game.js")),
        ),
      ),
    h(
      "div.club-across",
      panel(
        t("Results"),
        pagedLines(club, "/results", lines, t("A club’s game appears here when it ends.")),
      ),
    ),
  ];
}

/** @param {Club} club @param {Api["ResultSummary"]} result */
function resultLine(club, result) {
  const { winners, struck, corrected } = result;
  const note = h(
    "span.club-facts",
    h("span", day(result.date)),
    winners.length > 0 && h("span", t("Won by {names}", { names: listed(winners) })),
  );
  const tag = struck ? t("Struck out") : corrected && t("Corrected");
  return line(titleOf(result), note, tag && h("span.tag", tag), () => openResult(club, result));
}

/** @param {Club} club @param {{result_id: string, title: string}} heading */
export function openResult(club, heading) {
  const path = `/results/${encodeURIComponent(heading.result_id)}?season=${club.season.season_id}`;
  openDialog(titleOf(heading), () =>
    loaded(club, path, (result) => [facts(result), places(result), tools(club, result)]),
  );
}

/** @param {Api["ResultView"]} result */
function facts(result) {
  return [
    h(
      "p.club-facts.muted",
      h("span", day(result.date)),
      h("span", t("Entrants: {count}", { count: result.entrants })),
      result.buy_in > 0 && h("span", t("Buy-in {amount}", { amount: money(result.buy_in) })),
    ),
    result.struck
      ? h("p.advice", t("This result is struck out, and counts for nothing."))
      : !result.season_id && h("p.advice", t("No season counts this result, so it has no points.")),
    result.settled &&
      result.has_money &&
      h("small", t("The money was settled at the time, so it is not in the balance.")),
  ];
}

/** @param {Api["ResultView"]} result */
function places({ rows, has_money: hasMoney }) {
  /** @param {Api["ResultRow"]} row */
  const cells = (row) => [
    h(
      "span.club-line",
      h("span.club-rank", row.place ? number(row.place) : "–"),
      h("span.name", row.name),
    ),
    ...(hasMoney ? [net(row.net ?? 0)] : []),
    row.points === null ? h("small", row.guest_id ? t("Guest") : "–") : points(row.points),
  ];
  return table(
    t("Places"),
    [t("Player"), ...(hasMoney ? [t("Money")] : []), t("Points")],
    rows.map(cells),
  );
}

/** @param {Club} club @param {Api["ResultView"]} result */
function tools(club, result) {
  const { result_id, actions, struck, game_id: gameId } = result;
  const strike = async () => {
    const detail = t("Its points and its money stop counting. You can bring it back.");
    if (struck || (await confirm(t("Strike out this result?"), detail, t("Strike out")))) {
      await club.act({ type: "strike_result", result_id, struck: !struck });
    }
  };
  const follow = async () => {
    const detail = t("The places and the money go back to what the game itself recorded.");
    if (await confirm(t("Drop the correction?"), detail, t("Drop it"))) {
      await club.act({ type: "follow_game", result_id });
    }
  };
  const correct = opens(club, () => import("./result-editor.js"), result);
  const adopt = opens(club, () => import("./guests.js"));
  const hasGuest = result.rows.some(({ guest_id }) => guest_id);
  return h(
    "div.menu",
    actions.includes("correct_result") && button(tc("verb", "Correct"), correct),
    actions.includes("strike_result") && button(struck ? t("Bring back") : t("Strike out"), strike),
    actions.includes("follow_game") && button(t("Drop the correction"), follow),
    club.view.is_admin && hasGuest && button(t("Make a guest a member"), adopt),
    gameId && ownNight(club, result, gameId),
    gameId && h("a.button", { href: `/play/${gameId}` }, t("Open the game")),
  );
}

/**
 * A device that never had the seat, or has forgotten it, takes it by the member's link.
 * @param {Club} club @param {Api["ResultView"]} result @param {string} gameId
 */
function ownNight({ visit, token, view }, { kind, rows }, gameId) {
  const played = rows.some(({ member_id }) => member_id && member_id === view.you?.member_id);
  const open = async () => {
    if (!knownGame(gameId).token) {
      await visit.unlessLeft(joinGame(gameId, undefined, { member_token: token }));
    }
    visit.goTo(`/play/${gameId}?review`);
  };
  return played && ["tournament", "cash"].includes(kind) && button(t("Your night"), open);
}
