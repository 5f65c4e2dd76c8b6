/** The phone's parts for any game but plain Hold'em. */
import { h } from "../../../ui/dom.js";
import { t } from "../../../ui/words.js";
import { ownSeat } from "../own-seat.js";
import { highlights } from "../pieces.js";
import { narrator } from "./beats.js";
import { VariantControls } from "./moves.js";
import { centre, loadVariantStyle, spread, tiles } from "./pieces.js";
import { strip, tellNews } from "./strip.js";
import { drawsBefore } from "./words.js";

/** @param {HoldemSession} session @param {PhoneParts} parts */
export async function equip(session, parts) {
  await loadVariantStyle(session.visit);
  const { playback } = parts;
  const controls = new VariantControls(session);
  playback.narrator = narrator;
  parts.controls = controls;
  parts.tellNews = tellNews;
  parts.tiles = tiles;
  parts.centre = centre;
  parts.strip = (scene) => strip(session, playback, scene, false);
  parts.look = (scene) => ({
    variant: !session.view.state.game.plain,
    [`of-${scene.family}`]: true,
    "two-boards": Boolean(scene.secondBoard),
    "full-table": scene.seats.length > 7,
  });
  parts.ownSeat = (_, scene, seat, peek) => {
    if (controls.discards.areDue) return controls.discards.picker(scene, seat);
    return ownSeat(session, scene, seat, peek, (faceUp) => holding(scene, seat, faceUp, peek));
  };
}

/**
 * The player's cards, above a line for what they make. Null where Hold'em's way will do.
 * @param {Scene} scene @param {SceneSeat} seat @param {boolean} faceUp
 * @param {PhoneParts["peek"]} peek
 */
function holding(scene, { up = [], drew = [] }, faceUp, peek) {
  const { own, family = "board", secondBoard } = scene;
  if (!own || (family === "board" && own.cards.length === 2 && !secondBoard)) return null;
  const { cards, held, open } = own;
  const hidden = cards.filter((name) => !up.includes(name));
  const isAwaitingCards = drew.length > drawsBefore(scene.street);
  // The dealer adds a card at the end of the hand: those drawn, and stud's last.
  const drawn = isAwaitingCards ? 0 : drew[drew.length - 1];
  const fresh =
    family === "stud" ? Number(scene.street === "seventh" && hidden.length > 2) : drawn || 0;
  /** @param {string | null} name @param {number} index */
  const marks = (name, index) => ({
    ...highlights(scene)(name ?? ""),
    fresh: index >= hidden.length - fresh,
  });
  return [
    h(
      "button.own-cards.own-hand.dealt",
      { class: { open }, ...peek.handlers(cards, held) },
      h("span.unseen", `${t("Your cards:")} `),
      hidden.length > 0 && spread(faceUp ? hidden : hidden.map(() => null), marks),
      up.length > 0 && [
        h("span.unseen", `${t("Face up:")} `),
        spread(up, (name) => highlights(scene)(name ?? ""), "up"),
      ],
    ),
    h("p.holding.in-full", faceUp ? held : t("Press your cards to look")),
  ];
}
