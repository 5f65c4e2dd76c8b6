/** The host moves a player: the one due the big blind, or anyone. */
import { PagedList } from "../../net/paged-list.js";
import { closeAllDialogs, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { select } from "../../ui/forms.js";
import { t, tc } from "../../ui/words.js";
import { nameplate } from "./seat.js";

/** @param {Night} night @param {Api["MoveDue"]} due */
export function openBigBlind({ session }, { table, players, to_table, free_seats }) {
  /** @param {string} player_id @param {number} seat */
  const move = (player_id, seat) =>
    session.hostAct({ type: "move_big_blind", player_id, seat }).then(closeAllDialogs);
  /** @param {Api["SeatChange"]} player */
  const choose = ({ player_id, name }) => {
    if (free_seats.length === 1) return move(player_id, free_seats[0]);
    return openDialog(t("Which seat at table {table}?", { table: to_table }), () => [
      h(
        "p",
        t("{name} takes the free seat that the big blind reaches first, never the small blind.", {
          name,
        }),
      ),
      h(
        "div.menu",
        free_seats.map((seat) =>
          h("button", { onclick: () => move(player_id, seat) }, t("Seat {seat}", { seat })),
        ),
      ),
    ]);
  };
  openDialog(t("Who is due the big blind at table {table}?", { table }), () => [
    h(
      "div.menu",
      players.map((player) =>
        h("button.entrant", { onclick: () => choose(player) }, nameplate(player, players)),
      ),
    ),
    h("p.muted", t("They move to table {table} once their hand is over.", { table: to_table })),
  ]);
}

/** @param {Night} night @param {Entrant} row */
export function openMove({ session }, row) {
  /** @param {number} table @returns {PagedList<Api["EntrantsPage"]>} */
  const seatsAt = (table) => new PagedList(session, "/entrants", { table });
  let seats = seatsAt(row.table ?? 1);
  openDialog(t("Move {name}", { name: row.name }), () => {
    const { tournament, table_size } = session.view.state;
    const { table } = seats.query;
    const seated = seats.rows();
    /** @type {[number, string][]} */
    const tables = (tournament.tables ?? []).map(({ number }) => [
      number,
      t("Table {table}", { table: number }),
    ]);
    /** @param {number} seat */
    const button = (seat) => {
      const name = seated?.find((other) => other.seat === seat)?.name ?? tc("seat", "Free");
      const action = { type: "move_player", player_id: row.player_id, table, seat };
      const onclick = () => session.hostAct(action).then(closeAllDialogs);
      return h("button.entrant", { onclick }, nameplate({ name, seat }, seated ?? []));
    };
    return [
      tables.length > 1 &&
        select(
          tc("which table to move to", "To"),
          tables,
          table,
          (chosen) => (seats = seatsAt(chosen)),
        ),
      h("div.menu", seated && Array.from({ length: table_size }, (_, at) => button(at + 1))),
      h("p.muted", t("If the seat is taken, the two change places.")),
    ];
  });
}
