/** One member's season: how each point was earned, and their record against each rival. */
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { tabs } from "../ui/forms.js";
import { number } from "../ui/text.js";
import { loaded, pagedLines, table } from "./parts.js";
import { day, net, points, said, titleOf } from "./words.js";

/** @type {[string, string][]} */
const PARTS = [
  ["points", "Points"],
  ["rivals", "Head-to-head"],
];

/** @param {Club} club @param {Api["NamedMember"]} member */
export function openMemberSeason(club, { member_id, name }) {
  const path = `/members/${member_id}?season=${club.season.season_id}`;
  let part = "points";
  openDialog(name, () =>
    loaded(club, `${path}&from=1`, (/** @type {Api["MemberSeason"]} */ season) => [
      season.standing && totals(season.standing),
      tabs("Show", PARTS, part, (chosen) => (part = chosen)),
      part === "points"
        ? pagedLines(club, path, ({ results }) => results.map(earned), "No result yet.")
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
    fact("Rank", number(standing.rank)),
    fact("Points", points(standing.points)),
    fact("Played", number(standing.played)),
    fact("Won", number(standing.wins)),
    standing.knockouts > 0 && fact("Knockouts", number(standing.knockouts)),
    standing.net !== 0 && fact("Money", net(standing.net)),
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
    !result.counted && h("small", "This is not among the best results, so it does not count."),
  );
}

/** @param {Api["MemberSeason"]} season */
function rivals({ name, head_to_head: all }) {
  if (!all.length) return h("p.empty", "No other member has been in the same game yet.");
  const rows = all.map((rival) => [
    h("span.name", rival.name),
    ...[rival.ahead, rival.behind, rival.level].map(number),
  ]);
  return [
    h("small", `How often ${name} finished ahead of each rival, behind them or level.`),
    table("Head-to-head", ["Rival", "Ahead", "Behind", "Level"], rows),
  ];
}
