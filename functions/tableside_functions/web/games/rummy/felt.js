/** What everybody sees: the stock, the pile, the melds and the latest moves. */
import { absenceOf } from "../../ui/absence.js";
import { card, cardLabel } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { plural, shotClock } from "../../ui/text.js";
import { face } from "./melds.js";
import { deed } from "./words.js";

const LONG_PILE = 16;

/**
 * Each seat has a colour, which marks the cards that it scores.
 * @param {RummySession} session @param {string} playerId
 */
export function colourOf({ view }, playerId) {
  return `rummy-colour-${view.state.seats.findIndex((seat) => seat.player_id === playerId)}`;
}

/** @param {RummySession} session @param {string} playerId */
export function nameTag(session, playerId) {
  return h(
    "span.rummy-name",
    h("span.rummy-dot", { class: colourOf(session, playerId) }),
    h("span.name", session.nameOf(playerId)),
  );
}

/**
 * A line to go under the name of a player who is not there.
 * @param {RummySession} session @param {string} playerId
 */
export function absenceMark(session, playerId) {
  const absence = absenceOf(session, playerId);
  return absence && h("div.rummy-absent", absence);
}

/** @param {string} name */
const label = (name) => (name === face(name) ? "" : "joker as ") + cardLabel(face(name));

/**
 * One card of a fan, which is a button if it has `onclick`.
 * @param {string} name @param {Json} [props]
 */
export function slot(name, props = {}) {
  return h(
    props.onclick ? "button.rummy-slot" : "span.rummy-slot",
    { role: props.onclick ? null : "img", "aria-label": label(name), ...props },
    card(face(name)),
    name !== face(name) && h("span.rummy-wild", "★"),
  );
}

/** @param {string[]} names */
export function fan(names) {
  return h(
    "span.rummy-fan",
    names.map((name) => slot(name)),
  );
}

/**
 * @param {RummySession} session
 * @param {() => unknown} [draw] @param {(depth: number) => Json} [cardProps]
 */
export function stockAndPile({ view }, draw, cardProps) {
  const { stock, pile } = view.state;
  return h(
    "div.rummy-piles",
    { class: { "rummy-long": pile.length > LONG_PILE } },
    h(
      draw ? "button.rummy-stock" : "div.rummy-stock",
      { onclick: draw, role: draw ? null : "img", "aria-label": `Stock, ${plural(stock, "card")}` },
      stock ? card(null) : h("span.rummy-space"),
      h("b", stock),
    ),
    h(
      "div.rummy-fan.rummy-pile",
      { role: "group", "aria-label": "Discard pile, deepest first" },
      pile.map((name, at) => slot(name, { key: at, ...cardProps?.(pile.length - at) })),
      !pile.length && h("span.rummy-space"),
    ),
  );
}

/** @param {RummySession} session @param {Api["MeldView"]} meld @param {Json} [props] */
export function meldOnTable(session, { owner, cards, laid_by }, props = {}) {
  const scorers = [...new Set([owner, ...laid_by])].map((playerId) => session.nameOf(playerId));
  return h(
    props.onclick ? "button.rummy-meld" : "div.rummy-meld",
    {
      role: props.onclick ? null : "img",
      "aria-label": `${cards.map(label).join(", ")}, laid by ${scorers.join(" and ")}`,
      ...props,
    },
    h(
      "span.rummy-fan",
      cards.map((name, at) => slot(name, { class: colourOf(session, laid_by[at]) })),
    ),
    h("small.name", scorers.join(" + ")),
  );
}

/** @param {RummySession} session @param {(index: number) => Json} [meldProps] */
export function melds(session, meldProps) {
  const laid = session.view.state.melds;
  return h(
    "div.rummy-melds",
    { role: "group", "aria-label": "Melds" },
    laid.map((meld, index) => meldOnTable(session, meld, meldProps?.(index))),
    !laid.length && h("p.rummy-none", "No melds yet"),
  );
}

/** Newest last. @param {RummySession} session @param {number} count */
export function latestMoves(session, count) {
  return h(
    "ol.rummy-moves",
    session.view.state.moves
      .slice(-count)
      .map((move) =>
        h("li", h("span.name", session.nameOf(move.player_id)), h("span", deed(move))),
      ),
  );
}

/** @param {RummySession} session */
export function whoseTurn(session) {
  const { to_act, state } = session.view;
  return [
    h("span.name", session.nameOf(to_act)),
    h("span", state.phase === "draw" ? "to pick up" : "is playing"),
    shotClock(session),
  ];
}
