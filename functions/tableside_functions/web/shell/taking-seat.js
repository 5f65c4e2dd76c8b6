/** The host moves a seat to this device, with a ticket that it redeems itself. */
import { closeAllDialogs, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { redeemTicket } from "./arriving.js";

/** @param {Session} session @param {Api["PlayerView"][]} people */
export function chooseSeat(session, people) {
  /** @param {Api["PlayerView"]} player */
  const choice = ({ player_id }) =>
    h("button", { onclick: () => takeSeat(session, player_id) }, session.fittedName(player_id));
  openDialog(t("Which seat is yours?"), () => h("div.menu", people.map(choice)));
}

/** @param {Session} session @param {string} player_id */
export async function takeSeat(session, player_id) {
  const name = session.shortName(player_id);
  const warning = t("Any other device that holds {name}’s seat loses it, and everyone is told.", {
    name,
  });
  if (!(await confirm(t("Play as {name} here?", { name }), warning, t("Move seat")))) return;
  const { ticket } = await session.hostPost("/tickets", { player_id });
  await session.visit.unlessLeft(redeemTicket(session.id, ticket));
  session.notice = "";
  await session.connect();
  closeAllDialogs();
}
