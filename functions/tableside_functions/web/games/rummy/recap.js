/** A deal that has been scored: how it ended, its melds, and where each score came from. */
import { h } from "../../ui/dom.js";
import { rich, t } from "../../ui/words.js";
import { fan, melds, nameTag } from "./felt.js";
import { turnInWords, turnsOf } from "./story.js";
import { dealEnding, signed } from "./words.js";

/** @typedef {Api["SheetLine"]} SheetLine */

/**
 * The number of this player's last move, or 0. One that the clock made for them does not count.
 * @param {RummyMove[]} moves @param {string | null} playerId
 */
export function lastOwnMove(moves, playerId) {
  return moves.filter((move) => move.player_id === playerId && !move.timed_out).pop()?.number ?? 0;
}

/** @param {RummySession} session @param {RummyMove[]} moves */
export function turnList(session, moves) {
  return h(
    "ol.rummy-turns",
    turnsOf(moves).map((turn) => h("li", turnInWords(session, turn))),
  );
}

/** @param {RummySession} session @param {RummyArchive} archive @param {SheetLine} line */
export function headline(session, archive, line) {
  const [lastMove] = archive.deal(line.deal_number).moves.slice(-1);
  return h("p.rummy-headline", dealEnding(session, line, lastMove));
}

/** @param {RummySession} session @param {RummyArchive} archive @param {SheetLine} line */
export function lastTurn(session, archive, line) {
  const deal = archive.deal(line.deal_number);
  const [turn] = deal.melds ? turnsOf(deal.moves).slice(-1) : [];
  return h("p.rummy-last-turn", turn ? turnInWords(session, turn) : (deal.problem ?? "…"));
}

/**
 * The melds, and what each player was left holding.
 * @param {RummySession} session @param {RummyArchive} archive @param {SheetLine} line
 */
export function cardsAtTheEnd(session, archive, { deal_number, melded, held, scores }) {
  const { seats, sheet, left_in_hand } = session.view.state;
  const deal = archive.deal(deal_number);
  const isNewest = deal_number === sheet[sheet.length - 1].deal_number;
  const hands = isNewest ? left_in_hand : deal.left_in_hand;
  const sum = (/** @type {number} */ at) =>
    rich(t("{melded} melded − {held} in hand = {score}"), {
      melded: signed(melded[at]),
      held: signed(held[at]),
      score: h("b", signed(scores[at])),
    });
  return [
    deal.melds && melds(session, deal.melds),
    h(
      "ul.rummy-left",
      seats.map(
        ({ player_id }, at) =>
          melded[at] + held[at] > 0 &&
          h(
            "li",
            nameTag(session, player_id),
            h("small", sum(at)),
            hands && held[at] > 0 && fan(hands[at]),
          ),
      ),
    ),
  ];
}
