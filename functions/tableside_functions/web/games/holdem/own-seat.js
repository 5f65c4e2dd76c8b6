/** The player's own stack and cards. The cards lie face down, so that a neighbour cannot see. */
import { preferences } from "../../net/memory.js";
import { cardRow } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { dealerButton, highlights, seatProps, stake } from "./pieces.js";
import { entryFor } from "./scene.js";

/**
 * @param {HoldemSession} session @param {Scene} scene @param {SceneSeat} seat
 * @param {import("./peek.js").Peek} peek
 * @param {(faceUp: boolean) => Child} [holding] In place of two cards and their name.
 */
export function ownSeat(session, scene, seat, peek, holding) {
  const { extras } = entryFor(session.view.state.seats, seat.id) ?? {};
  const { cards, held = "", open } = scene.own ?? {};
  const faceUp = cards && (open || Boolean(seat.cards) || preferences.faceUp || peek.shows(cards));
  return h(
    "div.own-seat",
    seatProps(seat),
    h(
      "div.own-facts",
      h("div.tile-line", session.fittedName(seat.id), seat.button && dealerButton()),
      h(
        "b.chips",
        scene.units.brief(seat.stack),
        !!extras?.incoming && h("small", ` +${scene.units.brief(extras.incoming)}`),
      ),
      h(
        "div.tile-line",
        h("span.note", !seat.acting && !(seat.cards && held && seat.stack) && seat.note),
        stake(scene, seat),
      ),
    ),
    cards &&
      (holding?.(Boolean(faceUp)) ??
        h(
          "button.own-cards.dealt",
          { class: { open }, ...peek.handlers(cards, held) },
          h("span.unseen", `${t("Your cards:")} `),
          h("span.holding", faceUp ? held : t("Press to look")),
          cardRow(faceUp ? cards : [null, null], highlights(scene)),
        )),
  );
}
