/** Poker's table screen, with every live hand face up and its chance beside it. */
import { createScreen } from "../games/holdem/table.js";
import { h } from "../ui/dom.js";
import { loadStyle } from "../ui/styles.js";
import { locale, t } from "../ui/words.js";

const PERCENT = new Intl.NumberFormat(locale, { style: "percent" });

/** @type {Featuring} */
export async function feature(session) {
  await loadStyle(session.visit, new URL("../games/holdem/style.css", import.meta.url));
  const screen = await createScreen(session, (parts) => {
    const { cards: usual } = parts;
    parts.cards = (scene, seat) => {
      const { cards, chances } = frameOf(session, scene);
      const held = seat.live || seat.won ? cards[seat.id] : null;
      // In an all-in the screen tells the chances itself.
      const chance = seat.live && seat.chance === null ? chances[seat.id] : undefined;
      return [
        usual(scene, { ...seat, cards: seat.cards ?? held ?? null }),
        chance !== undefined && h("span.odds", { title: t("Chance of winning") }, percent(chance)),
      ];
    };
  });
  // The end of a hand is told on the table, and needs no standings.
  return { onView: screen.onView, render: screen.render, lingers: () => true };
}

/**
 * The screen tells a street's last move before it deals the next, and so may be a frame behind.
 * @param {FeaturedSession<HoldemView>} session @param {Scene} scene
 */
function frameOf({ shown, view }, scene) {
  const isPresent = scene.street && scene.street === view.state.street;
  return (!isPresent && shown[1]) || shown[0];
}

/** Never 0% or 100% unless that is certain. @param {number} share */
const percent = (share) =>
  PERCENT.format(share > 0 && share < 1 ? Math.min(0.99, Math.max(0.01, share)) : share);
