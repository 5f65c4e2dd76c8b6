/** The things on a table, drawn the same way on every screen. */
import { card, cardRow } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { lineOfNames, shotClock } from "../../ui/text.js";
import { inOneLine } from "./scene.js";

/** @type {Record<string, string>} */
const REAL_STREETS = {
  preflop: "Deal two cards each",
  flop: "Deal the flop",
  turn: "Deal the turn",
  river: "Deal the river",
  showdown: "Show your cards",
};

/** @param {Scene} scene @returns {(name: string) => Json} */
export const highlights =
  ({ winning }) =>
  (name) => ({
    raised: winning.includes(name),
    dimmed: winning.length > 0 && !winning.includes(name),
  });

/** @param {Scene} scene @param {PokerState} [state] */
export function board(scene, state) {
  if (state?.real_cards) return h("p.real-board", state.street && REAL_STREETS[state.street]);
  return h(
    "div.cards.board",
    { role: "group", "aria-label": "Board" },
    scene.board.map((name) => card(name, highlights(scene)(name))),
    Array.from({ length: 5 - scene.board.length }, () => h("span.slot")),
  );
}

/** @param {Scene} scene */
function pots({ pots: amounts, seats, units }) {
  const total = [...amounts, ...seats.map((seat) => seat.bet)].reduce((sum, n) => sum + n, 0);
  return h(
    "div.pots",
    total > 0 && h("span.pot", "Pot ", h("b", units.brief(total))),
    amounts.length > 1 &&
      amounts.map((amount, side) =>
        h("span.side-pot", side ? "Side " : "Main ", h("b", units.brief(amount))),
      ),
  );
}

/** What goes above the board: the pot, or who won it. @param {Scene} scene */
export function headline(scene) {
  const [main] = scene.verdicts;
  return main ? h("p.verdict", whoWon(main)) : pots(scene);
}

/** @param {Verdict} verdict */
const whoWon = ({ winners, outcome }) => lineOfNames("", winners, ` ${outcome}`);

/** @param {Scene} scene */
export const winningHand = ({ verdicts: [main] }) => main?.held && h("p.winning-hand", main.held);

/** What goes below the board: the winning hand, and the side pots. @param {Scene} scene */
export function details(scene) {
  const sides = scene.verdicts.slice(1);
  return [winningHand(scene), sides.map((verdict) => h("p.side-verdict", inOneLine(verdict)))];
}

/**
 * The side pots in one line, for the table screen, whose seats show the amounts.
 * @param {Scene} scene
 */
export function sidePotsInBrief({ verdicts: [, ...sides] }) {
  if (!sides.length) return null;
  const winners = [...new Set(sides.flatMap((side) => side.winners))];
  return h(
    "p.side-verdict",
    sides.length > 1 ? lineOfNames("Side pots to ", winners, "") : whoWon(sides[0]),
  );
}

/** @param {SceneSeat} seat */
export const seatClasses = ({ idle, acting, won }) => ({ idle, acting, winner: won > 0 });

export const dealerButton = () => h("span.dealer", { role: "img", "aria-label": "Button" }, "D");

/** @param {SceneSeat} seat */
export const standInMark = ({ standIn }) =>
  standIn && h("span.stand-in", { role: "img", "aria-label": "A bot is standing in" }, "Bot");

/** @param {Scene} scene @param {SceneSeat} seat */
export function stake({ units }, { bet, won, chance }) {
  if (chance !== null) return h("span.chance", percent(chance), h("span.unseen", " to win"));
  if (won) return h("span.won", `+${units.brief(won)}`);
  return bet > 0 && h("span.bet", h("span.unseen", "bet "), units.brief(bet));
}

/** Never rounds to 0% or 100%, which would look certain. @param {number} share */
function percent(share) {
  const rounded = Math.round(100 * share);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/** @param {Scene} scene @param {SceneSeat} seat */
export const shownCards = (scene, seat) => seat.cards && cardRow(seat.cards, highlights(scene));

/**
 * What a seat last did or, on its turn, its clock.
 * @param {SceneSeat} seat @param {HoldemSession} [session]
 */
export function seatNote(seat, session) {
  return h("span.note", seat.acting && session ? shotClock(session) || "To act" : seat.note);
}

/**
 * Seats as small tiles, for a phone.
 * @param {Scene} scene @param {SceneSeat[]} seats @param {HoldemSession} [session]
 */
export function tiles(scene, seats, session) {
  return h(
    "ul.tiles",
    { class: { few: seats.length <= 2, four: seats.length === 4 }, "aria-label": "Players" },
    seats.map((seat) =>
      h(
        "li.tile",
        { key: seat.id, class: seatClasses(seat) },
        h("div.tile-line", h("span.name", seat.name), seat.button && dealerButton()),
        h("div.tile-line", h("b.chips", scene.units.brief(seat.stack)), standInMark(seat)),
        seat.cards
          ? h("div.tile-line.tabled", shownCards(scene, seat), stake(scene, seat) || seatNote(seat))
          : h("div.tile-line", seatNote(seat, session), stake(scene, seat)),
      ),
    ),
  );
}
