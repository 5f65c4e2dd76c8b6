/** The night's part of the host's controls. */
import { openDialog } from "../../ui/dialog.js";
import { t, tc } from "../../ui/words.js";
import { openMarkPaid, openMerging, openVoid } from "../holdem/accounts.js";
import { meetEveryone } from "../holdem/field/names.js";
import { tool } from "../holdem/host-actions.js";
import { openClock } from "../holdem/host.js";
import { openPurchases } from "../holdem/purchases.js";
import { openCount } from "./deal.js";
import { namesForm } from "./lobby.js";

/** @param {Night} night @returns {HostTools<ClockView>} */
export function tools(night) {
  const { session, poker } = night;
  const can = (/** @type {string} */ type) => session.hostLegal(type);
  const enterLate = () => openDialog(t("Late entry"), () => namesForm(session));
  /** For a sheet that may name anyone. @param {(session: HoldemSession) => unknown} open */
  const naming = (open) => () => meetEveryone(poker).then(() => open(poker));
  return {
    forGame: () => [
      // It is there even when nobody can enter, so that the host learns why.
      tool(can("knock_out"), t("Late entry"), enterLate),
      tool(can("add_time") || can("set_level"), t("Clock and level"), () => openClock(poker)),
      tool(can("offer_deal"), tc("sharing the prizes", "Make a deal"), () =>
        openCount(night, "offer_deal"),
      ),
      tool(can("strike_purchase"), t("Purchases"), naming(openPurchases)),
      tool(can("merge_rows"), t("Merge rows"), naming(openMerging)),
    ],
    forPlayer: (_, playerId) => [
      tool(can("mark_paid"), t("Mark paid in cash"), () => openMarkPaid(poker, playerId)),
      tool(can("void_buy_in"), t("Void an amount"), () => openVoid(poker, playerId)),
    ],
  };
}
