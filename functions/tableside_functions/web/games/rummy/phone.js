/** Rummy on a phone: the table scrolls above, and the hand and its buttons stay below. */
import { closeAllDialogs, closeDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { plural, shotClock } from "../../ui/text.js";
import { announce } from "../../ui/toast.js";
import { absenceMark, latestMoves, melds, nameTag, stockAndPile, whoseTurn } from "./felt.js";
import { HeldCards } from "./hand.js";
import { fittingMelds, layOff, play } from "./plays.js";
import { commonScreen, openScores } from "./scores.js";
import { deed, said, signed } from "./words.js";

/**
 * @typedef {object} Draft The move that the player is putting together.
 * @property {HeldCards} held
 * @property {number} depth How many cards of the discard pile are chosen.
 */

/** @param {RummySession} session @returns {GameScreen<RummyView>} */
export function createScreen(session) {
  const draft = { held: new HeldCards(), depth: 0 };
  return {
    ...commonScreen(session),
    onView: (previous) => onView(session, draft, previous),
    render: () => render(session, draft),
  };
}

/** @param {RummySession} session @param {Draft} draft @param {RummyView | null} previous */
function onView(session, draft, previous) {
  const { turn, status, state } = session.view;
  draft.held.follow(session.view, previous);
  if (turn === previous?.turn) return;
  if (state.phase === "draw") requestAnimationFrame(showTopOfPile);
  if (!previous) return;
  draft.depth = 0;
  const [move] = state.moves.slice(-1);
  if (move) announce(`${session.nameOf(move.player_id)} ${deed(move)}.`);
  if (state.sheet.length > previous.state.sheet.length && status !== "finished") {
    closeAllDialogs();
    openScores(session, h("button.primary.rummy-next", { onclick: closeDialog }, "Next deal"));
  }
}

/** Scroll to the top discard, which a long pile or many melds can push out of sight. */
function showTopOfPile() {
  document.querySelector(".rummy-pile > :last-child")?.scrollIntoView({ block: "nearest" });
}

/** @param {RummySession} session @param {Draft} draft */
function render(session, draft) {
  const seated = session.player(session.view.you)?.left === false;
  return h(
    "div.rummy-phone",
    h(
      "div.rummy-felt",
      { tabindex: 0, role: "group", "aria-label": "The table" },
      players(session),
      piles(session, draft),
      latestMoves(session, 1),
      tableMelds(session, draft),
    ),
    h(
      "div.rummy-dock",
      h(
        "p.rummy-prompt",
        session.myTurn ? [h("b", prompt(session)), shotClock(session)] : whoseTurn(session),
      ),
      seated && [draft.held.render(session.view), h("div.rummy-buttons", buttons(session, draft))],
      h(
        "div.rummy-tools",
        seated && draft.held.sortButton(),
        h("button.small", { onclick: () => openScores(session) }, "Scores"),
      ),
    ),
  );
}

/** @param {RummySession} session */
const isPlaying = (session) => session.myTurn && session.view.state.phase === "play";

/** @param {RummySession} session */
function players(session) {
  const { to_act, state } = session.view;
  return h(
    "ul.rummy-players",
    { class: { many: state.seats.length > 4 } },
    state.seats.map(({ player_id, card_count, total, melded }) =>
      h(
        "li",
        { "aria-current": player_id === to_act },
        nameTag(session, player_id),
        absenceMark(session, player_id),
        h(
          "small",
          h(
            "span.rummy-held",
            { role: "img", "aria-label": plural(card_count, "card") },
            card_count,
          ),
          h("span", signed(total), melded > 0 && h("span.good", `+${melded}`)),
        ),
      ),
    ),
  );
}

/** @param {RummySession} session @param {Draft} draft */
function piles(session, draft) {
  const { depth } = draft;
  const [draw, take, call] = ["draw", "take", "call_rummy"].map((type) => session.legal(type));
  const cardProps = (/** @type {number} */ at) => ({
    class: { "rummy-out-of-reach": take && at > depth && !take.choices.includes(at) },
    "aria-pressed": at <= depth,
    onclick: () => (draft.depth = at === depth ? 0 : at),
  });
  return stockAndPile(session, draw && (() => session.move(draw)), (take ?? call) && cardProps);
}

/** @param {RummySession} session @param {Draft} draft */
function tableMelds(session, { held }) {
  const cards = held.chosen;
  if (!isPlaying(session) || !cards.length) return melds(session);
  const fitting = fittingMelds(session, cards);
  return melds(session, (index) => ({
    class: { "rummy-fits": fitting.includes(index) },
    onclick: () => play(session, cards, index),
  }));
}

/** @param {RummySession} session */
function prompt({ view }) {
  const { phase, stock, owed } = view.state;
  if (owed) return `First meld or lay off the ${said(owed)}`;
  if (phase === "play") return "Tap cards to play, then discard";
  return stock ? "Draw, or tap a card in the pile" : "No stock: take, or pass to end the deal";
}

/** @param {RummySession} session @param {Draft} draft */
function buttons(session, { held, depth }) {
  const cards = held.chosen;
  /**
   * @param {string} text @param {unknown} enabled @param {() => unknown} onclick
   * @param {Json} [marks]
   */
  const button = (text, enabled, onclick, marks) =>
    h("button", { disabled: !enabled, class: marks, "aria-busy": session.busy, onclick }, text);
  if (isPlaying(session)) {
    const discard = () => session.move({ type: "discard", card: cards[0] });
    const fits = fittingMelds(session, cards).length > 0;
    return [
      button("Meld", cards.length, () => play(session, cards), { primary: cards.length > 2 }),
      button("Lay off", cards.length, () => layOff(session, cards), { primary: fits }),
      button("Discard", cards.length === 1, discard),
    ];
  }
  const [stock, call] = [
    session.legal("draw") ?? session.legal("pass"),
    session.legal("call_rummy"),
  ];
  const take = () => session.move({ type: "take", count: depth || 1 });
  const callRummy = () => session.move({ type: "call_rummy", count: depth || null });
  return [
    stock && [
      button(stock.type === "draw" ? "Draw" : "Pass", true, () => session.move(stock)),
      button(depth ? `Take ${depth}` : "Take top", true, take, { primary: depth > 0 }),
    ],
    button("Rummy!", !session.view.pause, callRummy, { "rummy-call": call }),
  ];
}
