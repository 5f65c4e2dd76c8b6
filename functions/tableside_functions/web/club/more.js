/** The last tab: the members, the exports and an admin's other tools. */
import { forgetClub } from "../net/clubs.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { languageList } from "../ui/language.js";
import { t, tc } from "../ui/words.js";
import { openMemberSeason } from "./member-season.js";
import { button, draftField, line, matching, opens, panel, seasonPicker } from "./parts.js";

const MOST_LISTED = 30;
const EXPORTS = [
  ["results", t("Results")],
  ["standings", t("Standings")],
  ["balances", t("Balances")],
  ["payments", t("Payments")],
  ["members", t("Members")],
];

/** @param {Club} club */
export function moreTab(club) {
  return [
    club.view.is_admin && tools(club),
    members(club),
    exports(club),
    leaving(club),
    languageList(),
  ];
}

/** @param {Club} club */
function members(club) {
  const { members: all, is_admin: isAdmin } = club.view;
  const search = club.memberSearch;
  const found = matching(all, search.name);
  /** @param {Api["MemberView"]} member */
  const memberLine = (member) => {
    const tag = member.retired
      ? tc("a member of a club", "Retired")
      : member.is_admin && t("Admin");
    const show = isAdmin
      ? opens(club, () => import("./member.js"), member.member_id)
      : () => openMemberSeason(club, member);
    const note = member.links === 0 && !member.retired && t("Has no link yet");
    return line(member.name, note, tag && h("span.tag", tag), show);
  };
  return panel(
    t("Members"),
    isAdmin &&
      h(
        "div.menu",
        button(
          t("Add members"),
          opens(club, () => import("./adding-members.js")),
        ),
        button(
          t("Guests"),
          opens(club, () => import("./guests.js")),
        ),
      ),
    (all.length > MOST_LISTED || search.name) &&
      draftField(t("Find a member"), search, "name", { type: "search" }),
    found.length
      ? h("ul.lines", found.slice(0, MOST_LISTED).map(memberLine))
      : h("p.empty", all.length ? t("Nobody has such a name.") : t("Nobody yet.")),
    found.length > MOST_LISTED && h("small", t("There are more. Type a name to find them.")),
  );
}

/** @param {Club} club */
function tools(club) {
  /** @type {[string, () => Promise<{open: (club: Club) => unknown}>][]} */
  const sheets = [
    [t("Seasons and scoring"), () => import("./seasons.js")],
    [t("Import results"), () => import("./importing.js")],
    [t("Name and time zone"), () => import("./naming.js")],
    [t("Recovery and admin links"), () => import("./admin-links.js")],
    [t("Back up or move"), () => import("./moving.js")],
  ];
  return panel(
    t("Run the club"),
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
    t("Download as CSV"),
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
    const detail = t("You stay in the club, and will need your link to open it here again.");
    if (!(await confirm(t("Forget this club here?"), detail, t("Forget it")))) return;
    forgetClub(club.id);
    // Or Back would open it again.
    history.replaceState(null, "", location.pathname);
    club.visit.goTo("/");
  };
  return club.isRemembered && button(t("Forget this club on this device"), forget, "quiet");
}
