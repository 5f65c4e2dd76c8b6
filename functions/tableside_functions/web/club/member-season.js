/** One member's season: how each point was earned, and their record against each rival. */
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { tabs } from "../ui/forms.js";
import { number } from "../ui/text.js";
import { t, tc } from "../ui/words.js";
import { loaded, pagedLines, table } from "./parts.js";
import { day, net, points, said, titleOf } from "./words.js";

/** @type {[string, string][]} */
const PARTS = [
  ["points", t("Points")],
  ["rivals", t("Head-to-head")],
];

/** @param {Club} club @param {Api["NamedMember"]} member */
export function openMemberSeason(club, { member_id, name }) {
  const path = `/members/${member_id}?season=${club.season.season_id}`;
  let part = "points";
  openDialog(name, () =>
    loaded(club, `${path}&from=1`, (/** @type {Api["MemberSeason"]} */ season) => [
      season.standing && totals(season.standing),
      tabs(tc("verb", "Show"), PARTS, part, (chosen) => (part = chosen)),
      part === "points"
        ? pagedLines(club, path, ({ results }) => results.map(earned), t("No result yet."))
        : rivals(season),
    ]),
  );
}

/** @param {Api["ClubStandingRow"]} standing */
function totals(standing) {
  /** @param {string} label @param {Child} value */
  const fact = (label, value) => h("div", h("dt", label), h("dd", value));
  return h(
    "dl.club-totals",
    fact(tc("in a league table", "Rank"), number(standing.rank)),
    fact(t("Points"), points(standing.points)),
    fact(tc("games played", "Played"), number(standing.played)),
    fact(tc("games won", "Won"), number(standing.wins)),
    standing.knockouts > 0 && fact(t("Knockouts"), number(standing.knockouts)),
    standing.net !== 0 && fact(t("Money"), net(standing.net)),
  );
}

/** @param {Api["PointsEarned"]} result */
function earned(result) {
  /** @param {Child} words @param {Child} amount */
  const sum = (words, amount) => h("div.club-sum", words, amount);
  return h(
    "li.club-earned",
    sum(h("span.name", titleOf(result)), h(result.counted ? "b" : "s", points(result.points))),
    h("small", day(result.date)),
    result.parts.map((part) => sum(h("small", said(part)), h("small", points(part.points)))),
    !result.counted && h("small", t("This is not among the best results, so it does not count.")),
  );
}

/** @param {Api["MemberSeason"]} season */
function rivals({ name, head_to_head: all }) {
  if (!all.length) return h("p.empty", t("No other member has been in the same game yet."));
  const rows = all.map((rival) => [
    h("span.name", rival.name),
    ...[rival.ahead, rival.behind, rival.level].map(number),
  ]);
  return [
    h("small", t("How often {name} finished ahead of each rival, behind them or level.", { name })),
    table(
      t("Head-to-head"),
      [
        t("Rival"),
        tc("finished ahead", "Ahead"),
        tc("finished behind", "Behind"),
        tc("tied", "Level"),
      ],
      rows,
    ),
  ];
}
