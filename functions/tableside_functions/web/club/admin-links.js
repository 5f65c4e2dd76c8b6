/** The recovery link, and the admins' links that are no member's. */
import { rememberClub } from "../net/clubs.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/words.js";
import { keepingLink, openLink } from "./links.js";
import { button, line } from "./parts.js";
import { moment } from "./words.js";

/** @param {Club} club */
export function open(club) {
  const make = async () => {
    const { token } = await club.act({ type: "new_admin_link" });
    const advice = t("Whoever opens this can change everything in the club. It is shown only now.");
    openLink(club, String(token), t("An admin’s link"), advice);
  };
  openDialog(t("Recovery and admin links"), () => [
    h("p.muted", t("The recovery link makes whoever opens it an admin. Replace it if it is lost.")),
    button(t("Replace the recovery link"), () => replaceRecovery(club)),
    h("h3", t("Admins who do not play")),
    h("p.muted", t("To share the role with a member, tap their name under Members instead.")),
    h(
      "ul.lines",
      club.view.admin_links.map((link) => adminLink(club, link)),
    ),
    button(t("Make an admin’s link"), make),
  ]);
}

/** @param {Club} club @param {Api["AdminLinkView"]} link */
function adminLink(club, { link_id, issued_ms, is_yours: isYours }) {
  const revoke = async () => {
    if (
      await confirm(t("Revoke this link?"), t("It stops working on every device."), t("Revoke"))
    ) {
      await club.act({ type: "revoke_admin_link", link_id });
    }
  };
  const end = isYours ? h("span.tag", tc("a link", "Yours")) : button(t("Revoke"), revoke, "small");
  return line(t("An admin’s link"), t("Made {date}", { date: moment(issued_ms) }), end);
}

/** @param {Club} club */
async function replaceRecovery(club) {
  if (
    !(await confirm(t("Replace the recovery link?"), t("The old one stops working."), t("Replace")))
  )
    return;
  const ticket = String((await club.act({ type: "new_recovery_ticket" })).token);
  // The first tab goes on showing it until the organiser says that it is kept.
  if (club.isRemembered) rememberClub(club.id, { recoveryTicket: ticket });
  openDialog(t("The new recovery link"), () => [
    h("p", t("Put it somewhere safe, away from this device.")),
    keepingLink(club, ticket),
  ]);
}
