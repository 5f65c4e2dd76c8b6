/** The last tab: the members, the exports and an admin's other tools. */
import { forgetClub } from "../net/clubs.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { openMemberSeason } from "./member-season.js";
import { button, draftField, line, matching, opens, panel, seasonPicker } from "./parts.js";

const MOST_LISTED = 30;
const EXPORTS = [
  ["results", "Results"],
  ["standings", "Standings"],
  ["balances", "Balances"],
  ["payments", "Payments"],
  ["members", "Members"],
];

/** @param {Club} club */
export function moreTab(club) {
  return [club.view.is_admin && tools(club), members(club), exports(club), leaving(club)];
}

/** @param {Club} club */
function members(club) {
  const { members: all, is_admin: isAdmin } = club.view;
  const search = club.memberSearch;
  const found = matching(all, search.name);
  /** @param {Api["MemberView"]} member */
  const memberLine = (member) => {
    const tag = member.retired ? "Retired" : member.is_admin && "Admin";
    const show = isAdmin
      ? opens(club, () => import("./member.js"), member.member_id)
      : () => openMemberSeason(club, member);
    const note = member.links === 0 && !member.retired && "Has no link yet";
    return line(member.name, note, tag && h("span.tag", tag), show);
  };
  return panel(
    "Members",
    isAdmin &&
      h(
        "div.menu",
        button(
          "Add members",
          opens(club, () => import("./adding-members.js")),
        ),
        button(
          "Guests",
          opens(club, () => import("./guests.js")),
        ),
      ),
    (all.length > MOST_LISTED || search.name) &&
      draftField("Find a member", search, "name", { type: "search" }),
    found.length
      ? h("ul.lines", found.slice(0, MOST_LISTED).map(memberLine))
      : h("p.empty", all.length ? "Nobody has such a name." : "Nobody yet."),
    found.length > MOST_LISTED && h("small", "There are more. Type a name to find them."),
  );
}

/** @param {Club} club */
function tools(club) {
  /** @type {[string, () => Promise<{open: (club: Club) => unknown}>][]} */
  const sheets = [
    ["Seasons and scoring", () => import("./seasons.js")],
    ["Import results", () => import("./importing.js")],
    ["Name and time zone", () => import("./naming.js")],
    ["Recovery and admin links", () => import("./admin-links.js")],
    ["Back up or move", () => import("./moving.js")],
  ];
  return panel(
    "Run the club",
    h(
      "div.menu",
      sheets.map(([label, load]) => button(label, opens(club, load))),
    ),
  );
}

/** @param {Club} club */
function exports(club) {
  const download = (/** @type {string} */ part) =>
    club.download(`/export.csv?of=${part}&season=${club.season.season_id}`);
  return panel(
    "Download as CSV",
    seasonPicker(club),
    h(
      "div.menu",
      EXPORTS.map(([part, label]) => button(label, () => download(part))),
    ),
  );
}

/** @param {Club} club */
function leaving(club) {
  const forget = async () => {
    const detail = "You stay in the club, and will need your link to open it here again.";
    if (!(await confirm("Forget this club here?", detail, "Forget it"))) return;
    forgetClub(club.id);
    // Or Back would open it again.
    history.replaceState(null, "", location.pathname);
    club.visit.goTo("/");
  };
  return club.isRemembered && button("Forget this club on this device", forget, "quiet");
}
