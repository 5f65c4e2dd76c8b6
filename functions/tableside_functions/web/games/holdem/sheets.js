/** The menu's sheets about money and places. */
import { request } from "../../net/api.js";
import { openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/words.js";
import { ledgerSheet } from "./ledger.js";
import { levelWriter } from "./staking.js";
import { structure } from "./structure.js";

export { openStandings } from "./standings.js";

/** @param {HoldemSession} session */
export const openLedger = (session) => openDialog(t("Ledger"), () => ledgerSheet(session));

/** @param {HoldemSession} session */
export async function openStructure(session) {
  const { visit, id, view } = session;
  // One table of several is told only the first few prizes.
  const isCut = (view.state.payouts?.length ?? 0) < (view.state.tournament?.paid_places ?? 0);
  /** @type {HoldemView | null} */
  const overview = isCut ? await request(`/games/${id}`, { visit }) : null;
  await openDialog(t("Blinds and prizes"), () => {
    const { state } = session.view;
    const { payouts, prize_pool } = overview?.state ?? state;
    return structure(
      { ...session.view, state: { ...state, payouts, prize_pool } },
      levelWriter(session),
    );
  });
}
