/** Making a guest a member, with their results. */
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, select, typed } from "../ui/forms.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { openMembersLink } from "./links.js";
import { line, loaded } from "./parts.js";

/** @param {Club} club */
export function open(club) {
  /** @param {Api["Guest"]} guest */
  const guestLine = (guest) =>
    line(
      guest.name,
      t("Games played: {count}", { count: guest.played }),
      h("span.tag", t("Make a member")),
      () => openGuest(club, guest),
    );
  openDialog(t("Guests"), () => [
    h("p.muted", t("A guest played without a personal link. They have a balance, but no points.")),
    loaded(club, "/guests", ({ guests }) =>
      guests.length
        ? h("ul.lines", guests.map(guestLine))
        : h("p.empty", t("There are no guests.")),
    ),
  ]);
}

/** @param {Club} club @param {Api["Guest"]} guest */
function openGuest(club, { guest_id, name, namesake }) {
  let member_id = namesake?.member_id;
  /** @type {[string | undefined, string][]} */
  const choices = club.view.members.map((member) => [member.member_id, member.name]);
  choices.unshift([undefined, t("A new member")]);
  const submit = async (/** @type {FormData} */ data) => {
    const who = member_id ? { member_id } : { name: typed(data, "name") };
    const { token } = await club.actForMember({ type: "adopt_guest", guest_id, ...who });
    closeDialog();
    if (token) openMembersLink(club, who.name ?? name, token);
    else toast(t("{name}’s results now count.", { name }));
  };
  openDialog(name, () =>
    form(
      t("Give them the results"),
      submit,
      // Translators: the label of a list of members.
      select(t("This guest is"), choices, member_id, (id) => (member_id = id)),
      !member_id && field(t("Name"), { name: "name", value: name }),
      h("small", t("The guest’s results and money become the member’s.")),
    ),
  );
}
