/** The order of the hands, in the game that is being played. */
import { cardRow } from "../../ui/cards.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t, tc } from "../../ui/words.js";
import { catalogueFor } from "./catalogue.js";

/** @typedef {{note: string, hands: string[][]}} Order Each hand is a name, its meaning and cards. */

const HIGH_HANDS = [
  [t("Straight flush"), t("Five in a row, of one suit"), "9h 8h 7h 6h 5h"],
  [t("Four of a kind"), t("Four of one rank"), "Qs Qh Qd Qc 4s"],
  [t("Full house"), t("Three and a pair"), "Ks Kh Kd 9c 9s"],
  [tc("poker hand", "Flush"), t("Five of one suit"), "Ad Jd 8d 6d 2d"],
  [tc("poker hand", "Straight"), t("Five in a row; an ace is high or low"), "Tc 9d 8s 7h 6c"],
  [t("Three of a kind"), t("Three of one rank"), "7s 7h 7c Kd 2s"],
  [t("Two pair"), t("Two and two"), "Js Jd 4h 4c As"],
  [tc("poker hand", "Pair"), t("Two of one rank"), "Th Ts Kc 6d 3s"],
  [t("High card"), t("None of these"), "Ac Qd 9s 5h 3c"],
];
const HIGHER_WINS = t(
  "Between hands of one sort the higher cards win, from 2 up to 10, jack, queen, king and ace. Suits are all equal.",
);
const FROM_THE_TOP = t("Compare the highest cards first, then the next: the lower wins.");
const TWO_AND_THREE = t("A hand is exactly two of your cards with three from the board.");

const EIGHT_OR_BETTER = {
  note: `${t("A low is five different ranks, 8 or under. Aces are low, and straights and flushes do not count.")} ${FROM_THE_TOP}`,
  hands: [
    [t("Five low"), t("The best there is"), "5h 4d 3c 2s Ah"],
    [t("Six low"), t("It beats any seven"), "6s 5d 4h 2c Ad"],
    [t("Eight low"), t("The worst that counts"), "8c 7d 6h 5s 4c"],
    [t("No low"), t("A 9 is too high"), "9d 4s 3h 2d Ac"],
  ],
};

/** By the server's name for each ranking. @type {Record<string, Order>} */
export const ORDERS = {
  high: { note: HIGHER_WINS, hands: HIGH_HANDS },
  omaha_high: { note: `${TWO_AND_THREE} ${HIGHER_WINS}`, hands: HIGH_HANDS },
  eight_or_better: EIGHT_OR_BETTER,
  omaha_low: { ...EIGHT_OR_BETTER, note: `${TWO_AND_THREE} ${EIGHT_OR_BETTER.note}` },
  short_deck: {
    note: t(
      "With no 2s to 5s a flush is rarer, so it beats a full house. Between hands of one sort the higher cards win.",
    ),
    hands: [
      [t("Straight flush"), t("Five in a row, of one suit"), "Th 9h 8h 7h 6h"],
      [t("Four of a kind"), t("Four of one rank"), "Qs Qh Qd Qc 6s"],
      [tc("poker hand", "Flush"), t("Five of one suit"), "Ad Jd 9d 8d 6d"],
      [t("Full house"), t("Three and a pair"), "Ks Kh Kd 9c 9s"],
      [tc("poker hand", "Straight"), t("Five in a row; this is the lowest"), "9d 8s 7h 6c Ac"],
      [t("Three of a kind"), t("Three of one rank"), "7s 7h 7c Kd 9s"],
      [t("Two pair"), t("Two and two"), "Js Jd 8h 8c As"],
      [tc("poker hand", "Pair"), t("Two of one rank"), "Th Ts Kc 7d 6s"],
      [t("High card"), t("None of these"), "Ac Qd 9s 8h 6c"],
    ],
  },
  ace_to_five: {
    note: `${t("The lowest hand wins. Aces are low, and straights and flushes do not count.")} ${FROM_THE_TOP}`,
    hands: [
      [t("Five low"), t("The best there is"), "5h 4d 3c 2s Ah"],
      [t("Eight low"), t("Its 6 is the lower"), "8c 6d 5h 4s 3c"],
      [t("Eight low"), t("Its 7 is the higher"), "8d 7s 3h 2d Ac"],
      [t("King low"), t("The worst with no pair"), "Kc Qd Jh Ts 9c"],
      [tc("poker hand", "Pair"), t("Worse than any of those"), "Ah Ad 4c 3s 2h"],
      [t("Two pair"), t("Worse still"), "3h 3d 2c 2s Ah"],
    ],
  },
  deuce_to_seven: {
    note: `${t("The worst poker hand wins, and aces are always high.")} ${FROM_THE_TOP}`,
    hands: [
      [t("Seven low"), t("The best there is"), "7h 5d 4c 3s 2h"],
      [t("Eight low"), t("It beats any nine"), "8c 7d 5h 3s 2c"],
      [t("Ace high"), t("Not a straight"), "Ad 5s 4h 3d 2c"],
      [tc("poker hand", "Pair"), t("Worse than any of those"), "2h 2d 5c 4s 3h"],
      [tc("poker hand", "Straight"), t("It counts against you"), "6c 5d 4h 3s 2c"],
      [tc("poker hand", "Flush"), t("And so does this"), "7d 5d 4d 3d 2d"],
    ],
  },
  badugi: {
    note: `${t("A card plays only if it repeats no suit and no rank, and more cards win. Aces are low.")} ${FROM_THE_TOP}`,
    hands: [
      [t("Badugi"), t("The best there is"), "4s 3h 2d Ac"],
      [t("Badugi"), t("Any four beat any three"), "Kc Qd Jh Ts"],
      [t("Three cards"), t("The second 3 does not play"), "Ac 2d 3h 3s"],
      [t("Two cards"), t("One club and one heart play"), "Ac 2h 5c 6h"],
      [t("One card"), t("Only one spade plays"), "As 2s 3s 4s"],
    ],
  },
};

/** @param {Order} order */
function table({ note, hands }) {
  return [
    h("p.muted", `${t("Best first.")} ${note}`),
    h(
      "ol.lines",
      { style: { "--card-width": "min(2.2rem, 8.6vw)" } },
      hands.map(([name, meaning, cards]) =>
        h(
          "li",
          h("div.grow", h("b", name), h("br"), h("small", meaning)),
          cardRow(cards.split(" ")),
        ),
      ),
    ),
  ];
}

/** Those of the hand in play, or else of the last. @param {HoldemSession} session */
export function rankings({ view, visit }) {
  const { game } = view.state;
  const catalogue = catalogueFor(visit);
  if (!catalogue) return null;
  const [high, low] = catalogue.variantOf(game).ranked_by.map((name) => ORDERS[name]);
  return [
    game.mix && h("p", h("b", t("In {game}", { game: catalogue.name(game) }))),
    low ? [h("h3", t("For high")), table(high), h("h3", t("For low")), table(low)] : table(high),
  ];
}

/** @param {HoldemSession} session */
export const openRankings = (session) => openDialog(t("What beats what"), () => rankings(session));
