/** An admin replaces their own link, as when they have pasted it into the group’s chat. */
import { closeAllDialogs, confirm } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";

/**
 * No admin can revoke the link that they are using, so this goes by way of another. If it is cut
 * short, the browser remembers whichever link still works.
 * @param {Club} club
 */
export async function open(club) {
  const detail = t(
    "Your link stops working on every device, and you get a new one. If someone else has used it, also check who is an admin, and replace the recovery link.",
  );
  if (!(await confirm(t("Replace your link?"), detail, t("Replace")))) return;
  const member_id = club.view.you?.member_id;
  if (member_id) {
    await club.switchTo(String((await club.act({ type: "new_admin_link" })).token));
    await club.act({ type: "revoke_links", member_id });
  }
  const passing = club.view.admin_links.find(({ is_yours }) => is_yours);
  const { token } = await club.act(
    member_id ? { type: "new_link", member_id } : { type: "new_admin_link" },
  );
  await club.switchTo(String(token));
  await club.act({ type: "revoke_admin_link", link_id: passing?.link_id });
  closeAllDialogs();
  toast(t("This page’s address is your new link. Bookmark it."));
}
