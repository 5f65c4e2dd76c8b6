/** The moves in words: a caption under the board, and the list that it opens. */
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { list } from "../../ui/text.js";
import { rich, t, tc, tn } from "../../ui/words.js";
import { stone } from "./board.js";
import { players } from "./players.js";
import { linesOf, sinceYourTurn } from "./story.js";
import { GOAL, where } from "./words.js";

/** @param {StonesSession} session @param {StoryLine | undefined} line */
export function caption(session, line) {
  const missed = sinceYourTurn(session.view).length;
  return h(
    "div.stones-caption",
    line && stone(line.move.number),
    h("p.stones-last.grow", line?.text ?? GOAL),
    line &&
      h(
        "button.small",
        { "aria-label": tc("Stones", "Moves"), onclick: () => openMoves(session) },
        missed > 1
          ? rich(tn("{number} move", "{number} moves", missed), { number: h("b", missed) })
          : tc("Stones", "Moves"),
      ),
  );
}

/** A small screen has no room for the cards that the others hold, so they are here too. @param {StonesSession} session */
function openMoves(session) {
  openDialog(t("Moves and cards"), () => [
    recentMoves(session),
    h("h3", t("Cards in hand")),
    players(session),
  ]);
}

/** Newest first. @param {StonesSession} session */
export function recentMoves(session) {
  const moves = session.view.state.recent_moves;
  const missed = sinceYourTurn(session.view);
  const earlier = moves.slice(0, moves.length - missed.length);
  return [
    missed.length > 0 && [h("h3", t("Since your last turn")), moveList(session, missed)],
    earlier.length > 0 && [
      h("h3", missed.length ? t("Before that") : t("The last moves")),
      moveList(session, earlier),
    ],
  ];
}

/** @param {StonesSession} session @param {Api["RecentMove"][]} moves */
function moveList(session, moves) {
  /** @param {Api["RecentMove"]} move */
  const item = (move) =>
    h(
      "li",
      { key: move.sequence },
      stone(move.number),
      h(
        "p.grow",
        linesOf(session, move).map(({ text }) => `${text} `),
      ),
      map(session.view.state.board, move.cells),
    );
  return h("ol.lines.stones-moves", moves.map(item).reverse());
}

/** Where on the board a move was made. @param {number[][]} board @param {Cell[]} cells */
function map(board, cells) {
  return h(
    "svg.stones-map",
    {
      viewBox: `0 0 ${board[0].length} ${board.length}`,
      role: "img",
      "aria-label": t("At {cells}", { cells: list(cells.map(where)) }),
    },
    cells.map(([y, x]) => h("rect", { x, y, width: 1, height: 1 })),
  );
}
