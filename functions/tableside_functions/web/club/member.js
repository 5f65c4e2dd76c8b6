/** What an admin can do about one member. */
import { Refusal } from "../net/api.js";
import { closeAllDialogs, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, select, typed } from "../ui/forms.js";
import { toast } from "../ui/toast.js";
import { openMembersLink, openOwnLink } from "./links.js";
import { openMemberSeason } from "./member-season.js";
import { button, line } from "./parts.js";

/** @typedef {Api["MemberView"]} Member */

/** @param {Club} club @param {string} id */
export function open(club, id) {
  const find = () => club.view.members.find(({ member_id }) => member_id === id);
  openDialog(find()?.name ?? "", () => {
    const member = find();
    if (!member) return h("p", "This member has been merged into another.");
    return [linkPart(club, member), tools(club, member), mergedPart(club, member)];
  });
}

/** @param {Club} club @param {Member} member */
function linkPart(club, { member_id, name, actions, links, retired }) {
  if (retired) return h("p.muted", `${name} is retired. Their results and their balance stay.`);
  if (member_id === club.view.you?.member_id) return button("My link", () => openOwnLink(club));
  const token = club.tokens.get(member_id);
  if (token) return button("Show their link", () => openMembersLink(club, name, token), "primary");
  if (!actions.includes("new_link")) {
    return h("p.muted", `${name} has as many links as a member can. Revoke them to make another.`);
  }
  const make = async () => {
    const made = await club.actForMember({ type: "new_link", member_id });
    openMembersLink(club, name, String(made.token));
  };
  return [
    button("Make a link", make, "primary"),
    Boolean(links) && h("small", "An earlier link cannot be shown again, but it goes on working."),
  ];
}

/** @param {Club} club @param {Member} member */
function tools(club, member) {
  const { member_id, name, actions, retired, is_admin: isAdmin } = member;
  /** @param {string} type @param {string} label @param {() => unknown} onclick */
  const tool = (type, label, onclick) => actions.includes(type) && button(label, onclick);
  const revoke = async () => {
    const detail = `Every link of ${name}’s stops working, on every device. You can then make a new one.`;
    if (!(await confirm("Revoke the links?", detail, "Revoke"))) return;
    await club.act({ type: "revoke_links", member_id });
    club.tokens.delete(member_id);
    toast(`${name}’s links no longer work.`);
  };
  const retire = async () => {
    const detail = `${name} can no longer open the club. Their results and their balance stay, and you can bring them back.`;
    if (retired || (await confirm("Retire this member?", detail, "Retire"))) {
      await club.act({ type: "retire_member", member_id, retired: !retired });
    }
  };
  const share = async () => {
    const detail = `${name}’s link will be able to change everything in the club, and to end your own role.`;
    if (isAdmin || (await confirm("Make them an admin?", detail, "Make admin"))) {
      await club.act({ type: "set_admin", member_id, admin: !isAdmin });
    }
  };
  return h(
    "div.menu",
    button("Their season", () => openMemberSeason(club, member)),
    tool("rename_member", "Rename", () => openRename(club, member)),
    tool("set_admin", isAdmin ? "End admin role" : "Make an admin", share),
    tool("merge_members", "Merge", () => openMerge(club, member)),
    tool("revoke_links", "Revoke links", revoke),
    tool("retire_member", retired ? "Bring back" : "Retire", retire),
  );
}

/** @param {Club} club @param {Member} member */
function mergedPart(club, { merged }) {
  /** @param {Api["NamedMember"]} part */
  const part = ({ member_id, name }) => {
    const undo = () => club.act({ type: "unmerge_member", member_id });
    return line(name, "", button("Unmerge", undo, "small"));
  };
  return merged.length > 0 && [h("h3", "Merged into this member"), h("ul.lines", merged.map(part))];
}

/** @param {Club} club @param {Member} member */
function openRename(club, { member_id, name }) {
  const submit = async (/** @type {FormData} */ data) => {
    await club.act({ type: "rename_member", member_id, name: typed(data, "name") });
    closeAllDialogs();
  };
  openDialog("Rename", () =>
    form(
      "Save",
      submit,
      field("Name", { name: "name", value: name }, "It changes in every result."),
    ),
  );
}

/** @param {Club} club @param {Member} member */
function openMerge(club, { member_id, name }) {
  /** @type {Member | undefined} */
  let into;
  /** @type {[Member | undefined, string][]} */
  const others = club.view.members
    .filter((other) => other.member_id !== member_id)
    .map((other) => [other, other.name]);
  others.unshift([undefined, "Choose…"]);
  const submit = async () => {
    if (!into) throw new Refusal("Choose the member whose name is to stay.");
    await club.act({ type: "merge_members", member_id, into: into.member_id });
    closeAllDialogs();
    toast(`${name} is merged into ${into.name}.`);
  };
  openDialog("One person, listed twice", () =>
    form(
      "Merge",
      submit,
      select(`${name} is the same person as`, others, into, (other) => (into = other)),
      into &&
        h(
          "p.muted",
          `${name}’s results, money and links become ${into.name}’s. You can undo it under ${into.name}.`,
        ),
      into?.is_admin && h("p.advice", `${name}’s links will then be an admin’s.`),
    ),
  );
}
