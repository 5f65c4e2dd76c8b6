/** The night on any device: the host's console, or what a guest sees. */
import { PagedList } from "../../net/paged-list.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { IN_CHIPS } from "../holdem/units.js";
import { BlindClock } from "./blind-clock.js";
import { openLedger } from "./ledger.js";
import { lobby } from "./lobby.js";
import { inPlay } from "./play.js";
import { results } from "./results.js";
import { structureSheet, summary } from "./terms.js";

/** @param {ClockSession} session @returns {GameScreen<ClockView>} */
export function createScreen(session) {
  /** @type {Night} */
  const night = {
    session,
    poker: /** @type {any} */ (session),
    shell: /** @type {any} */ (null),
    entrants: new PagedList(session, "/entrants"),
    clock: new BlindClock(session),
    called: [],
  };
  /** @type {PagedList<Api["StandingsPage"]>} */
  const standings = new PagedList(session, "/standings");
  const showStructure = () => openDialog(t("Blinds and prizes"), () => structureSheet(night));
  return {
    everyStage(shell) {
      night.shell = shell;
      const { status } = session.view;
      if (status === "waiting") return lobby(night);
      return status === "finished" ? results(night, standings) : inPlay(night);
    },
    render: () => inPlay(night),
    purchaseText: IN_CHIPS.purchase,
    joinFields: () => [
      h("p.muted", summary(session.view.settings)),
      h(
        "p.muted",
        session.view.club_id
          ? t("A guest whom the host has entered should not join.")
          : t("If the host has entered you, do not join."),
      ),
    ],
    endingNote: () =>
      session.view.state.prize_pool
        ? t("You then count the chips to divide the prize pool, or give everyone a refund.")
        : t("Those who are still in share first place."),
    leavingNote: () => t("Any chips go back in the box, and the seat takes the next place."),
    menu: () => [
      h("button", { onclick: showStructure }, t("Blinds and prizes")),
      !!session.view.state.prize_pool &&
        h("button", { onclick: () => openLedger(night) }, t("Ledger")),
    ],
    hostTools: async () => (await session.visit.unlessLeft(import("./host.js"))).tools(night),
  };
}
