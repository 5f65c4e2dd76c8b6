/** The first tab: the games under way, the next night, and what a new organiser should do. */
import { TITLES } from "../games/registry.js";
import { request } from "../net/api.js";
import { knownClub, rememberClub } from "../net/clubs.js";
import { joinGame } from "../net/entry.js";
import { knownGame } from "../net/memory.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/words.js";
import { keepingLink, openClubsLink, openOwnLink } from "./links.js";
import { button, opens, panel } from "./parts.js";
import { fullDay, listed, money } from "./words.js";

/** @type {[Api["NextNightView"]["your_answer"], string][]} */
const ANSWERS = [
  ["yes", t("I’m in")],
  ["maybe", t("Maybe")],
  ["no", t("I can’t")],
];

/** @param {Club} club */
export function tonightTab(club) {
  const { games, is_admin: isAdmin, you } = club.view;
  const start = opens(club, () => import("./new-game.js"));
  return [
    games.map((game) => liveGame(club, game)),
    isAdmin && recovery(club),
    isAdmin && club.view.members.length < 2 && firstSteps(club),
    isAdmin &&
      panel(t("Playing tonight?"), button(t("Start a game"), start, games[0] ? "" : "primary")),
    nextNight(club),
    panel(
      you ? t("You are {name}", { name: you.name }) : t("You are an admin"),
      h(
        "p.muted",
        t("Bookmark this page: its address is your own way in, on any device. Do not pass it on."),
      ),
      h(
        "div.menu",
        button(t("My link"), () => openOwnLink(club)),
        button(t("Link for the chat"), () => openClubsLink(club)),
        !you &&
          button(
            t("I play too"),
            opens(club, () => import("./playing-too.js")),
          ),
      ),
    ),
  ];
}

/** @param {Club} club @param {Api["OpenGame"]} game */
function liveGame(club, { game_id: id, name, status }) {
  const { visit, token, view } = club;
  const known = knownGame(id);
  // The price is shown before the tap that agrees to it, and is read again at each poll.
  /** @type {View | undefined} */
  const game = club.read(id, () => request(`/games/${id}`, { visit }), view).reply;
  const { buy_in: buyIn, bounty } = /** @type {Json} */ (game?.settings ?? {});
  const join = async () => {
    await visit.unlessLeft(joinGame(id, undefined, { member_token: token }));
    visit.goTo(`/play/${id}`);
  };
  const mayJoin = view.you && !known.token;
  const isIn = known.token || known.hostToken;
  return h(
    "section.panel.stack.club-live",
    { key: id },
    h(
      "div.row",
      h("h2.grow", name),
      h("span.tag", status === "waiting" ? t("Not started") : t("In play")),
    ),
    h(
      "p.club-facts",
      game && h("span", TITLES[game.kind]),
      buyIn > 0 && h("span", t("Buy-in {amount}", { amount: money(buyIn) })),
      bounty > 0 && h("span", t("Bounty {amount}", { amount: money(bounty) })),
    ),
    h(
      "div.row.fill",
      mayJoin && button(game?.can_join === false ? t("Take my seat") : t("Join"), join, "primary"),
      h(
        "a.button",
        { href: `/play/${id}`, class: { primary: !mayJoin } },
        isIn ? tc("verb", "Open") : tc("verb", "Watch"),
      ),
    ),
  );
}

/** @param {Club} club */
function recovery(club) {
  const ticket = knownClub(club.id)?.recoveryTicket;
  const kept = () => rememberClub(club.id, { recoveryTicket: undefined });
  return (
    ticket &&
    panel(
      t("Keep the recovery link"),
      h(
        "p.muted",
        t(
          "There are no passwords. If you lose your own link, this one makes you an admin again. Put it somewhere safe, away from this device.",
        ),
      ),
      keepingLink(club, ticket),
      button(t("I have kept it"), kept, "primary"),
    )
  );
}

/** @param {Club} club */
function firstSteps(club) {
  return panel(
    t("Bring in the others"),
    h(
      "p.muted",
      t("Each member gets a personal link. A spreadsheet of past nights adds them too."),
    ),
    h(
      "div.row.fill",
      button(
        t("Add members"),
        opens(club, () => import("./adding-members.js")),
      ),
      button(
        t("Import results"),
        opens(club, () => import("./importing.js")),
      ),
    ),
  );
}

/** @param {Club} club */
function nextNight(club) {
  const { next_night: night, is_admin: isAdmin, you } = club.view;
  const plan = opens(club, () => import("./planning.js"));
  if (!night) {
    const none = h("p.muted", t("There is no date yet."));
    return panel(t("Next night"), none, isAdmin && button(t("Set the date"), plan));
  }
  const answers = ANSWERS.map(([coming, label]) => {
    const onclick = () => club.act({ type: "answer", coming, date: night.date });
    return h("button", { "aria-pressed": coming === night.your_answer, onclick }, label);
  });
  const names = (/** @type {Api["NamedMember"][]} */ people) => listed(people.map((m) => m.name));
  const { yes, maybe, no, unanswered } = night;
  return panel(
    t("Next night"),
    h(
      "div",
      h("p.club-date", fullDay(night.date)),
      h("p.club-facts", night.time && h("b", night.time), night.place && h("span", night.place)),
      night.note && h("p.muted", night.note),
    ),
    you && h("div.club-answers", { role: "group", "aria-label": t("Are you coming?") }, answers),
    h(
      "div",
      yes.length > 0 &&
        h("p", t("Coming ({count}): {names}", { count: yes.length, names: names(yes) })),
      maybe.length > 0 &&
        h("p", t("Maybe ({count}): {names}", { count: maybe.length, names: names(maybe) })),
      no.length > 0 &&
        h("p.muted", t("Not coming ({count}): {names}", { count: no.length, names: names(no) })),
      unanswered > 0 && h("p.muted", t("Yet to answer: {count}", { count: unanswered })),
    ),
    h(
      "div.row.fill",
      button(t("Add to my calendar"), () => club.download("/next.ics")),
      isAdmin && button(tc("verb", "Change"), plan),
    ),
  );
}
