/** Sound and motion, from what changed between one drawn table and the next. */
import { isStill, sound } from "../../ui/sound.js";
import { sum } from "./scene.js";

const FLIGHT = { duration: 420, easing: "ease-in-out" };
const DEALING_MS = 450;

/** Once `scene` has been drawn. @param {Scene} before @param {Scene} scene */
export function play(before, scene) {
  if (scene.hand > before.hand && scene.street) {
    sound("deal");
    return dealCards();
  }
  if (scene.hand !== before.hand) return;
  const isPaid = scene.verdict && !before.verdict;
  const isGathered = isPaid || sum(scene.pots) > sum(before.pots);
  const bettors = isGathered ? before.seats.filter((seat) => seat.bet) : [];
  for (const { id } of bettors) slide(chipsOf(id), ".headline", 0);
  for (const { id, won, bet } of scene.seats) {
    if (isPaid && won) slide(".headline", chipsOf(id), bettors.length ? FLIGHT.duration : 0);
    const raised = bet > (before.seats.find((seat) => seat.id === id)?.bet ?? bet);
    if (raised) slide(`[data-seat="${id}"] .chips`, `[data-seat="${id}"] .bet`, 0, 1);
  }
  if (bettors.length) sound("chips");
  const isNewStreet = scene.street !== before.street && (scene.family ?? "board") !== "board";
  if ((scene.street && isNewStreet) || scene.board.length > before.board.length) sound("deal");
  if (isPaid) sound("win");
}

/** On the table screen, the cloth in front of a seat; on a phone, the seat. @param {string} id */
const chipsOf = (id) => `[data-seat="${id}"] .front, [data-seat="${id}"]:not(.seat)`;

/** @param {Element} element */
function middle(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** One card to each player, and then another, from the middle of the table. */
function dealCards() {
  const pack = document.querySelector("main .board") ?? document.querySelector("main .headline");
  if (!pack || isStill()) return;
  const from = middle(pack);
  const cards = [1, 2, 3, 4, 5].flatMap((n) => [
    ...document.querySelectorAll(`.dealt .card:nth-child(${n})`),
  ]);
  cards.forEach((card, index) => {
    const to = middle(card);
    const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) rotate(-120deg)`;
    const delay = (DEALING_MS * index) / cards.length;
    card.animate([{ transform, opacity: 0 }, {}], { ...FLIGHT, delay, fill: "backwards" });
  });
}

/**
 * A few chips fly from one element to another, over the page and out of the way of taps.
 * @param {string} source @param {string} target Selectors.
 * @param {number} afterMs @param {number} [count]
 */
function slide(source, target, afterMs, count = 4) {
  const ends = [source, target].flatMap((selector) => document.querySelector(selector) ?? []);
  if (ends.length < 2 || isStill()) return;
  const path = ends
    .map(middle)
    .map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)`, opacity: 1 }));
  for (let n = 0; n < count; n++) {
    const chip = Object.assign(document.createElement("div"), { className: "flying-chip" });
    document.body.append(chip);
    chip.animate(path, { ...FLIGHT, delay: afterMs + 60 * n }).onfinish = () => chip.remove();
  }
}
