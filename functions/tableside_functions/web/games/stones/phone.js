/**
 * Stones on a phone. A cell is small and a move is final, so a tap only chooses the cell; a second
 * tap, or the button, plays it.
 */
import { h } from "../../ui/dom.js";
import { announce } from "../../ui/toast.js";
import { board } from "./board.js";
import { commonScreen, count, tally, whoseTurn } from "./standing.js";
import { CARDS, includes, lastMove, where } from "./words.js";

/** @type {Record<string, string>} */
const PROMPTS = {
  place: "Tap a marked cell",
  double: "Tap the first of two cells",
  replacement: "Tap the stone to take over",
  freedom: "Tap any empty cell",
};

/**
 * @typedef {object} Draft The move that the player is putting together.
 * @property {string | null} card
 * @property {Cell[]} picked
 * @property {Cell | null} tabStop The cell that last had the keyboard's focus.
 */

/** @param {StonesSession} session @returns {GameScreen<StonesView>} */
export function createScreen(session) {
  /** @type {Draft} */
  const draft = { card: null, picked: [], tabStop: null };
  return {
    ...commonScreen(session),
    onView: (previous) => followTurn(session, draft, previous),
    render: () => render(session, draft),
  };
}

/** @param {Draft} draft @param {string | null} card */
const startMove = (draft, card) => Object.assign(draft, { card, picked: [] });

/** @param {StonesSession} session @param {Draft} draft @param {StonesView | null} previous */
function followTurn(session, draft, previous) {
  if (session.view.turn === previous?.turn) return;
  startMove(draft, null);
  const last = session.view.state.last_move;
  if (last && previous) announce(`${lastMove(session)} At ${last.cells.map(where).join(" and ")}.`);
}

/** @param {StonesSession} session @param {Draft} draft */
function render(session, draft) {
  const { you, state } = session.view;
  const seat = state.seats.find(({ player_id }) => player_id === you);
  const move = chosenMove(session, draft);
  const picking = seat && {
    number: seat.number,
    picked: move ? draft.picked : [],
    pick: (/** @type {Cell} */ cell) => move && pick(session, draft, move, cell),
    tabStop: draft.tabStop,
    focused: (/** @type {Cell} */ cell) => (draft.tabStop = cell),
  };
  return h(
    "div.stones-phone",
    h(
      "div.stack",
      whoseTurn(session),
      board(session, move ? targets(draft, move) : seat ? [] : state.placements, picking),
      h("p.stones-last", lastMove(session)),
    ),
    h(
      "div.stack",
      tally(session),
      seat && [playButton(session, draft, seat, move), hand(session, draft, seat, move)],
      count(session),
    ),
  );
}

/**
 * The chosen card's move, or else a plain placement, or else a card that can be played.
 * @param {StonesSession} session @param {Draft} draft
 */
function chosenMove(session, { card }) {
  const types = [card, "place", "freedom", "replacement"];
  return types.map((type) => (type ? session.legal(type) : undefined)).find(Boolean);
}

/** @param {Draft} draft @param {Action} move */
const isComplete = ({ picked }, move) => picked.length === (move.type === "double" ? 2 : 1);

/** @param {Draft} draft @param {Action} move @returns {Cell[]} */
function targets({ picked }, { type, choices, opens }) {
  if (type !== "double" || !picked.length) return choices;
  const first = choices.findIndex((/** @type {Cell} */ cell) => includes([picked[0]], cell));
  return [...choices, ...opens[first]];
}

/** @param {StonesSession} session @param {Draft} draft @param {Action} move @param {Cell} cell */
function pick(session, draft, move, cell) {
  const { picked } = draft;
  if (isComplete(draft, move) && includes(picked.slice(-1), cell))
    return play(session, draft, move);
  if (move.type !== "double" || !picked.length) draft.picked = [cell];
  else draft.picked = includes([picked[0]], cell) ? [] : [picked[0], cell];
  return undefined;
}

/** @param {StonesSession} session @param {Draft} draft @param {Action} move */
function play(session, { picked }, { type }) {
  return session.move({ type, cell: picked[0], second: picked[1] });
}

/**
 * @param {StonesSession} session @param {Draft} draft @param {Api["StonesSeat"]} seat @param {Action | undefined} move
 */
function playButton(session, draft, seat, move) {
  const ready = move && isComplete(draft, move);
  return h(
    "button.stones-play",
    {
      class: { primary: ready },
      "aria-disabled": !ready,
      "aria-busy": session.busy,
      onclick: () => ready && play(session, draft, move),
    },
    move ? nextStep(draft, move) : whyWaiting(session, seat),
  );
}

/** @param {Draft} draft @param {Action} move */
function nextStep(draft, move) {
  if (!isComplete(draft, move))
    return draft.picked.length ? "Tap the second cell" : PROMPTS[move.type];
  const name = CARDS.find(({ type }) => type === move.type)?.name;
  return name ? `Play ${name}` : "Place stone";
}

/** @param {StonesSession} session @param {Api["StonesSeat"]} seat */
function whyWaiting({ view }, { left, blocked }) {
  if (left) return "You are out, but your stones count";
  if (blocked) return "You are blocked: wait for the count";
  return view.pause ? "Paused" : "Wait for your turn";
}

/**
 * @param {StonesSession} session @param {Draft} draft @param {Api["StonesSeat"]} seat @param {Action | undefined} move
 */
function hand(session, draft, seat, move) {
  return h(
    "div.stones-hand",
    { role: "group", "aria-label": "Your cards" },
    move && !session.legal("place") && h("p", "No empty cell is next to yours: play a card."),
    CARDS.map(({ type, name, effect }) => {
      const chosen = move?.type === type;
      const onclick = () => startMove(draft, chosen ? null : type);
      return h(
        "button",
        { key: type, disabled: !session.legal(type), "aria-pressed": chosen, onclick },
        h("strong", name),
        h("small", seat.cards.includes(type) ? effect : "Used"),
      );
    }),
  );
}
