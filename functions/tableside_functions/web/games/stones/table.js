/** Stones on the shared screen. */
import { h } from "../../ui/dom.js";
import { board } from "./board.js";
import { commonScreen, count, whoseTurn } from "./standing.js";
import { CARDS, lastMove } from "./words.js";

/** @param {StonesSession} session @returns {GameScreen<StonesView>} */
export function createScreen(session) {
  return { ...commonScreen(session), render: () => render(session) };
}

/** @param {StonesSession} session */
function render(session) {
  return h(
    "div.stones-table",
    h(
      "div.stack",
      whoseTurn(session),
      board(session, session.view.state.placements),
      h("p.stones-last", { role: "status" }, lastMove(session)),
    ),
    h(
      "div.stack",
      count(session),
      h(
        "dl.panel.stones-legend",
        CARDS.map(({ name, effect }) => [h("dt", name), h("dd.muted", effect)]),
      ),
    ),
  );
}
