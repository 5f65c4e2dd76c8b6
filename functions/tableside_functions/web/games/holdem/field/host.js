/** What the host of several tables can do, besides all that the host of one can. */
import { offerFor } from "../../../net/choices.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { linkToCopy, qrCode } from "../../../ui/share.js";
import { select } from "../../../ui/forms.js";
import { t, tn } from "../../../ui/words.js";
import { perform, rule, tool } from "../host-actions.js";
import * as single from "../host.js";
import { entryFor } from "../scene.js";
import { Standings } from "../standings.js";
import { meet, meetEveryone } from "./names.js";
import { openTables } from "./overview.js";
import { addressOf } from "./whereabouts.js";

/** @param {HoldemSession} session */
const tablesOf = ({ hostView }) =>
  /** @type {HoldemView | null} */ (hostView)?.state.tournament?.tables ?? [];

/** @implements {HostTools<HoldemView>} */
export class FieldTools {
  /** @type {Map<string, number | null>} Each player's table, as of when the host chose them. */
  #foundAt = new Map();

  /** The host's lists can name anyone in the field. @param {HoldemSession} session */
  async prepare(session) {
    if (session.view.status !== "waiting" && !session.offline) await meetEveryone(session);
    return this;
  }

  /** @param {HoldemSession} session @param {(playerId: string) => void} openPlayer */
  forGame(session, openPlayer) {
    const { status, state } = session.view;
    const inPlay = status === "playing" || status === "paused";
    const here = inPlay && tablesOf(session).find(({ number }) => number === state.table);
    return [
      here &&
        tool(
          true,
          here.paused
            ? t("Resume table {table}", { table: here.number })
            : t("Pause table {table}", { table: here.number }),
          () => rule(session, { type: here.paused ? "resume" : "pause" }),
        ),
      tool(here, t("All tables"), () => openTables(session)),
      tool(true, t("Find a player"), () => this.findPlayer(session, openPlayer)),
      tool(session.hostLegal("confirm_award"), t("Confirm the award"), () =>
        rule(session, { type: "confirm_award" }),
      ),
      single.forGame(session),
      tool(status !== "finished", t("Links for screens"), () => openScreenLinks(session)),
    ];
  }

  /** @param {HoldemSession} session @param {(playerId: string) => unknown} openPlayer */
  findPlayer(session, openPlayer) {
    const standings = new Standings(session, (row) => {
      meet(session, row);
      this.#foundAt.set(row.player_id, row.table);
      return openPlayer(row.player_id);
    });
    return openDialog(t("Find a player"), () => standings.render());
  }

  /** @param {HoldemSession} session @param {string} playerId */
  forPlayer(session, playerId) {
    const { state } = session.view;
    const isHere = entryFor(state.seats, playerId);
    const table = isHere ? state.table : this.#foundAt.get(playerId);
    const mayMove = table !== null && offerFor(session, "move_player", playerId);
    return [
      tool(mayMove, t("Move to another table"), () => openMove(session, playerId, table)),
      // Sitting out and corrections are offered at the player's table.
      !isHere &&
        table &&
        h("a.button", { href: addressOf(session, table) }, t("Open table {table}", { table })),
      single.forPlayer(session, playerId),
    ];
  }
}

/** @param {HoldemSession} session @param {string} player_id @param {number | null} [from] */
function openMove(session, player_id, from) {
  /** @param {Api["TableSummary"]} summary */
  const button = ({ number: table, players }) =>
    h(
      "button",
      { key: table, onclick: () => perform(session, { type: "move_player", player_id, table }) },
      tn("Table {table} ({count} player)", "Table {table} ({count} players)", players, { table }),
    );
  openDialog(t("Move {name}", { name: session.shortName(player_id) }), () => {
    const withRoom = session.hostLegal("move_player")?.tables ?? [];
    const tables = tablesOf(session).filter(
      ({ number }) => number !== from && withRoom.includes(number),
    );
    if (!tables.length) return h("p.empty", t("No other table has a free seat."));
    return [
      h(
        "p.muted",
        t(
          "They move when their hand ends. If the tables are then uneven, someone else moves the other way.",
        ),
      ),
      h("div.menu", tables.map(button)),
    ];
  });
}

/** A tablet or television at each table, and one for the hall. @param {HoldemSession} session */
function openScreenLinks(session) {
  let path = `/clock/${session.id}`;
  openDialog(t("Links for screens"), () => {
    const expected = Math.ceil(session.headCount / (session.view.settings.table_size ?? 1));
    const open = tablesOf(session).map(({ number }) => number);
    const numbers = open.length
      ? open
      : Array.from({ length: Math.max(2, expected) }, (_, at) => at + 1);
    /** @type {[string, string][]} */
    const screens = numbers.map((table) => [
      `/table/${session.id}?table=${table}`,
      t("Table {table}", { table }),
    ]);
    screens.unshift([`/clock/${session.id}`, t("The clock")]);
    if (!screens.some(([each]) => each === path)) [[path]] = screens;
    const link = new URL(path, session.address).href;
    return [
      select(t("Screen"), screens, path, (chosen) => (path = chosen)),
      h("div.invitation", qrCode(link, t("QR code of this screen’s link")), linkToCopy(link)),
    ];
  });
}
