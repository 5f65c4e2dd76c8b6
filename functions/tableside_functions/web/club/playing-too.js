/** Someone with an admin's own link, as after a recovery, swaps it for one that is a member's too. */
import { Refusal } from "../net/api.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, select, toggle, typed } from "../ui/forms.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";

/** @param {Club} club */
export function open(club) {
  /** @type {string | undefined} */
  let member_id;
  let revokes = false;
  /** @type {[string | undefined, string][]} */
  const choices = club.activeMembers.map((member) => [member.member_id, member.name]);
  choices.unshift([undefined, t("A new member")]);
  const submit = async (/** @type {FormData} */ data) => {
    const name = typed(data, "name");
    if (!member_id && !name) throw new Refusal(t("Choose your name, or type it."));
    if (member_id && revokes) await club.act({ type: "revoke_links", member_id });
    const action = member_id ? { type: "new_link", member_id } : { type: "add_member", name };
    const { id, token } = await club.actForMember(action);
    await club.act({ type: "set_admin", member_id: id });
    await club.switchTo(String(token));
    closeDialog();
    toast(t("This page’s address is now your one link. Bookmark it."));
  };
  openDialog(t("Which member are you?"), () =>
    form(
      t("That is me"),
      submit,
      h("p", t("You get one link, for playing and for running the club.")),
      select(t("Member"), choices, member_id, (id) => (member_id = id)),
      member_id
        ? toggle(t("Revoke my old links, as for a lost phone"), revokes, (on) => (revokes = on))
        : field(t("Your name"), { name: "name" }),
    ),
  );
}
