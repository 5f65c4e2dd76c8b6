/** The things on a table, drawn the same way on every screen. */
import { botTag } from "../../ui/bots.js";
import { card, cardRow } from "../../ui/cards.js";
import { shotClock } from "../../ui/clock.js";
import { h } from "../../ui/dom.js";
import { rich, t, tc, tn } from "../../ui/words.js";
import { percent } from "./amounts.js";
import { sum } from "./scene.js";

/** @type {Record<string, string>} */
const REAL_STREETS = {
  preflop: t("Deal two cards each"),
  flop: t("Deal the flop"),
  turn: t("Deal the turn"),
  river: t("Deal the river"),
  showdown: t("Show your cards"),
};

/** @param {Scene} scene @returns {(name: string) => Json} */
export const highlights =
  ({ marks }) =>
  (name) =>
    marks[name] ? { [marks[name]]: true } : {};

/** @param {Scene} scene @param {PokerState} [state] */
export function board(scene, state) {
  if (state?.real_cards) return h("p.real-board", scene.street && REAL_STREETS[scene.street]);
  return h(
    "div.cards.board",
    { role: "group", "aria-label": tc("shared cards", "Board") },
    scene.board.map((name) => card(name, highlights(scene)(name))),
    Array.from({ length: 5 - scene.board.length }, () => h("span.slot")),
  );
}

/** @param {Scene} scene */
function pots({ pots: amounts, seats, units }) {
  const total = sum([...amounts, ...seats.map((seat) => seat.bet)]);
  const [main, ...sides] = amounts.map(units.brief);
  return [
    total > 0 && h("p.pot", rich(t("Pot {amount}"), { amount: h("b", units.brief(total)) })),
    sides.length > 0 &&
      h(
        "p.side-pots",
        tc("pot", "Main {amount}", { amount: main }),
        " · ",
        sides.length > 2
          ? tn("{count} side pot", "{count} side pots", sides.length)
          : tc("pot", "Side {amounts}", { amounts: sides.join(", ") }),
      ),
  ];
}

/** The pot, or who won it and why. @param {Scene} scene */
export function headline(scene) {
  const { verdict } = scene;
  return h(
    "div.headline",
    verdict
      ? [h("p.verdict", verdict.text), verdict.why && h("p.winning-hand", verdict.why)]
      : pots(scene),
  );
}

/** @param {Scene} scene @param {PokerState} [state] @returns {Child} */
export const centre = (scene, state) => [headline(scene), board(scene, state)];

/** @param {SceneSeat} seat */
export const seatProps = ({ id, idle, acting, moved, won }) => ({
  key: id,
  "data-seat": id,
  class: { idle, acting, moved, winner: won > 0 },
});

export const dealerButton = () =>
  h("span.dealer", { role: "img", "aria-label": tc("dealer button", "Button") }, "D");

/** A bot's level, or that a bot is playing for a person. @param {HoldemSession} session @param {SceneSeat} seat */
export function botMark(session, { id }) {
  const player = session.player(id);
  if (!player?.stand_in) return player && botTag(player);
  return h("span.stand-in", { role: "img", "aria-label": t("A bot is standing in") }, t("Bot"));
}

/** @param {Scene} scene @param {SceneSeat} seat */
export function stake({ units }, { bet, won, chance }) {
  if (chance !== null)
    return h(
      "span.chance",
      chanceOf(chance),
      h("span.unseen", " ", tc("read out after a percentage", "to win")),
    );
  if (won) return h("span.won", `+${units.brief(won)}`);
  return (
    bet > 0 &&
    h("span.bet", h("span.unseen", tc("read out before an amount", "bet"), " "), units.brief(bet))
  );
}

/** Never rounds to 0% or 100%, which would look certain. @param {number} share */
function chanceOf(share) {
  const rounded = Math.round(100 * share);
  return percent(share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded);
}

/** @param {Scene} scene @param {SceneSeat} seat */
export const shownCards = (scene, seat) => seat.cards && cardRow(seat.cards, highlights(scene));

/** What a seat last did or, on its turn, its clock. @param {HoldemSession} session @param {SceneSeat} seat */
export function seatNote(session, seat) {
  return h(
    "span.note",
    { key: seat.note },
    seat.acting ? shotClock(session) || t("To act") : seat.note,
  );
}
