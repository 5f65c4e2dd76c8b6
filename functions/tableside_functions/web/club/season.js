/** A season: its table, its race and the past champions. */
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { copy } from "../ui/share.js";
import { list, number } from "../ui/text.js";
import { t, tc } from "../ui/words.js";
import { shareButton } from "./links.js";
import { openMemberSeason } from "./member-season.js";
import { button, line, loaded, opens, panel, seasonPicker, table } from "./parts.js";
import { racePanel } from "./race.js";
import { datesOf, listed, points, said } from "./words.js";

/** @type {((club: Club) => Child)[]} Each draws a panel about `club.season`, or nothing. */
const PANELS = [standingsPanel, racePanel, scoringPanel, championsPanel];

/** @param {Club} club */
export const seasonTab = (club) => PANELS.map((draw) => draw(club));

/** @param {Club} club */
function standingsPanel(club) {
  const { season_id: id, name } = club.season;
  return h(
    "section.panel.stack",
    seasonPicker(club) || h("h2", name),
    loaded(club, `/standings?season=${id}`, (reply) => standings(club, reply)),
  );
}

/** @param {Club} club @param {Api["ClubStandings"]} standings */
function standings(club, { rows, unreadable }) {
  /** @param {Api["ClubStandingRow"]} row */
  const cells = (row) => [
    h(
      "button.club-line",
      {
        class: { first: row.rank === 1, you: row.member_id === club.view.you?.member_id },
        onclick: () => openMemberSeason(club, row),
      },
      h("span.club-rank", number(row.rank)),
      h("span.name", row.name),
    ),
    number(row.played),
    number(row.wins),
    h("b", points(row.points)),
  ];
  return [
    unreadable > 0 && h("p.problem", t("Some records are damaged, and were left out.")),
    rows.length
      ? [
          h(
            "div.club-standings",
            table(
              t("Standings"),
              [t("Player"), tc("games played", "Played"), tc("games won", "Won"), t("Points")],
              rows.map(cells),
            ),
          ),
          h("small", t("Tap a name for how each point was earned, and for head-to-head records.")),
          button(t("Table for the chat"), () => openText(club)),
          button(
            t("Poker statistics"),
            opens(club, () => import("./statistics.js")),
          ),
        ]
      : h("p.empty", t("No result counts in this season yet.")),
  ];
}

/** It is fetched first, since a browser copies only straight after a tap. @param {Club} club */
function openText(club) {
  const path = `/standings.txt?season=${club.season.season_id}`;
  openDialog(
    t("Table for the chat"),
    () => loaded(club, path, (text) => h("p.club-text", text)),
    () => {
      const text = club.read(path).reply;
      return text && [shareButton({ text }), button(t("Copy"), () => copy(text), "primary")];
    },
  );
}

/** @param {Club} club */
function scoringPanel(club) {
  const { formulas, kinds, is_admin: isAdmin } = club.view;
  const { scoring } = club.season;
  const formula = formulas.find((each) => each.formula === scoring.formula);
  const counted = kinds.filter(({ kind }) => scoring.kinds?.includes(kind));
  const sentences = [
    formula && said(formula.description),
    scoring.knockout_points &&
      t("Points for each knockout: {points}.", { points: points(scoring.knockout_points) }),
    scoring.attendance_points &&
      t("Points for turning up: {points}.", { points: points(scoring.attendance_points) }),
    scoring.best_of &&
      t("Only each player’s best results count, up to {count}.", { count: scoring.best_of }),
    scoring.kinds &&
      t("Only these count: {kinds}.", { kinds: list(counted.map(({ label }) => said(label))) }),
    datesOf(club.season),
  ];
  return panel(
    t("How it is scored"),
    h(
      "div.muted",
      sentences.filter(Boolean).map((text) => h("p", text)),
    ),
    isAdmin &&
      button(
        t("Seasons and scoring"),
        opens(club, () => import("./seasons.js")),
      ),
  );
}

/** @param {Club} club */
function championsPanel(club) {
  /** @param {Api["Title"]} title */
  const champion = ({ season, champions, points: total }) =>
    line(listed(champions.map(({ name }) => name)), season.name, h("b", points(total)));
  return (
    club.view.seasons.some(({ is_over }) => is_over) &&
    panel(
      t("Past champions"),
      loaded(club, "/champions", ({ titles }) =>
        titles.length ? h("ul.lines", titles.map(champion)) : h("p.empty", t("Nobody yet.")),
      ),
    )
  );
}
