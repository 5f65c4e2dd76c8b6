/** Making a guest a member, with their results. */
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, select, typed } from "../ui/forms.js";
import { number } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { openMembersLink } from "./links.js";
import { line, loaded } from "./parts.js";

/** @param {Club} club */
export function open(club) {
  /** @param {Api["Guest"]} guest */
  const guestLine = (guest) =>
    line(guest.name, `Games played: ${number(guest.played)}`, h("span.tag", "Make a member"), () =>
      openGuest(club, guest),
    );
  openDialog("Guests", () => [
    h("p.muted", "A guest played without a personal link. They have a balance, but no points."),
    loaded(club, "/guests", ({ guests }) =>
      guests.length ? h("ul.lines", guests.map(guestLine)) : h("p.empty", "There are no guests."),
    ),
  ]);
}

/** @param {Club} club @param {Api["Guest"]} guest */
function openGuest(club, { guest_id, name, namesake }) {
  let member_id = namesake?.member_id;
  /** @type {[string | undefined, string][]} */
  const choices = club.view.members.map((member) => [member.member_id, member.name]);
  choices.unshift([undefined, "A new member"]);
  const submit = async (/** @type {FormData} */ data) => {
    const who = member_id ? { member_id } : { name: typed(data, "name") };
    const { token } = await club.actForMember({ type: "adopt_guest", guest_id, ...who });
    closeDialog();
    if (token) openMembersLink(club, who.name ?? name, token);
    else toast(`${name}’s results now count.`);
  };
  openDialog(name, () =>
    form(
      "Give them the results",
      submit,
      select("This guest is", choices, member_id, (id) => (member_id = id)),
      !member_id && field("Name", { name: "name", value: name }),
      h("small", "The guest’s results and money become the member’s."),
    ),
  );
}
