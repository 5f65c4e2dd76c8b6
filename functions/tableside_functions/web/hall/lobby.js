/** Before the start: the way in, the terms, and who has entered or where they sit. */
import { chipPlan, summary } from "../games/clock/terms.js";
import { invitation } from "../shell/lobby.js";
import { h } from "../ui/dom.js";
import { locale, t, tc, tn } from "../ui/words.js";
import { board, seatLines } from "./lists.js";

const NAMES_SHOWN = 18;

/** @param {Hall} hall */
export function lobby({ session, clock, entrants }) {
  const { state, players, settings } = session.view;
  clock.awaitStart();
  const count = state.tournament?.entrants ?? players.length;
  const isNight = "chips" in state;
  const rows = isNight
    ? (entrants.rows() ?? [])
    : players.map(({ name }) => ({ name, table: null, seat: null }));
  const byName = [...rows].sort((a, b) => a.name.localeCompare(b.name, locale, { numeric: true }));
  return h(
    "div.hall-lobby",
    invitation(session),
    h(
      "div.stack",
      h("h2", tn("{count} player so far", "{count} players so far", count)),
      h("p.muted", summary(settings)),
      isNight && chipPlan(state.chips),
      // With more than the page has been given, a part of the list would mislead.
      rows.length === count
        ? board("hall-entrants", tc("list of entrants", "Entered"), seatLines(byName, NAMES_SHOWN))
        : isNight && rows.length > 0 && h("p", t("Scan the code to find your seat.")),
    ),
  );
}
