/** The player's own stack and cards. The cards lie face down, so that a neighbour cannot see. */
import { preferences } from "../../net/memory.js";
import { cardRow } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { say } from "../../ui/message.js";
import { dealerButton, highlights, seatClasses, stake } from "./pieces.js";
import { entryFor } from "./scene.js";

/**
 * @param {HoldemSession} session @param {Scene} scene @param {SceneSeat} seat
 * @param {import("./peek.js").Peek} peek
 */
export function ownSeat({ view: { state } }, scene, seat, peek) {
  const { cards: dealt, extras } = entryFor(state.seats, seat.id) ?? {};
  const ended = state.street ? null : state.last_hand?.yours;
  const cards = dealt ?? ended?.cards;
  const held = dealt ? state.your_hand?.message : !scene.suspense && ended?.hand_message;
  const handName = held ? say(held) : "";
  const faceUp = cards && (Boolean(seat.cards) || preferences.faceUp || peek.shows(cards));
  return h(
    "div.own-seat",
    { class: seatClasses(seat) },
    h(
      "div.own-facts",
      h("div.tile-line", h("span.name", seat.name), seat.button && dealerButton()),
      h(
        "b.chips",
        scene.units.brief(seat.stack),
        !!extras?.incoming && h("small", ` +${scene.units.brief(extras.incoming)}`),
      ),
      h(
        "div.tile-line",
        h("span.note", !seat.acting && !(seat.cards && handName) && seat.note),
        stake(scene, seat),
      ),
    ),
    cards &&
      h(
        "button.own-cards",
        peek.handlers(cards, handName),
        h("span.unseen", "Your cards: "),
        h("span.holding", faceUp ? handName : "Press to look"),
        cardRow(faceUp ? cards : [null, null], seat.cards ? highlights(scene) : undefined),
      ),
  );
}
