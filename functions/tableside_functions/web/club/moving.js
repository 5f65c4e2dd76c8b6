/** The whole club as one file: a backup, or the way to another server. */
import { rememberClub } from "../net/clubs.js";
import { closeAllDialogs, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { Club, shutsOut } from "./club.js";
import { button, fileButton } from "./parts.js";

/** @param {Club} club */
export function open(club) {
  openDialog(t("Back up or move"), () => [
    h("p", t("One file holds the members, the seasons, every result and the balance.")),
    button(t("Download the club’s file"), () => club.download("/file"), "primary"),
    h(
      "p.muted",
      t(
        "To move, open the other server’s home page, tap “Start a club” and then “Bring a club from its file”. In each personal link, only the server’s address changes.",
      ),
    ),
    h("h3", t("If the club comes back")),
    fileButton(t("Replace this club with a file"), (body, name) => replace(club, body, name)),
  ]);
}

/** @param {Club} club @param {Blob} body @param {string} name */
async function replace(club, body, name) {
  const detail = t(
    "All that this server has of the club gives way to {file}. Anything newer than the file is lost.",
    { file: name },
  );
  if (!(await confirm(t("Replace the club?"), detail, t("Replace")))) return;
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
  // Translators: "Next" is the first tab of a club’s page.
  toast(t("The club is replaced. Its new recovery link is under Next."));
}
