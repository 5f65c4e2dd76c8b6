/** The table screen's parts for any game but plain Hold'em. */
import { h, redrawIn } from "../../../ui/dom.js";
import { loadStyle } from "../../../ui/styles.js";
import { holdUp } from "../level.js";
import { narrator } from "./beats.js";
import { centre, draws, faceUpCards, loadVariantStyle, spread } from "./pieces.js";
import { strip, tellNews } from "./strip.js";
import { whoIsAsked } from "./words.js";

/** One pot has at most this many. */
const PORTIONS_AT_ONCE = 4;
const PAGE_MS = 3000;

/** @param {HoldemSession} session @param {TableParts} parts */
export async function equip(session, parts) {
  const { visit } = session;
  const styles = [
    loadVariantStyle(visit),
    loadStyle(visit, new URL("./table.css", import.meta.url)),
  ];
  await visit.unlessLeft(Promise.all(styles));
  const { playback, cards: twoCards } = parts;
  const pageOf = pager();
  playback.narrator = narrator;
  parts.tellNews = tellNews;
  parts.strip = (scene) => strip(session, playback, scene, true);
  parts.centre = (scene, state) => centre(scene, state, pageOf(scene));
  parts.holdUp = () => holdUp(session) ?? whoIsAsked(session);
  parts.look = (scene) => ({
    variant: !session.view.state.game.plain,
    [`of-${scene.family}`]: true,
    "two-boards": Boolean(scene.secondBoard),
    "in-portions": Boolean(scene.portions?.length),
    "many-portions": (scene.portions?.length ?? 0) > 2,
  });
  parts.cards = (scene, seat) => {
    const isHoldem = scene.family !== "stud" && (seat.cards?.length ?? seat.down ?? 2) === 2;
    return isHoldem && !seat.drew?.length ? twoCards(scene, seat) : cardsOf(scene, seat);
  };
}

/** @param {Scene} scene @param {SceneSeat} seat */
function cardsOf(scene, seat) {
  const down = seat.live && !seat.cards ? (seat.down ?? 0) : 0;
  const backs = down > 0 && spread(Array(down).fill(null), () => ({}));
  const [hidden, seen] = [backs && h("span.held.dealt", backs), faceUpCards(scene, seat)];
  const drew = !seat.cards && draws(seat);
  return (
    (hidden || seen || drew) && h("div.hand", { class: { tabled: seat.cards } }, hidden, seen, drew)
  );
}

/** Nobody scrolls a television, so a long result is shown a page at a time. */
function pager() {
  let shown = { hand: 0, since: 0 };
  return (/** @type {Scene} */ { hand, portions = [] }) => {
    const pages = inPages(portions);
    if (pages.length < 2) return portions;
    if (shown.hand !== hand) shown = { hand, since: performance.now() };
    const ms = performance.now() - shown.since;
    redrawIn(PAGE_MS - (ms % PAGE_MS));
    return pages[Math.floor(ms / PAGE_MS) % pages.length];
  };
}

/** No pot is divided between two pages. @param {Portion[]} portions */
function inPages(portions) {
  /** @type {Portion[][]} */
  const pages = [];
  for (const number of new Set(portions.map(({ pot }) => pot))) {
    const own = portions.filter(({ pot }) => pot === number);
    const last = pages[pages.length - 1];
    if (last && last.length + own.length <= PORTIONS_AT_ONCE) last.push(...own);
    else pages.push(own);
  }
  return pages;
}
