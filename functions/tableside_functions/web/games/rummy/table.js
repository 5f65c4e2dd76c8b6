/** Rummy on the shared screen. */
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { absenceMark, fan, latestMoves, melds, nameTag, stockAndPile, whoseTurn } from "./felt.js";
import { commonScreen } from "./scores.js";
import { dealEnding, signed } from "./words.js";

const DEALS_SHOWN = 2;
const CARD_WIDTHS_REM = [5.6, 5, 4.4, 3.9, 3.4, 3, 2.6, 2.2];

/** @param {RummySession} session @returns {GameScreen<RummyView>} */
export function createScreen(session) {
  session.visit.listen(window, "resize", fitCards);
  return {
    ...commonScreen(session),
    onView: (previous) => onView(session, previous),
    render: () => render(session),
  };
}

/** @param {RummySession} session @param {RummyView | null} previous */
function onView(session, previous) {
  requestAnimationFrame(fitCards);
  const { sheet } = session.view.state;
  if (previous && sheet.length > previous.state.sheet.length) {
    toast(`${dealEnding(session)}. Deal ${sheet.length} is scored.`);
  }
}

/** @param {RummySession} session */
function render(session) {
  const { state } = session.view;
  return h(
    "div.rummy-table",
    h(
      "div.rummy-felt",
      {
        tabindex: 0,
        role: "group",
        "aria-label": "The table",
      },
      h("h2.rummy-prompt", whoseTurn(session)),
      h("div", h("h3", "Stock and discard pile"), stockAndPile(session)),
      h("div", h("h3", "Melds"), melds(session)),
    ),
    h(
      "section.panel.rummy-side",
      { tabindex: 0, "aria-label": "Players" },
      h("h3", `Deal ${state.deal_number} · playing to ${state.target_score}`),
      players(session),
      latestMoves(session, state.seats.length > 5 ? 3 : 8),
    ),
  );
}

/** Nobody can scroll a television, so use the largest size at which all the cards fit. */
function fitCards() {
  const felt = /** @type {HTMLElement | null} */ (document.querySelector(".rummy-felt"));
  for (const width of CARD_WIDTHS_REM) {
    felt?.style.setProperty("--card-width", `${width}rem`);
    if (!felt || felt.scrollHeight <= felt.clientHeight) return;
  }
}

/**
 * Under each name are the cards that everyone saw that player take.
 * @param {RummySession} session
 */
function players(session) {
  const { to_act, state } = session.view;
  const deals = state.sheet.map((line, at) => ({ ...line, number: at + 1 })).slice(-DEALS_SHOWN);
  const headings = ["Player", "Cards", "Melded", ...deals.map((d) => `Deal ${d.number}`), "Total"];
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h(
      "tbody",
      state.seats.map(({ player_id, card_count, known, melded, total }, at) =>
        h(
          "tr",
          { "aria-current": player_id === to_act },
          h(
            "th",
            { scope: "row" },
            nameTag(session, player_id),
            absenceMark(session, player_id),
            known.length > 0 && fan(known),
          ),
          h("td", card_count),
          h("td.good", melded > 0 && `+${melded}`),
          deals.map(({ scores }) => h("td.muted", signed(scores[at]))),
          h("td", h("b", signed(total))),
        ),
      ),
    ),
  );
}
