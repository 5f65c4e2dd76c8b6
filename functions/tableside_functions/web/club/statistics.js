/** How each member has played poker over the season. */
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { tabs } from "../ui/forms.js";
import { StatisticsTable } from "../ui/statistics.js";
import { plural } from "../ui/text.js";
import { loaded } from "./parts.js";

/** @type {[string, string][]} */
const KINDS = [
  ["", "All"],
  ["tournament", "Tournaments"],
  ["cash", "Cash"],
];

/** @param {Club} club */
export function open(club) {
  const table = new StatisticsTable(club.visit);
  const path = `/stats?season=${club.season.season_id}`;
  let kind = "";
  /** @param {Api["SeasonStatistics"]} statistics */
  const draw = ({ season, games, rows }) => [
    h("p.muted", `${season.name}: ${plural(games, "finished game")} of poker played on phones.`),
    table.render(rows, ({ member_id }) => member_id === club.view.you?.member_id),
  ];
  openDialog("Poker statistics", () => [
    club.read(path).reply?.kinds.length > 1 &&
      tabs("Kind of game", KINDS, kind, (chosen) => (kind = chosen)),
    loaded(club, kind ? `${path}&kind=${kind}` : path, draw),
  ]);
}
