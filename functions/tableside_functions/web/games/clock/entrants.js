/** Who sits where. For the host, each name is a button. */
import { h } from "../../ui/dom.js";
import { ordinal } from "../../ui/text.js";
import { t, tc } from "../../ui/words.js";
import { nameplate, where } from "./seat.js";

const SEARCH_ABOVE = 20;
/** In a larger field a guest searches, so that every phone does not read the list at each change. */
const LISTED_FOR_GUESTS = 100;

/** @param {Night} night */
export function entrantList(night) {
  const { session, entrants } = night;
  const count = session.view.state.tournament.entrants;
  const isListed = session.isHost || entrants.isSearch || count <= LISTED_FOR_GUESTS;
  const rows = isListed ? entrants.rows() : null;
  /** @type {Map<string, Entrant[]>} */
  const groups = new Map();
  for (const row of rows ?? []) {
    const title = row.out
      ? tc("knocked out", "Out")
      : row.table
        ? t("Table {table}", { table: row.table })
        : tc("list of entrants", "Entered");
    groups.set(title, [...(groups.get(title) ?? []), row]);
  }
  return [
    (count > SEARCH_ABOVE || entrants.isSearch) &&
      entrants.searchField(session.isHost ? t("Find a player") : t("Find a seat by name")),
    [...groups].map(([title, members]) =>
      h(
        "section.seat-group",
        { key: title, "aria-label": title },
        h("h3", title),
        h(
          "div.menu",
          members.map((row) => tile(night, row, rows ?? [])),
        ),
      ),
    ),
    isListed && entrants.foot(),
  ];
}

/** @param {Night} night @param {Entrant} row @param {Entrant[]} rows */
function tile(night, row, rows) {
  const { session } = night;
  const props = { key: row.player_id, class: { out: row.out } };
  const content = [row.place && h("span.seat-number", ordinal(row.place)), nameplate(row, rows)];
  if (!session.isHost) return h("div.entrant", props, content);
  const onclick = async () =>
    (await session.visit.unlessLeft(import("./player.js"))).openEntrant(night, row);
  return h("button.entrant", { ...props, onclick }, content);
}

/** For a guest: their own seat if they have one, or else the way in. @param {Night} night */
export function ownEntry({ session, shell }) {
  const own = session.view.state.your_entry;
  // A club's member who joins takes up the entry that the host made for them.
  const label = session.view.club_id ? t("Join from this phone") : t("Not on the list? Join");
  if (!own) return !session.isHost && shell.joinButton(label);
  const out = own.place
    ? t("You finished {place}", { place: ordinal(own.place) })
    : t("You are out");
  return h(
    "section.panel.own-entry",
    { role: "status" },
    h("p.name.muted", own.name),
    h("h2", own.out ? out : own.table ? where(own) : t("You’re in. The seats are not drawn yet.")),
    own.out && own.may_rebuy && h("p", t("Ask the host if you want to rebuy.")),
  );
}
