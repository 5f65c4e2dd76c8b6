/** What an admin can do about one member. */
import { Refusal } from "../net/api.js";
import { closeAllDialogs, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, select, typed } from "../ui/forms.js";
import { toast } from "../ui/toast.js";
import { t, tc } from "../ui/words.js";
import { openMembersLink, openOwnLink } from "./links.js";
import { openMemberSeason } from "./member-season.js";
import { button, line } from "./parts.js";

/** @typedef {Api["MemberView"]} Member */

/** @param {Club} club @param {string} id */
export function open(club, id) {
  const find = () => club.view.members.find(({ member_id }) => member_id === id);
  openDialog(find()?.name ?? "", () => {
    const member = find();
    if (!member) return h("p", t("This member has been merged into another."));
    return [linkPart(club, member), tools(club, member), mergedPart(club, member)];
  });
}

/** @param {Club} club @param {Member} member */
function linkPart(club, { member_id, name, actions, links, retired }) {
  if (retired)
    return h("p.muted", t("{name} is retired. Their results and their balance stay.", { name }));
  if (member_id === club.view.you?.member_id) return button(t("My link"), () => openOwnLink(club));
  const token = club.tokens.get(member_id);
  if (token)
    return button(t("Show their link"), () => openMembersLink(club, name, token), "primary");
  if (!actions.includes("new_link")) {
    return h(
      "p.muted",
      t("{name} has as many links as a member can. Revoke them to make another.", { name }),
    );
  }
  const make = async () => {
    const made = await club.actForMember({ type: "new_link", member_id });
    openMembersLink(club, name, String(made.token));
  };
  return [
    button(t("Make a link"), make, "primary"),
    Boolean(links) &&
      h("small", t("An earlier link cannot be shown again, but it goes on working.")),
  ];
}

/** @param {Club} club @param {Member} member */
function tools(club, member) {
  const { member_id, name, actions, retired, is_admin: isAdmin } = member;
  /** @param {string} type @param {string} label @param {() => unknown} onclick */
  const tool = (type, label, onclick) => actions.includes(type) && button(label, onclick);
  const revoke = async () => {
    const detail = t(
      "Every link of {name}’s stops working, on every device. You can then make a new one.",
      { name },
    );
    if (!(await confirm(t("Revoke the links?"), detail, t("Revoke")))) return;
    await club.act({ type: "revoke_links", member_id });
    club.tokens.delete(member_id);
    toast(t("{name}’s links no longer work.", { name }));
  };
  const retire = async () => {
    const detail = t(
      "{name} can no longer open the club. Their results and their balance stay, and you can bring them back.",
      { name },
    );
    if (
      retired ||
      (await confirm(t("Retire this member?"), detail, tc("a member of a club", "Retire")))
    ) {
      await club.act({ type: "retire_member", member_id, retired: !retired });
    }
  };
  const share = async () => {
    const detail = t(
      "{name}’s link will be able to change everything in the club, and to end your own role.",
      { name },
    );
    if (isAdmin || (await confirm(t("Make them an admin?"), detail, t("Make admin")))) {
      await club.act({ type: "set_admin", member_id, admin: !isAdmin });
    }
  };
  return h(
    "div.menu",
    button(t("Their season"), () => openMemberSeason(club, member)),
    tool("rename_member", t("Rename"), () => openRename(club, member)),
    tool("set_admin", isAdmin ? t("End admin role") : t("Make an admin"), share),
    tool("merge_members", t("Merge"), () => openMerge(club, member)),
    tool("revoke_links", t("Revoke links"), revoke),
    tool("retire_member", retired ? t("Bring back") : tc("a member of a club", "Retire"), retire),
  );
}

/** @param {Club} club @param {Member} member */
function mergedPart(club, { merged }) {
  /** @param {Api["NamedMember"]} part */
  const part = ({ member_id, name }) => {
    const undo = () => club.act({ type: "unmerge_member", member_id });
    return line(name, "", button(t("Unmerge"), undo, "small"));
  };
  return (
    merged.length > 0 && [h("h3", t("Merged into this member")), h("ul.lines", merged.map(part))]
  );
}

/** @param {Club} club @param {Member} member */
function openRename(club, { member_id, name }) {
  const submit = async (/** @type {FormData} */ data) => {
    await club.act({ type: "rename_member", member_id, name: typed(data, "name") });
    closeAllDialogs();
  };
  openDialog(t("Rename"), () =>
    form(
      t("Save"),
      submit,
      field(t("Name"), { name: "name", value: name }, t("It changes in every result.")),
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
  others.unshift([undefined, t("Choose…")]);
  const submit = async () => {
    if (!into) throw new Refusal(t("Choose the member whose name is to stay."));
    await club.act({ type: "merge_members", member_id, into: into.member_id });
    closeAllDialogs();
    toast(t("{name} is merged into {other}.", { name, other: into.name }));
  };
  openDialog(t("One person, listed twice"), () =>
    form(
      t("Merge"),
      submit,
      // Translators: the label of a list of the other members.
      select(t("{name} is the same person as", { name }), others, into, (other) => (into = other)),
      into &&
        h(
          "p.muted",
          t("{name}’s results, money and links become {other}’s. You can undo it under {other}.", {
            name,
            other: into.name,
          }),
        ),
      into?.is_admin && h("p.advice", t("{name}’s links will then be an admin’s.", { name })),
    ),
  );
}
