/** After the end: the winner, and the places that were paid. */
import { nameAmong } from "../games/clock/seat.js";
import { money } from "../games/holdem/amounts.js";
import { nextGameButton } from "../shell/room.js";
import { h } from "../ui/dom.js";
import { ordinal } from "../ui/text.js";
import { t } from "../ui/words.js";
import { board, inTurn } from "./lists.js";

const PLACES_SHOWN = 10;

/** @param {Hall} hall */
export function results({ session, standings }) {
  const rows = standings.rows() ?? [];
  const winners = rows.filter(({ place }) => place === 1);
  const listed = rows.filter(({ place, prize }, at) => place && (prize || at < PLACES_SHOWN));
  const lines = inTurn(listed, PLACES_SHOWN).map((row) =>
    h(
      "li",
      { class: { first: row.place === 1 } },
      h("span.place", ordinal(row.place ?? 0)),
      nameAmong(row, listed),
      row.bounties > 0 && h("small", t("{amount} in bounties", { amount: money(row.bounties) })),
      row.prize > 0 && h("b", money(row.prize)),
    ),
  );
  return h(
    "div.hall-results",
    h(
      "h2",
      winners.length === 1
        ? t("{name} wins", { name: winners[0].name })
        : t("The tournament is over"),
    ),
    board("hall-places", t("Final standings"), lines),
    session.view.next_game_id && nextGameButton(session),
  );
}
