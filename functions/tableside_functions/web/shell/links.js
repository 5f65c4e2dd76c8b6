/** Links with a ticket, which bring a seat or the host's role to another device. */
import { knownGame } from "../net/memory.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { linkToCopy, qrCode } from "../ui/share.js";
import { t } from "../ui/words.js";

/** @param {Session} session */
export function showRecoveryLink(session) {
  const advice = t(
    "In case this device dies, keep this somewhere else. Whoever opens it gets the host’s controls.",
  );
  showLink(session, knownGame(session.id).recoveryTicket ?? "", t("Recovery link"), advice);
}

/** @param {Session} session @param {Json} wanted @param {string} title @param {string} advice */
export async function showTicket(session, wanted, title, advice) {
  const { ticket } = await session.hostPost("/tickets", wanted);
  showLink(session, ticket, title, advice);
}

/** @param {Session} session @param {string} ticket @param {string} title @param {string} advice */
function showLink(session, ticket, title, advice) {
  const link = `${session.address}#ticket=${encodeURIComponent(ticket)}`;
  openDialog(title, () =>
    h(
      "div.invitation",
      h("p", advice),
      qrCode(link, t("QR code: {title}", { title })),
      linkToCopy(link),
    ),
  );
}
