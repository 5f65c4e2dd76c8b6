/** A club's page: its frame and its tabs. */
import { Refusal } from "../net/api.js";
import { knownClub } from "../net/clubs.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { tabs } from "../ui/forms.js";
import { loadStyle } from "../ui/styles.js";
import { toasts } from "../ui/toast.js";
import { t, tc } from "../ui/words.js";
import { enter, explanation, secretsInAddress } from "./entry.js";
import { moneyTab } from "./money.js";
import { moreTab } from "./more.js";
import { resultsTab } from "./results.js";
import { seasonTab } from "./season.js";
import { tonightTab } from "./tonight.js";

/** @type {Record<string, {label: string, draw: (club: Club) => Child}>} */
const TABS = {
  // Translators: five tabs share the width of a small phone, so keep each very short.
  next: { label: tc("tab for the next game night", "Next"), draw: tonightTab },
  table: { label: tc("league table", "Table"), draw: seasonTab },
  results: { label: t("Results"), draw: resultsTab },
  money: { label: t("Money"), draw: moneyTab },
  more: { label: tc("group of players", "Club"), draw: moreTab },
};

/** @param {Visit} visit @param {string} id */
export async function open(visit, id) {
  const style = loadStyle(visit, new URL("./style.css", import.meta.url));
  const [club] = await visit.unlessLeft(Promise.all([enter(visit, id), style]));
  // Opening another link to the same club changes only what follows "#".
  visit.listen(window, "hashchange", () => {
    const { key, ticket } = secretsInAddress();
    if (ticket || (key && (club instanceof Refusal || key !== club.token))) location.reload();
  });
  if (club instanceof Refusal) return () => explanation(club);

  club.showInAddress();
  const query = new URLSearchParams(visit.search);
  const wanted = history.state?.tab ?? query.get("tab");
  let tab = Object.keys(TABS).find((each) => each === wanted) ?? "next";
  const choose = (/** @type {string} */ chosen) => {
    tab = chosen;
    // So that a reload, or Back from a game, comes to the same tab.
    history.replaceState({ tab }, "");
  };
  choose(tab);
  club.keepCurrent(() => tab === "next" && !club.view.games.length);
  const gameId = query.get("add");
  if (gameId && club.view.is_admin) {
    visit.unlessLeft(import("./adding-game.js")).then(({ openGame }) => openGame(club, gameId));
  }
  return () => (club.shutOut ? explanation(club.shutOut) : frame(club, tab, choose));
}

/** @param {Club} club @param {string} tab @param {(tab: string) => void} choose */
function frame(club, tab, choose) {
  /** @type {[string, string][]} */
  const choices = Object.entries(TABS).map(([each, { label }]) => [each, label]);
  const show = (/** @type {string} */ chosen) => {
    choose(chosen);
    void club.poll();
  };
  return h(
    "div.frame.club",
    h(
      "header",
      h(
        "div.bar",
        h(
          "div.bar-text",
          toasts(!dialogIsOpen()),
          h("div.game-title", h("h1.name", club.view.name)),
        ),
        h("div.bar-buttons", h("a.button.small", { href: "/" }, t("Home"))),
      ),
      h("nav", tabs(t("Part of the club"), choices, tab, show)),
    ),
    h(
      "main.scrolls",
      { key: tab, tabindex: 0 },
      borrowedLink(club),
      h("div.club-panels", TABS[tab].draw(club)),
    ),
  );
}

/** @param {Club} club */
function borrowedLink(club) {
  const own = knownClub(club.id);
  if (!own || club.isRemembered) return null;
  const { you } = club.view;
  return h(
    "div.banner.question",
    h(
      "span",
      you
        ? t("This is {name}’s link. This browser remembers another.", { name: you.name })
        : t("This is an admin’s link. This browser remembers another."),
    ),
    h("button.small", { onclick: () => club.switchTo(own.token) }, t("Back to mine")),
    h("button.small", { onclick: () => club.remember() }, t("Remember this one")),
  );
}
