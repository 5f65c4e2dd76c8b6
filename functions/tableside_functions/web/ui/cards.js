/** Playing cards. Their size is the CSS variable `--card-width`. */
import { prefer, preferences } from "../net/memory.js";
import { h } from "./dom.js";
import { toggle } from "./forms.js";
import { OWN_LETTERS, rankLetter } from "./ranks.js";
import { t } from "./words.js";

/** @type {Record<string, {label: string, outline: string}>} */
const SUITS = {
  c: {
    label: t("{rank} of clubs"),
    outline:
      "M50 3a21 21 0 0 0-16 35A22 22 0 1 0 46 68c-1 13-5 21-13 28h34c-8-7-12-15-13-28a22 22 0 1 0 12-30A21 21 0 0 0 50 3Z",
  },
  d: {
    label: t("{rank} of diamonds"),
    outline: "M50 1Q68 28 90 50 68 72 50 99 32 72 10 50 32 28 50 1Z",
  },
  h: {
    label: t("{rank} of hearts"),
    outline:
      "M50 95C24 70 4 54 4 32 4 17 15 8 27 8c10 0 19 6 23 16C54 14 63 8 73 8c12 0 23 9 23 24 0 22-20 38-46 63Z",
  },
  s: {
    label: t("{rank} of spades"),
    outline:
      "M50 2C26 27 6 41 6 59c0 12 9 20 20 20 8 0 15-4 20-10-1 12-5 20-13 27h34c-8-7-12-15-13-27 5 6 12 10 20 10 11 0 20-8 20-20C94 41 74 27 50 2Z",
  },
};
const STAR = "m50 4 13 32 34 2-26 22 8 34-29-19-29 19 8-34L3 38l34-2Z";

/** @type {Record<string, string>} */
const RANK_NAMES = { T: "10", J: t("jack"), Q: t("queen"), K: t("king"), A: t("ace") };

/** "As" is "ace of spades". A name with no suit is a joker. @param {string} name */
export function cardLabel(name) {
  const [rank, suit] = name;
  return SUITS[suit]?.label.replace("{rank}", RANK_NAMES[rank] ?? rank) ?? t("joker");
}

/**
 * One card, face down if `name` is null. The rank and suit are in its left 45%, so that it
 * can be read in a fan.
 * @param {string | null} name As in the API, such as "Td".
 * @param {Json} [marks] Classes to switch on: `raised` and `dimmed` are styled.
 */
export function card(name, marks = {}) {
  const label = name ? cardLabel(name) : t("face-down card");
  return h(
    "svg.card",
    {
      key: name,
      class: { [name ? `suit-${name[1]}` : "back"]: true, ...marks },
      viewBox: "0 0 100 140",
      role: "img",
      "aria-label": label,
    },
    h("rect.paper", { width: 100, height: 140, rx: 10 }),
    name ? face(name) : back(),
  );
}

/** @param {string} name */
function face([rank, suit]) {
  const d = SUITS[suit]?.outline ?? STAR;
  const index =
    rank === "T"
      ? h("text", { x: 4, y: 47, textLength: 50, lengthAdjust: "spacingAndGlyphs" }, "10")
      : h("text", { x: 25, y: 47, "text-anchor": "middle" }, rankLetter(rank));
  return [
    suit in SUITS && index,
    h("path", { d, transform: `translate(11 ${suit in SUITS ? 56 : 14}) scale(.27)` }),
    h("path", { d, transform: "translate(38 77) scale(.55)" }),
  ];
}

function back() {
  return [
    h("rect.panel", { x: 5, y: 5, width: 90, height: 130, rx: 6 }),
    h("rect.trim", { x: 12, y: 12, width: 76, height: 116, rx: 3 }),
    h("path.trim", { d: "M50 30 78 70 50 110 22 70Z" }),
    h("path", { d: SUITS.d.outline, transform: "translate(34 52) scale(.32 .36)" }),
  ];
}

/** For the menu of a game that has cards. */
export function deckSwitch() {
  const letters = Object.values(OWN_LETTERS).join(" ");
  const label = t("Court letters: {letters}", { letters });
  return [
    toggle(t("Four-colour deck"), preferences.fourColour, (fourColour) => prefer({ fourColour })),
    letters !== Object.keys(OWN_LETTERS).join(" ") &&
      toggle(label, preferences.ownLetters, (ownLetters) => prefer({ ownLetters })),
  ];
}

/** Cards side by side. @param {(string | null)[]} names @param {(name: string) => Json} [marks] */
export function cardRow(names, marks) {
  return h(
    "span.cards",
    names.map((name) => card(name, name && marks ? marks(name) : {})),
  );
}
