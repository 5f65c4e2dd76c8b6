/**
 * Stones on a phone. A cell is small and a move is final, so a tap only chooses the cell; a second
 * tap, or the button, plays it.
 */
import { h } from "../../ui/dom.js";
import { t, tc } from "../../ui/words.js";
import { board } from "./board.js";
import { commonScreen } from "./common.js";
import { Draft } from "./draft.js";
import { caption } from "./moves.js";
import { players, whoseTurn } from "./players.js";
import { sinceYourTurn, Story } from "./story.js";
import { CARDS, seatOf } from "./words.js";

/** @param {StonesSession} session @returns {GameScreen<StonesView>} */
export function createScreen(session) {
  const story = new Story(session);
  const draft = new Draft(session);
  /** @type {BoardFocus} */
  const focus = { cell: null };
  return {
    ...commonScreen(session, story),
    onView(previous) {
      if (session.view.turn !== previous?.turn) draft.start();
      story.follow(previous);
    },
    render: () => render(session, story.line, draft, focus),
  };
}

/**
 * @param {StonesSession} session @param {StoryLine | undefined} line @param {Draft} draft
 * @param {BoardFocus} focus
 */
function render(session, line, draft, focus) {
  const { view } = session;
  const seat = seatOf(view, view.you);
  const marks = {
    legal: seat ? draft.targets : view.state.placements,
    latest: line?.move.cells,
    missed: sinceYourTurn(view).flatMap(({ cells }) => cells),
  };
  const picking = seat && {
    number: seat.number,
    picked: draft.move ? draft.picked : [],
    tap: (/** @type {Cell} */ cell) => draft.tapCell(cell),
    focus,
  };
  return h(
    "div.stones.stones-phone",
    h(
      "div.stones-main",
      whoseTurn(session),
      board(session, marks, picking),
      caption(session, line),
    ),
    h("div.stones-side", players(session), seat && [hand(draft, seat), playButton(session, draft)]),
  );
}

/** @param {StonesSession} session @param {Draft} draft */
function playButton(session, draft) {
  return h(
    "button.stones-play",
    {
      class: { primary: draft.isComplete },
      "aria-disabled": !draft.isComplete,
      "aria-busy": session.busy,
      onclick: () => draft.play(),
    },
    draft.prompt,
  );
}

/** @param {Draft} draft @param {Api["StonesSeat"]} seat */
function hand(draft, seat) {
  return h(
    "div.stones-hand",
    { role: "group", "aria-label": t("Your cards") },
    CARDS.map(({ type, name, effect }) =>
      h(
        "button",
        {
          key: type,
          class: { unplayable: draft.whyNotCard(type) !== null },
          "aria-disabled": draft.whyNotCard(type) !== null,
          "aria-pressed": draft.move?.type === type,
          onclick: () => draft.tapCard(type),
        },
        h("strong", name),
        seat.cards.includes(type)
          ? h("small.effect", effect)
          : h("small", tc("card in Stones", "Used")),
      ),
    ),
  );
}
