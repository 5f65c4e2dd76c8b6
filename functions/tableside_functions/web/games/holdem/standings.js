/** A tournament's standings, a page at a time: for a large field, and to show bounties. */
import { PagedList } from "../../net/paged-list.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { fittedName } from "../../ui/names.js";
import { number, ordinal } from "../../ui/text.js";
import { t, tc, tn } from "../../ui/words.js";
import { money } from "./amounts.js";

/** @typedef {Api["StandingRow"]} Row */

export class Standings {
  /** @param {HoldemSession} session @param {(row: Row) => unknown} [choose] Makes each row a button. */
  constructor(session, choose) {
    this.session = session;
    this.choose = choose;
    /** @type {PagedList<Api["StandingsPage"]>} */
    this.list = new PagedList(session, "/standings");
  }

  render() {
    const rows = this.list.read()?.rows ?? [];
    return this.list.frame(
      t("Standings"),
      h(
        "ol.lines.ranking",
        rows.map((row) => this.#line(row)),
      ),
    );
  }

  /** @param {Row} row */
  #line(row) {
    const { session, choose } = this;
    const { player_id, name, place, stack, prize } = row;
    const isOver = session.view.status === "finished";
    const worth =
      prize > 0
        ? money(prize)
        : stack && !(isOver && session.view.state.has_money)
          ? number(stack)
          : null;
    return h(
      "li",
      { key: player_id, class: { first: place === 1 } },
      (place || isOver) && h("span.place", place ? ordinal(place) : "–"),
      h(
        "div.grow",
        h(
          "div.name-and-tags",
          fittedName(name, []),
          player_id === session.seatView?.you && h("span.tag", t("You")),
        ),
        h("small", facts(session.view, row)),
      ),
      worth && h("b", { class: { good: prize > 0 } }, worth),
      choose &&
        h(
          "button.small",
          { onclick: () => choose(row), "aria-label": t("Choose {name}", { name }) },
          t("Choose"),
        ),
    );
  }
}

/** @param {HoldemView} view @param {Row} row */
function facts({ status, state }, { table, seat, stack, place, knockouts, bounties }) {
  const inPlay = status === "playing" || status === "paused";
  const where = table
    ? state.tournament &&
      (seat ? t("Table {table}, seat {seat}", { table, seat }) : t("Table {table}", { table }))
    : !stack && !place && tc("knocked out", "Out");
  return [
    inPlay && where,
    knockouts && tn("{count} knockout", "{count} knockouts", knockouts),
    bounties && t("{amount} in bounties", { amount: money(bounties) }),
  ]
    .filter(Boolean)
    .map((fact, at) => [at > 0 && " · ", h("span.fact", fact)]);
}

/** @param {HoldemSession} session */
export function openStandings(session) {
  const standings = new Standings(session);
  return openDialog(session.view.status === "waiting" ? t("Players") : t("Standings"), () =>
    standings.render(),
  );
}
