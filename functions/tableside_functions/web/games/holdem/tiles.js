/** Seats as small tiles, for a phone and for the replayer. */
import { h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { botMark, dealerButton, seatNote, seatProps, shownCards, stake } from "./pieces.js";

/** Three tiles to a row have no room for two amounts of six figures. */
const SHORTENED_FROM = 100_000;

/**
 * @param {HoldemSession} session @param {Scene} whole @param {SceneSeat[]} seats
 * @param {(index: number) => Child} [underName]
 */
export function tiles(session, whole, seats, underName) {
  const { brief, rough } = whole.units;
  /** @param {number} chips */
  const short = (chips) => (chips < SHORTENED_FROM || seats.length < 3 ? brief : rough)(chips);
  const scene = { ...whole, units: { ...whole.units, brief: short } };
  const count = seats.length;
  return h(
    "ul.tiles",
    { class: { few: count <= 2, four: count === 4, many: count > 3 }, "aria-label": t("Players") },
    seats.map((seat, index) =>
      h(
        "li.tile",
        seatProps(seat),
        h(
          "div.tile-line",
          session.fittedName(seat.id),
          botMark(session, seat),
          seat.button && dealerButton(),
        ),
        underName?.(index),
        h(
          "div.tile-facts",
          { class: { tabled: seat.cards, staked: stake(scene, seat) } },
          h("b.chips", scene.units.brief(seat.stack)),
          shownCards(scene, seat),
          seatNote(session, seat),
          stake(scene, seat),
        ),
      ),
    ),
  );
}
