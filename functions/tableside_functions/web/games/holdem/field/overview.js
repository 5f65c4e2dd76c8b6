/** The whole tournament at a glance: for the host, a player who is out, and a screen with no table. */
import { request } from "../../../net/api.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { number, ordinal } from "../../../ui/text.js";
import { t, tc, tn } from "../../../ui/words.js";
import { money } from "../amounts.js";
import { levelStrip } from "../level.js";
import { openStandings } from "../standings.js";
import { addressOf, averageStack, isSharedScreen } from "./whereabouts.js";

const SEAT_CHANGES_SHOWN = 6;

/** @param {HoldemSession} session @param {Playback} playback @param {Child} hostButtons */
export function overview(session, playback, hostButtons) {
  const { state } = session.view;
  const field = /** @type {Api["FieldSummary"]} */ (state.tournament);
  const changes = (field.seat_changes ?? []).slice(-SEAT_CHANGES_SHOWN).reverse();
  return h(
    "div.column.field-overview",
    missingTable(session) || ownFate(session),
    h("section.panel.stack.facts", levelStrip(session, playback, false), figures(session.view)),
    h(
      "div.row.fill",
      h("button", { onclick: () => openStandings(session) }, t("Standings")),
      hostButtons,
    ),
    h(
      "section.panel.stack",
      h("h2", isSharedScreen(session) ? t("Choose what this screen shows") : t("Open a table")),
      tableLinks(session, field),
      h("a.button", { href: `/clock/${session.id}` }, t("Clock screen")),
    ),
    changes.length > 0 &&
      h(
        "section.panel",
        h("h3", t("Latest seat changes")),
        h(
          "ul.lines",
          changes.map(({ player_id, name, table, seat }) =>
            h(
              "li",
              { key: player_id },
              h("span.name.grow", name),
              h("b", t("Table {table}, seat {seat}", { table, seat })),
            ),
          ),
        ),
      ),
  );
}

/** @param {Child} title @param {Child} detail */
const headline = (title, detail) =>
  h("section.panel.stack.welcome", { role: "status" }, h("h2", title), h("p", detail));

/** @param {HoldemSession} session */
function missingTable(session) {
  const { watching, view, headCount } = session;
  if (!watching) return null;
  const table = view.state.tournament?.tables?.find((each) => each.number === watching);
  if (table && !table.breaking)
    return headline(t("Table {table}", { table: watching }), t("Connecting…"));
  const hasExisted = watching <= Math.ceil(headCount / (view.settings.table_size ?? 1));
  return hasExisted
    ? headline(
        t("Table {table} is broken", { table: watching }),
        t("Its players have seats at the other tables."),
      )
    : headline(
        t("There is no table {table}", { table: watching }),
        t("It appears here if late entries open it."),
      );
}

/** @param {HoldemSession} session */
function ownFate(session) {
  const { you, standing, state } = session.view;
  const own = session.player(you);
  if (!own || standing || (own.left && !own.place)) return null;
  if (!own.place) return headline(t("You are out"), t("Your place is not settled yet."));
  const isPaid = state.has_money && own.place <= (state.tournament?.paid_places ?? 0);
  return headline(
    t("You are out, in {place} place", { place: ordinal(own.place) }),
    isPaid ? t("That wins a prize: see Standings.") : t("You can watch any table."),
  );
}

/** @param {HoldemView} view */
function figures({ state }) {
  const field = /** @type {Api["FieldSummary"]} */ (state.tournament);
  /** @param {string} label @param {string} value */
  const figure = (label, value) => h("div", h("dt", label), h("dd", value));
  return [
    h(
      "dl.level-strip.figures",
      figure(
        tc("players still in", "Left of {entrants}", { entrants: field.entrants }),
        number(field.remaining),
      ),
      figure(tc("stack", "Average"), averageStack(field)),
      !!state.prize_pool &&
        figure(
          tn("Pool, {count} paid", "Pool, {count} paid", field.paid_places),
          money(state.prize_pool),
        ),
    ),
    field.hand_for_hand &&
      h("p.advice", t("Hand for hand: each table plays one hand, and waits for the others.")),
  ];
}

/** @param {HoldemSession} session @param {Api["FieldSummary"]} field */
function tableLinks(session, { tables }) {
  const own = /** @type {HoldemView | null} */ (session.seatView)?.state.table;
  /** @param {Api["TableSummary"]} table */
  const link = ({ number: table, players, paused, breaking }) =>
    h(
      "a.button",
      { key: table, href: addressOf(session, table === own ? undefined : table) },
      h("strong", t("Table {table}", { table })),
      h("small", tn("{count} player", "{count} players", players)),
      table === own && h("span.tag", tc("your table", "Yours")),
      paused && h("span.tag.flag", t("Paused")),
      breaking && h("span.tag.flag", tc("a table is closing", "Breaking")),
    );
  return h("div.field-tables", tables?.map(link));
}

/** The same from a table, whose own view does not list the others. @param {HoldemSession} session */
export async function openTables(session) {
  const { visit, id } = session;
  /** @type {HoldemView} */
  const read = session.hostView ?? (await request(`/games/${id}`, { visit }));
  await openDialog(t("All tables"), () => {
    const view = /** @type {HoldemView} */ (session.hostView ?? read);
    return [figures(view), view.state.tournament && tableLinks(session, view.state.tournament)];
  });
}
