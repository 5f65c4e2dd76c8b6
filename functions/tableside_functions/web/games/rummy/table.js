/** Rummy on the shared screen. */
import { h, redraw, redrawIn } from "../../ui/dom.js";
import { sound } from "../../ui/sound.js";
import { explain } from "../../ui/toast.js";
import { t, tc } from "../../ui/words.js";
import { Archive } from "./archive.js";
import {
  knownCards,
  melds,
  noteOnTarget,
  playerTag,
  scoreIn,
  stockAndPile,
  totalOf,
  whoseTurn,
} from "./felt.js";
import { fitFelt, scroller } from "./fit.js";
import { Flights } from "./flights.js";
import { openMoves } from "./moves.js";
import { Narrator } from "./narrator.js";
import { cardsAtTheEnd, headline, lastTurn } from "./recap.js";
import { commonScreen } from "./scores.js";
import { dealTitle } from "./words.js";

const DEALS_SHOWN = 2;
const EARLIER_LINES = 8;
const CARD_WIDTHS_REM = [5.6, 5, 4.4, 3.9, 3.4, 3, 2.6, 2.2, 1.9, 1.6];
const RECAP_MS = 12_000;

/** @param {RummySession} session @returns {GameScreen<RummyView>} */
export function createScreen(session) {
  const archive = new Archive(session);
  const narrator = new Narrator(session, archive);
  const flights = new Flights(session);
  let recapUntil = 0;
  session.visit.listen(window, "resize", redraw);
  session.visit.listen(document, "visibilitychange", redraw);

  /** The last deal stays on show for a while, and for as long as nobody has moved in the next. */
  function lineOnShow() {
    const { sheet, moves, deal_number } = session.view.state;
    const leftMs = recapUntil - performance.now();
    if (leftMs > 0) redrawIn(leftMs);
    const isShown = leftMs > 0 || !moves.length;
    return isShown ? sheet.find((line) => line.deal_number === deal_number - 1) : undefined;
  }

  return {
    ...commonScreen(session, archive),
    onView(previous) {
      const { sheet, deal_number } = session.view.state;
      archive.follow();
      if (!previous) return;
      if (sheet.length > previous.state.sheet.length) {
        recapUntil = performance.now() + RECAP_MS;
        sound("win");
      }
      if (deal_number === previous.state.deal_number) flights.showMovesSince(previous);
      else flights.showDealing();
    },
    render() {
      const line = lineOnShow();
      const content = [session.view.version, line && archive.deal(line.deal_number).loading];
      queueMicrotask(() => fitFelt(CARD_WIDTHS_REM, content));
      return h(
        "div.rummy-table",
        h(
          "div.rummy-main",
          h("h2.rummy-prompt", whoseTurn(session)),
          narrator.render(() => openMoves(session, archive)),
          felt(session, line && recap(session, archive, line)),
        ),
        side(session, narrator.earlier(EARLIER_LINES)),
        flights.render(),
      );
    },
  };
}

/** @param {RummySession} session @param {Child} lastDeal Shown in place of this deal's cards. */
function felt(session, lastDeal) {
  const onclick = () =>
    explain(t("This screen only shows the game. Moves are made on the phones."));
  return scroller(
    "div.rummy-felt",
    { "aria-label": t("The table"), onclick },
    noteOnTarget(session),
    lastDeal,
    h("h3", t("Stock and discard pile")),
    stockAndPile(session),
    !lastDeal && [
      h("h3", t("Melds")),
      melds(session, session.view.state.melds),
      knownCards(session),
    ],
  );
}

/** @param {RummySession} session @param {RummyArchive} archive @param {Api["SheetLine"]} line */
function recap(session, archive, line) {
  return h(
    "section.rummy-recap",
    h("div", headline(session, archive, line), lastTurn(session, archive, line)),
    cardsAtTheEnd(session, archive, line),
  );
}

/** @param {RummySession} session @param {string[]} earlierLines */
function side(session, earlierLines) {
  const { deal_number, target_score } = session.view.state;
  return scroller(
    "section.panel.rummy-side",
    { "aria-label": t("Players") },
    h("h3", t("Deal {deal} · playing to {target}", { deal: deal_number, target: target_score })),
    players(session),
    h(
      "ol.rummy-earlier",
      earlierLines.map((line) => h("li", line)),
    ),
  );
}

/** @param {RummySession} session */
function players(session) {
  const { to_act, state } = session.view;
  const deals = state.sheet.slice(-DEALS_SHOWN);
  const column = (/** @type {string} */ text, kind = "") =>
    h("th", { scope: "col", class: kind }, text);
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        [t("Player"), t("Cards"), tc("points laid on the table", "Melded")].map((text) =>
          column(text),
        ),
        deals.map(({ deal_number }) => column(dealTitle(deal_number), "rummy-past")),
        column(t("Total")),
      ),
    ),
    h(
      "tbody",
      state.seats.map(({ player_id, card_count, melded }, at) =>
        h(
          "tr",
          { "aria-current": player_id === to_act },
          h("th", { scope: "row", "data-seat": player_id }, playerTag(session, player_id)),
          h("td", card_count),
          h("td.good", melded > 0 && `+${melded}`),
          deals.map((line) => h("td.muted.rummy-past", scoreIn(session, line, at))),
          h("td", h("b", totalOf(session, state.seats[at]))),
        ),
      ),
    ),
  );
}
