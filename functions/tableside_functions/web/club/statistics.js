/** How each member has played poker over the season. */
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { tabs } from "../ui/forms.js";
import { StatisticsTable } from "../ui/statistics.js";
import { t, tc, tn } from "../ui/words.js";
import { loaded } from "./parts.js";

/** @type {[string, string][]} */
const KINDS = [
  ["", t("All")],
  ["tournament", t("Tournaments")],
  ["cash", tc("kind of game", "Cash")],
];

/** @param {Club} club */
export function open(club) {
  const table = new StatisticsTable(club.visit);
  const path = `/stats?season=${club.season.season_id}`;
  let kind = "";
  /** @param {Api["SeasonStatistics"]} statistics */
  const draw = ({ season, games, rows }) => [
    h(
      "p.muted",
      tn(
        "{season}: {count} finished game of poker played on phones.",
        "{season}: {count} finished games of poker played on phones.",
        games,
        { season: season.name },
      ),
    ),
    table.render(rows, ({ member_id }) => member_id === club.view.you?.member_id),
  ];
  openDialog(t("Poker statistics"), () => [
    club.read(path).reply?.kinds.length > 1 &&
      tabs(t("Kind of game"), KINDS, kind, (chosen) => (kind = chosen)),
    loaded(club, kind ? `${path}&kind=${kind}` : path, draw),
  ]);
}
