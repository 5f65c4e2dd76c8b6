/** After the night: the places, the prizes and the ledger. */
import { h } from "../../ui/dom.js";
import { ordinal } from "../../ui/text.js";
import { t, tn } from "../../ui/words.js";
import { money } from "../holdem/amounts.js";
import { openLedger } from "./ledger.js";
import { nameAmong } from "./seat.js";
import { undoButton } from "./undo.js";

/** @param {Night} night @param {import("../../net/paged-list.js").PagedList<Api["StandingsPage"]>} standings */
export function results(night, standings) {
  const { session, shell } = night;
  const rows = standings.rows() ?? [];
  const settle = session.hostLegal("settle");
  const count = async () =>
    (await session.visit.unlessLeft(import("./deal.js"))).openCount(night, "settle");
  const panels = h(
    "div.column.night.results",
    h(
      "div.stack",
      undoButton(session),
      rebuyButton(session, rows),
      settle &&
        (settle.method === "refund"
          ? [
              h(
                "p.advice",
                t("The night ended early. Everyone is refunded unless you count the chips."),
              ),
              h("button.primary", { onclick: count }, t("Count the chips")),
            ]
          : h("button", { onclick: count }, t("Count again"))),
      !!session.view.state.prize_pool &&
        h("button", { onclick: () => openLedger(night) }, t("Who pays whom")),
    ),
    h(
      "section.panel.stack.standings",
      h("p.eyebrow", t("Final standings")),
      (!standings.isWhole || rows.length > 20) && standings.searchField(t("Find a player")),
      h(
        "ol.lines",
        rows.map((row) => line(row, rows)),
      ),
      standings.foot(),
    ),
  );
  return shell.aboveBar(panels, shell.nextGameButton());
}

/**
 * While rebuys are open, the last knockout need not be the end.
 * @param {ClockSession} session @param {Api["StandingRow"][]} rows
 */
function rebuyButton(session, rows) {
  const players = session.hostLegal("rebuy_player")?.players ?? [];
  const last = rows.find(({ place, player_id }) => place === 2 && players.includes(player_id));
  const onclick = () => session.hostAct({ type: "rebuy_player", player_id: last?.player_id });
  return last && h("button.undo", { onclick }, h("span", t("{name} rebuys", { name: last.name })));
}

/** @param {Api["StandingRow"]} row @param {Api["StandingRow"][]} rows */
function line({ name, place, prize, knockouts, bounties }, rows) {
  const taken = [
    knockouts && tn("{count} knockout", "{count} knockouts", knockouts),
    bounties && t("{amount} in bounties", { amount: money(bounties) }),
  ];
  return h(
    "li",
    { class: { first: place === 1 } },
    h("span.place", place ? ordinal(place) : "–"),
    h(
      "div.grow",
      h("div.named", nameAmong({ name }, rows)),
      h("small", taken.filter(Boolean).join(" · ")),
    ),
    prize > 0 && h("b", money(prize)),
  );
}
