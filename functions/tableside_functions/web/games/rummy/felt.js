/** What everybody sees: the stock, the pile, the melds and the cards that were seen to be taken. */
import { absenceOf } from "../../ui/absence.js";
import { botTag } from "../../ui/bots.js";
import { card, cardLabel } from "../../ui/cards.js";
import { shotClock } from "../../ui/clock.js";
import { h } from "../../ui/dom.js";
import { list } from "../../ui/text.js";
import { rich, t, tn } from "../../ui/words.js";
import { face } from "./melds.js";
import { signed, targetNote } from "./words.js";

const LONG_PILE = 16;
const SHARED_CAPTION_LETTERS = 7;

/**
 * Each seat has a colour, which marks the cards that it scores.
 * @param {RummySession} session @param {string} playerId
 */
function colourOf({ view }, playerId) {
  return `rummy-colour-${view.state.seats.findIndex((seat) => seat.player_id === playerId)}`;
}

/** @param {RummySession} session @param {string} playerId */
export function nameTag(session, playerId) {
  return h(
    "span.rummy-name",
    h("span.rummy-dot", { class: colourOf(session, playerId) }),
    session.fittedName(playerId),
  );
}

/**
 * A name with its bot's level, and under it a line for a player who is not there.
 * @param {RummySession} session @param {string} playerId
 */
export function playerTag(session, playerId) {
  const { status, state } = session.view;
  const isWaiting = state.waiting.includes(playerId) && status !== "finished";
  const absence = isWaiting ? t("Joins next deal") : absenceOf(session, playerId);
  return [
    h("div.rummy-player", nameTag(session, playerId), botTag(session.player(playerId))),
    absence && h("div.rummy-absent", absence),
  ];
}

/** @param {string} name */
const label = (name) =>
  name === face(name) ? cardLabel(name) : t("joker as {card}", { card: cardLabel(face(name)) });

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
      {
        onclick: draw,
        role: draw ? null : "img",
        "aria-label": tn("Stock, {count} card", "Stock, {count} cards", stock),
      },
      stock ? card(null) : h("span.rummy-space"),
      h("b", stock),
    ),
    h(
      "div.rummy-fan.rummy-pile",
      { role: "group", "aria-label": t("Discard pile, deepest first") },
      pile.map((name, at) => slot(name, { key: at, ...cardProps?.(pile.length - at) })),
      !pile.length && h("span.rummy-space"),
    ),
  );
}

/** @param {RummySession} session @param {Api["MeldView"]} meld @param {Json} [props] */
export function meldOnTable(session, { owner, cards, laid_by }, props = {}) {
  const scorerIds = [...new Set([owner, ...laid_by])];
  const scorers = scorerIds.map((playerId) => session.nameOf(playerId));
  const described = t("{cards}, laid by {names}", {
    cards: cards.map(label).join(", "),
    names: list(scorers),
  });
  const brief = scorerIds.map((playerId) => session.shortName(playerId, SHARED_CAPTION_LETTERS));
  return h(
    props.onclick ? "button.rummy-meld" : "div.rummy-meld",
    props.onclick ? props : { role: "img", "aria-label": described },
    h(
      "span.rummy-fan",
      cards.map((name, at) => slot(name, { class: colourOf(session, laid_by[at]) })),
    ),
    h("small", scorers.length > 1 ? h("span.name", brief.join(" + ")) : session.fittedName(owner)),
  );
}

/**
 * @param {RummySession} session @param {Api["MeldView"][]} laid
 * @param {(index: number) => Json} [meldProps]
 */
export function melds(session, laid, meldProps) {
  return h(
    "div.rummy-melds",
    { role: "group", "aria-label": t("Melds") },
    laid.map((meld, index) => meldOnTable(session, meld, meldProps?.(index))),
    !laid.length && h("p.muted", t("No melds")),
  );
}

/**
 * What the others were seen to take from the pile, and have not played.
 * @param {RummySession} session
 */
export function knownCards(session) {
  const { you, state } = session.view;
  const holders = state.seats.filter(({ player_id, known }) => player_id !== you && known.length);
  return (
    holders.length > 0 &&
    h(
      "section.rummy-known",
      h("h3", t("Taken and still held")),
      h(
        "ul",
        holders.map(({ player_id, known }) => h("li", nameTag(session, player_id), fan(known))),
      ),
    )
  );
}

/** A latecomer has none until they are dealt in. @param {RummySession} session @param {Api["RummySeat"]} seat */
export const totalOf = ({ view }, { player_id, total }) =>
  view.state.waiting.includes(player_id) ? "–" : signed(total);

/**
 * A seat's score for one deal, unless it was played before they joined.
 * @param {RummySession} session @param {Api["SheetLine"]} line @param {number} at
 */
export function scoreIn({ view: { state } }, { deal_number, scores }, at) {
  const { player_id } = state.seats[at];
  const isBefore = state.arrivals.some(
    (late) => late.player_id === player_id && deal_number < late.deal_number,
  );
  return isBefore || state.waiting.includes(player_id) ? "–" : signed(scores[at]);
}

/** @param {RummySession} session */
export function noteOnTarget(session) {
  const note = targetNote(session);
  return note && h("p.rummy-note", note);
}

/** @param {RummySession} session */
export function whoseTurn(session) {
  const { to_act, state } = session.view;
  const doing = state.phase === "draw" ? t("{name} to pick up") : t("{name} is playing");
  const parts = rich(doing, { name: session.fittedName(to_act) });
  return [
    parts.map((part) => (part && typeof part === "string" ? h("span.rummy-doing", part) : part)),
    shotClock(session),
  ];
}
