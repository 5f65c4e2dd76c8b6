/** The recovery link, and the admins' links that are no member's. */
import { rememberClub } from "../net/clubs.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { keepingLink, openLink } from "./links.js";
import { button, line } from "./parts.js";
import { moment } from "./words.js";

/** @param {Club} club */
export function open(club) {
  const make = async () => {
    const { token } = await club.act({ type: "new_admin_link" });
    const advice = "Whoever opens this can change everything in the club. It is shown only now.";
    openLink(club, String(token), "An admin’s link", advice);
  };
  openDialog("Recovery and admin links", () => [
    h("p.muted", "The recovery link makes whoever opens it an admin. Replace it if it is lost."),
    button("Replace the recovery link", () => replaceRecovery(club)),
    h("h3", "Admins who do not play"),
    h("p.muted", "To share the role with a member, tap their name under Members instead."),
    h(
      "ul.lines",
      club.view.admin_links.map((link) => adminLink(club, link)),
    ),
    button("Make an admin’s link", make),
  ]);
}

/** @param {Club} club @param {Api["AdminLinkView"]} link */
function adminLink(club, { link_id, issued_ms, is_yours: isYours }) {
  const revoke = async () => {
    if (await confirm("Revoke this link?", "It stops working on every device.", "Revoke")) {
      await club.act({ type: "revoke_admin_link", link_id });
    }
  };
  const end = isYours ? h("span.tag", "Yours") : button("Revoke", revoke, "small");
  return line("An admin’s link", `Made ${moment(issued_ms)}`, end);
}

/** @param {Club} club */
async function replaceRecovery(club) {
  if (!(await confirm("Replace the recovery link?", "The old one stops working.", "Replace")))
    return;
  const ticket = String((await club.act({ type: "new_recovery_ticket" })).token);
  // The first tab goes on showing it until the organiser says that it is kept.
  if (club.isRemembered) rememberClub(club.id, { recoveryTicket: ticket });
  openDialog("The new recovery link", () => [
    h("p", "Put it somewhere safe, away from this device."),
    keepingLink(club, ticket),
  ]);
}
