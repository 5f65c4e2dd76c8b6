/** The things on a table of any game, drawn the same way on every screen. */
import { card, cardRow } from "../../../ui/cards.js";
import { h } from "../../../ui/dom.js";
import { say } from "../../../ui/message.js";
import { loadStyle } from "../../../ui/styles.js";
import { t, tc } from "../../../ui/words.js";
import { board as holdemBoard, headline, highlights } from "../pieces.js";
import { tiles as holdemTiles } from "../tiles.js";
import { drawsLeft, tellDraws } from "./words.js";

/** @type {WeakMap<Visit, Promise<unknown>>} */
const styles = new WeakMap();

/** All that is drawn here needs it. @param {Visit} visit */
export function loadVariantStyle(visit) {
  const style = styles.get(visit) ?? loadStyle(visit, new URL("./style.css", import.meta.url));
  styles.set(visit, style);
  return visit.unlessLeft(style);
}

/**
 * Cards that overlap as much as they must to fit their box.
 * @param {(string | null)[]} names @param {(name: string | null, index: number) => Json} marks
 * @param {string} [look]
 */
export function spread(names, marks, look) {
  return h(
    "span.cards.spread",
    { class: look, style: { "--count": String(names.length) } },
    names.map((name, index) => card(name, marks(name, index))),
  );
}

/** The cards of a seat that everyone can see. @param {Scene} scene @param {SceneSeat} seat */
export function faceUpCards(scene, { cards, up = [], live }) {
  const names = cards ?? (live || !scene.street ? up : []);
  const marks = (/** @type {string | null} */ name) => highlights(scene)(name ?? "");
  return names.length > 0 && spread(names, marks, cards ? "shown" : "up");
}

/** @param {SceneSeat} seat */
export const draws = ({ live, drew = [] }) =>
  live && drew.length > 0 && h("span.drew", tellDraws(drew));

/** @param {HoldemSession} session @param {Scene} scene @param {SceneSeat[]} seats */
export function tiles(session, scene, seats) {
  // Two cards fit beside the stack, as in Hold'em. More need a line of their own.
  const fits = seats.map(({ cards }) => cards?.length === 2);
  return holdemTiles(
    session,
    scene,
    seats.map((seat, index) => (fits[index] ? seat : { ...seat, cards: null })),
    (index) => !fits[index] && (faceUpCards(scene, seats[index]) || draws(seats[index])),
  );
}

/**
 * The pot or the result, and whatever cards are shared.
 * @param {Scene} scene @param {PokerState} [state] @param {Portion[]} [portions] Those to show.
 * @returns {Child}
 */
export function centre(scene, state, portions = scene.portions ?? []) {
  if (!portions.length) return [headline(scene), shared(scene, state)];
  return h(
    "div.divided",
    !state?.real_cards && shared(scene, state),
    h(
      "ul.portions.scrolls",
      { tabindex: 0, "aria-label": t("Who won what") },
      portions.map((portion) => portionLine(portion)),
    ),
  );
}

/** @param {Portion} portion */
function portionLine({ label, isLow, text, why, cards }) {
  return h(
    "li",
    { key: label, class: { "for-low": isLow } },
    h("p", h("span.who", h("b.which", `${label}:`), " ", h("b", text)), why && h("span.why", why)),
    // After the first five come those of anyone who tied.
    cards.length > 0 && spread(cards.slice(0, 5), () => ({})),
  );
}

/** @param {Scene} scene @param {PokerState} [state] */
function shared(scene, state) {
  const { family = "board", board, secondBoard, street, game } = scene;
  if (state?.real_cards) {
    const { to_deal } = state.game;
    if (!to_deal && (street === "showdown" || state.game.plain)) return holdemBoard(scene, state);
    const text = to_deal && street === state.street ? say(to_deal) : "";
    return h("p.real-board.to-deal", text);
  }
  // In the board's place, until there is one or the first street is over.
  if (scene.isNewGame && game && /^(pre|third$)/.test(street ?? "")) {
    return h("p.new-game", h("small", t("New game")), say(game.message));
  }
  if (family === "draw")
    return street && scene.draws && h("p.draws-left", drawsLeft(scene.draws, street));
  if (family === "stud") {
    return board.length > 0 && h("p.common", t("Common card"), cardRow(board, highlights(scene)));
  }
  if (!secondBoard) return boardRow(scene, board, 0, tc("shared cards", "Board"));
  return h(
    "div.boards",
    [board, secondBoard].map((cards, index) =>
      h(
        "div",
        h("b", { "aria-hidden": true }, index + 1),
        boardRow(scene, cards, index, t("Board {number}", { number: index + 1 })),
      ),
    ),
  );
}

/** @param {Scene} scene @param {string[]} cards @param {number} index @param {string} label */
function boardRow(scene, cards, index, label) {
  const rabbit = scene.rabbit?.[index] ?? [];
  return h(
    "div.cards.board",
    { role: "group", "aria-label": label },
    cards.map((name) => card(name, highlights(scene)(name))),
    rabbit.length > 0 && h("span.rabbit", h("small", tc("rabbit hunt", "Rabbit")), cardRow(rabbit)),
    Array.from({ length: 5 - cards.length - rabbit.length }, () => h("span.slot")),
  );
}
