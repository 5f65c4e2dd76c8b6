/** The shared screen: seats round the felt, and the blind clock above. */
import { cardRow } from "../../ui/cards.js";
import { h, redraw } from "../../ui/dom.js";
import { tc } from "../../ui/words.js";
import { money } from "./amounts.js";
import {
  commentary,
  commonScreen,
  ownStyle,
  sharedMenu,
  withField,
  withVariants,
} from "./common.js";
import { holdUp, levelStrip } from "./level.js";
import { awardButton, undoFreshAward, waitingCorrections } from "./mistakes.js";
import { tellNews } from "./news.js";
import * as pieces from "./pieces.js";
import { Playback } from "./playback.js";

const SIDES = ["bottom", "left", "top", "right"];

/**
 * @param {HoldemSession} session @param {(parts: TableParts) => void} [adapt]
 * @returns {Promise<GameScreen<HoldemView>>}
 */
export async function createScreen(session, adapt) {
  const playback = new Playback(session);
  const isStyled = ownStyle(session, "table.css");
  /** @type {TableParts} */
  const parts = {
    playback,
    strip: () => levelStrip(session, playback, true),
    tellNews,
    centre: pieces.centre,
    cards: (scene, seat) =>
      pieces.shownCards(scene, seat) ||
      (seat.live && !session.view.state.real_cards && h("span.held.dealt", cardRow([null, null]))),
    holdUp,
  };
  session.visit.listen(window, "resize", redraw);
  const variants = () => import("./variants/table.js");
  const screen = await withVariants(session, parts, variants, {
    ...commonScreen(session, playback),
    onView(previous) {
      playback.follow(previous);
      parts.tellNews(session, previous);
    },
    render: () => isStyled() && render(session, parts),
    menu: () => sharedMenu(session),
  });
  adapt?.(parts);
  return withField(session, playback, screen);
}

/**
 * How many sit on each of `SIDES`: one at each end, and the rest along the length.
 * @param {number} count
 */
function seatsPerSide(count) {
  const ends = count === 3 || count < 2 ? 0 : 1;
  const near = Math.floor(count / 2) - ends;
  const far = count - near - 2 * ends;
  return innerWidth >= innerHeight ? [near, ends, far, ends] : [ends, near, ends, far];
}

/** @param {HoldemSession} session @param {TableParts} parts */
function render(session, parts) {
  const { playback } = parts;
  const { state } = session.view;
  const scene = playback.scene();
  const unseated = [...scene.seats];
  const { suspense } = playback;
  const waiting = !suspense && parts.holdUp(session);
  return h(
    "div.holdem-table",
    { class: parts.look?.(scene) },
    parts.strip(scene),
    h(
      "div.ring",
      h("div.cloth"),
      seatsPerSide(unseated.length).map((count, side) =>
        h(
          "div.side",
          { class: SIDES[side], key: side },
          unseated.splice(0, count).map((seat) => place(session, scene, seat, parts)),
        ),
      ),
      h(
        "div.centre",
        parts.centre(scene, state),
        h(
          "div.below",
          { class: { "held-up": waiting } },
          commentary(playback, scene),
          !suspense && (awardButton(session) || (waiting && h("p.hold-up", waiting))),
          waitingCorrections(session) || undoFreshAward(session),
        ),
      ),
    ),
  );
}

/** @param {HoldemSession} session @param {Scene} scene @param {SceneSeat} seat @param {TableParts} parts */
function place(session, scene, seat, parts) {
  const { deal } = session.view.state;
  const share = !parts.playback.suspense && deal?.shares[seat.id];
  return h(
    "div.seat",
    { ...pieces.seatProps(seat), role: "group", "aria-label": session.nameOf(seat.id) },
    h(
      "div.plate",
      h(
        "div.named",
        seat.number && h("span.seat-number", seat.number),
        session.fittedName(seat.id),
      ),
      h("b.chips", scene.units.brief(seat.stack)),
      share
        ? h("span.note", tc("agreement on prizes", "Deal: {amount}", { amount: money(share) }))
        : pieces.seatNote(session, seat),
      seat.button && pieces.dealerButton(),
      pieces.botMark(session, seat),
    ),
    h("div.front", parts.cards(scene, seat), pieces.stake(scene, seat)),
  );
}
