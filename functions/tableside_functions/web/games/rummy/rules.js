/** How to play, by this game's settings. */
import { h } from "../../ui/dom.js";
import { duration } from "../../ui/turn-lengths.js";
import { t, tn } from "../../ui/words.js";
import { fan, slot } from "./felt.js";
import { JOKER } from "./melds.js";
import { hasHouseRules, lowAcePoints, USUAL_RULES } from "./own-rules.js";

/** @typedef {RummyView["settings"]} Settings */

/** @param {RummySession} session @returns {Child} */
export function howToPlay({ view: { settings } }) {
  return [
    hasHouseRules(settings) && section(t("House rules"), houseRules(settings)),
    section(t("What wins"), winning(settings)),
    section(t("Melds"), melding(settings)),
    section(t("Your turn"), turn(settings)),
    settings.calling_rummy && section(t("Calling rummy"), calling()),
    section(t("Scoring"), scoring(settings)),
    section(t("On the screen"), marks(settings)),
  ];
}

/** @param {string} title @param {Child} content */
const section = (title, content) => h("section.stack.rummy-rules", h("h3", title), content);

/** @param {Child} picture @param {string} text */
const example = (picture, text) => h("div.rummy-example", picture, h("p", text));

/** @param {Settings} settings */
function winning({ target_score: target = 0, max_deals = 0, hand_size, latecomers }) {
  return [
    h(
      "p",
      t(
        "Cards that you lay on the table score for you, and cards left in your hand count against you.",
      ),
      " ",
      h(
        "b",
        t("The highest total wins, once a deal ends with someone on {target} or more.", { target }),
      ),
    ),
    h(
      "p",
      t("If the lead is tied, another deal is played."),
      " ",
      tn(
        "After {count} deal the game stops, whatever the totals.",
        "After {count} deals the game stops, whatever the totals.",
        max_deals,
      ),
      " ",
      hand_size
        ? tn("Each deal gives you {count} card.", "Each deal gives you {count} cards.", hand_size)
        : t("Each deal gives you 7 cards, or 13 with two players."),
    ),
    latecomers &&
      h(
        "p",
        t("Someone who joins late is dealt in from the next deal, level with the lowest total."),
      ),
  ];
}

/** @param {Settings} settings */
function melding({ jokers, round_the_corner }) {
  return [
    h("p", t("Cards go on the table in melds, of which there are two kinds.")),
    example(
      fan(["8c", "8d", "8s"]),
      t("A set is three or four of a rank, each of a different suit."),
    ),
    example(
      fan(["5h", "6h", "7h"]),
      round_the_corner
        ? t(
            "A run is three or more in order, in one suit. It may go round the corner, as in K-A-2.",
          )
        : t(
            "A run is three or more in order, in one suit. An ace is high or low, but K-A-2 is no run.",
          ),
    ),
    jokers &&
      example(
        fan([JOKER]),
        t(
          "A joker is wild. It stands for any card that you name when you play it, and stays that card.",
        ),
      ),
    !jokers && h("p", t("This game has no jokers, so no card is wild.")),
    h("p", t("To lay off is to add cards to a meld, whoever laid it. They score for you.")),
  ];
}

/** What someone who knows the usual game must be told. @param {Settings} settings */
function houseRules(settings) {
  const { simple_scoring, ace_points = 0, round_the_corner, discard_to_go_out } = settings;
  const { min_first_meld: least, reshuffles, calling_rummy } = settings;
  const low = lowAcePoints(settings);
  const rules = [
    simple_scoring && t("Scoring is simple: 2 to 9 count 5 each."),
    (ace_points !== USUAL_RULES.ace_points || low !== lowAcePoints(USUAL_RULES)) &&
      t("An ace counts {high}. Where it begins a run, it counts {low}.", { high: ace_points, low }),
    round_the_corner && t("Runs may go round the corner, as in K-A-2."),
    discard_to_go_out && t("You go out only by discarding, so every play must leave you a card."),
    least &&
      t(
        "Your first play in each deal must be one meld worth {least} or more. Until then you cannot lay off.",
        { least },
      ),
    reshuffles &&
      tn(
        "Drawing from an empty stock shuffles the pile into a new one, up to {count} time in a deal.",
        "Drawing from an empty stock shuffles the pile into a new one, up to {count} times in a deal.",
        reshuffles,
      ),
    !calling_rummy && t("Nobody calls rummy: a playable discard stays in the pile."),
  ];
  return h(
    "ul.stack",
    rules.filter(Boolean).map((rule) => h("li", rule)),
  );
}

/** @param {Settings} settings */
function turn({ turn_seconds, time_bank_seconds, take_backs }) {
  const step = (/** @type {string} */ name, /** @type {string} */ text) =>
    h("li", h("b", name), " ", text);
  return [
    h(
      "ol.stack",
      step(
        t("Pick up."),
        t(
          "Tap the face-down stock to draw a card. Or tap a card in the face-up pile, then Take, to get it and every card on top of it. If you take several, you must play the deepest first. If you take only the top one, you cannot discard it this turn.",
        ),
      ),
      step(
        t("Play, if you like."),
        t("Tap cards in your hand, then Meld or Lay off, as often as you can."),
      ),
      step(
        t("Discard."),
        t("Tap one card, then Discard. It goes on the pile, and your turn is over."),
      ),
    ),
    take_backs &&
      h(
        "p",
        t(
          "Undo takes back your last move, up to five times in a turn, until someone else moves. Everyone is told. A draw from the stock stands, and so does a move that ends the deal.",
        ),
      ),
    turn_seconds &&
      h(
        "p",
        timeAllowed(turn_seconds, time_bank_seconds),
        " ",
        t("If your time runs out, the clock finishes your turn, and discards your highest card."),
      ),
  ];
}

/** @param {number} moveSeconds @param {number} [bankSeconds] */
function timeAllowed(moveSeconds, bankSeconds) {
  const time = duration(moveSeconds);
  return bankSeconds
    ? t("Each move has {time}, and then uses your time bank of {bank}.", {
        time,
        bank: duration(bankSeconds),
      })
    : t("Each move has {time}.", { time });
}

function calling() {
  return h(
    "p",
    t(
      "Rummy! turns red when a discard leaves a card in the pile that can be played with no card from a hand. Until the next pick-up, anyone but the discarder may tap it. The caller takes the pile down to that card, plays it and finishes a turn, and play goes on from there. A wrong call costs nothing.",
    ),
  );
}

/** @param {Settings} settings */
function scoring(settings) {
  const { jokers, simple_scoring, ace_points, discard_to_go_out } = settings;
  const values = [
    ...(simple_scoring
      ? [
          [t("2 to 9"), 5],
          [t("10, jack, queen or king"), 10],
        ]
      : [
          [t("2 to 10"), t("Its number")],
          [t("Jack, queen or king"), 10],
        ]),
    [t("Ace"), ace_points],
    [t("Ace low in a run, as in A-2-3"), lowAcePoints(settings)],
    ...(jokers ? [[t("Joker"), 15]] : []),
  ];
  return [
    h(
      "p",
      discard_to_go_out
        ? t(
            "A deal ends when someone goes out, by discarding their last card, or when there is nothing left to draw and a player passes.",
          )
        : t(
            "A deal ends when someone goes out, by playing or discarding their last card, or when there is nothing left to draw and a player passes.",
          ),
      " ",
      t("Everyone scores the cards they laid, less the cards they hold."),
    ),
    h(
      "table",
      h(
        "tbody",
        values.map(([cards, points]) => h("tr", h("th", { scope: "row" }, cards), h("td", points))),
      ),
    ),
  ];
}

/** @param {Settings} settings */
function marks({ jokers }) {
  const marked = (/** @type {string} */ name, /** @type {string} */ mark) =>
    h("span.rummy-fan", slot(name, { class: mark }));
  return [
    example(
      marked("Qd", "rummy-out-of-reach"),
      t("A grey card in the pile is one that you could not play, so you cannot take down to it."),
    ),
    example(marked("4s", "rummy-new"), t("A green dot marks a card that you have just picked up.")),
    example(marked("9c", "rummy-owed"), t("A red edge marks the card that you must play first.")),
    example(
      // eslint-disable-next-line pages/marked-text -- a class, not text
      marked("Ks", "rummy-meld rummy-colour-1"),
      t("The colour under a melded card is that of the player who scores it."),
    ),
    jokers &&
      example(
        fan([`${JOKER}=7h`]),
        t("A star marks a joker, drawn as the card that it stands for."),
      ),
    h(
      "p",
      t(
        "On a phone, under each name are the number of cards held, the total so far and, in green, the points laid in this deal.",
      ),
    ),
  ];
}
