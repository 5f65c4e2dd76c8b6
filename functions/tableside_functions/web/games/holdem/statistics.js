/** How everyone has played in this game. */
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { StatisticsTable } from "../../ui/statistics.js";
import { t, tn } from "../../ui/words.js";

/** @param {HoldemSession} session */
export async function openStatistics(session) {
  const table = new StatisticsTable(session.visit);
  /** @type {Api["Statistics"]} */
  const { players, hands, complete } = await session.get("/stats");
  openDialog(t("Statistics"), () => [
    !complete &&
      h(
        "p.muted",
        tn(
          "Only {count} hand of this game could be counted.",
          "Only {count} hands of this game could be counted.",
          hands,
        ),
      ),
    table.render(players, ({ player_id }) => player_id === session.seatView?.you),
  ]);
}
