/** The whole club as one file: a backup, or the way to another server. */
import { rememberClub } from "../net/clubs.js";
import { closeAllDialogs, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { Club, shutsOut } from "./club.js";
import { button, fileButton } from "./parts.js";

/** @param {Club} club */
export function open(club) {
  openDialog("Back up or move", () => [
    h("p", "One file holds the members, the seasons, every result and the balance."),
    button("Download the club’s file", () => club.download("/file"), "primary"),
    h(
      "p.muted",
      "To move, open the other server’s home page, tap “Start a club” and then “Bring a club from its file”. In each personal link, only the server’s address changes.",
    ),
    h("h3", "If the club comes back"),
    fileButton("Replace this club with a file", (body, name) => replace(club, body, name)),
  ]);
}

/** @param {Club} club @param {Blob} body @param {string} name */
async function replace(club, body, name) {
  const detail = `All that this server has of the club gives way to ${name}. Anything newer than the file is lost.`;
  if (!(await confirm("Replace the club?", detail, "Replace"))) return;
  const ownToken = club.token;
  /** @type {Api["NewClub"]} */
  const keys = await club.ask("/file", { body });
  // The file may be older than this admin's link, or than their role.
  club.token = keys.admin_token;
  rememberClub(club.id, { token: keys.admin_token, recoveryTicket: keys.recovery_ticket });
  const own = await Club.open(club.visit, club.id, ownToken).catch((error) => {
    if (!shutsOut(error)) throw error;
  });
  await club.switchTo(own?.view.is_admin ? ownToken : keys.admin_token);
  club.tokens.clear();
  closeAllDialogs();
  toast("The club is replaced. Its new recovery link is under Next.");
}
