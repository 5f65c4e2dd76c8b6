/** Hold'em's ledger, loaded when it is first asked for. */
import { openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/words.js";

/** @param {Night} night */
export async function openLedger({ session, poker }) {
  const { ledgerSheet } = await session.visit.unlessLeft(import("../holdem/ledger.js"));
  openDialog(t("Ledger"), () => ledgerSheet(poker));
}
