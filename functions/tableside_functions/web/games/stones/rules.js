/** How to play Stones, and what the marks on the board mean. */
import { h } from "../../ui/dom.js";
import { longTurnRule } from "../../ui/turn-lengths.js";
import { t, tc, tn } from "../../ui/words.js";
import { stone } from "./board.js";

/** A digit is that player's stone, and "+" a cell on which player 1 may play. */
const EXAMPLE = ["+++...", "+1+2..", "+++.2."];

const CARD_RULES = [
  [
    tc("card in Stones", "Double"),
    t("Place two stones, one after the other. The second may build on the first."),
  ],
  [
    tc("card in Stones", "Replacement"),
    t("Swap another player’s stone, next to one of yours, for your own."),
  ],
  [tc("card in Stones", "Freedom"), t("Place a stone on any empty cell, however far away.")],
];

/** @param {string[]} entry A word and what it means. */
const term = ([word, meaning]) =>
  h("p", h("b", tc("term before its meaning", "{term}.", { term: word }), " "), meaning);

/** @param {StonesSession} session @returns {Child} */
export function howToPlay({ view }) {
  const { turn_seconds, time_bank_seconds } = view.settings;
  return [
    h("h3", t("The aim")),
    h(
      "p",
      t("Have the most stones on the board at the end. Wall off room that only you can fill."),
    ),
    h("h3", t("On your turn")),
    h(
      "p",
      t(
        "Everyone starts with one stone, on a random cell. In turn, put a stone on an empty cell that touches one of yours, at a side or a corner. You cannot pass.",
      ),
    ),
    example(),
    h("h3", t("Your three cards")),
    h("p", t("You may play a card instead. Each works only once.")),
    CARD_RULES.map(term),
    h("h3", t("The end")),
    h(
      "p",
      t(
        "If only a card gives you a move, you must play it. If nothing does, you are blocked, and your turns are skipped. The stones of a player who is blocked, or has left, still count.",
      ),
    ),
    h(
      "p",
      t(
        "When nobody can move, the most stones wins. A tie goes to the higher number, who moved later.",
      ),
    ),
    turn_seconds &&
      h(
        "p",
        longTurnRule(view.settings) ??
          (time_bank_seconds > 0
            ? tn(
                "You have {count} second a move, and a bank of {bank} more for the whole game.",
                "You have {count} seconds a move, and a bank of {bank} more for the whole game.",
                turn_seconds,
                { bank: time_bank_seconds },
              )
            : tn(
                "You have {count} second a move.",
                "You have {count} seconds a move.",
                turn_seconds,
              )),
        " ",
        t("If your time runs out, a move is made for you."),
      ),
    h("h3", t("On the screen")),
    [
      [
        tc("pieces in Stones", "Stones"),
        t("Each player’s have their own shape and number, shown beside their name."),
      ],
      [tc("marks in Stones", "Dots"), t("They mark where the player to move can play.")],
      [
        tc("marks in Stones", "Frames"),
        t("A bright one marks the last move, and faint ones the others since your turn."),
      ],
      [
        tc("how to make a move", "To move"),
        t(
          "On your phone, tap a cell, then the button or the cell again. To play a card, tap it first.",
        ),
      ],
    ].map(term),
  ];
}

function example() {
  /** @param {string} mark */
  const cell = (mark) =>
    h("div.cell", { class: { legal: mark === "+" } }, /\d/.test(mark) && stone(Number(mark)));
  return h(
    "figure.stones-example",
    h(
      "div.stones-board",
      { "aria-hidden": true },
      EXAMPLE.map((row) => h("div", [...row].map(cell))),
    ),
    h("figcaption", h("small", t("Player 1 can play on any of the eight dots."))),
  );
}
