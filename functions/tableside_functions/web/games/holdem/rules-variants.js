/** The parts of "How to play" that depend on the game, its limit and the extras. */
import { h } from "../../ui/dom.js";
import { t, tn } from "../../ui/words.js";
import { fiveLines, rulesButtons } from "./game-rules.js";
import { unitsOf } from "./units.js";

/** @import { Catalogue } from "./catalogue.js" */

/** The game in five lines, and the others of a mix. @param {HoldemView} view @param {Catalogue} catalogue */
export function theGames({ settings, state: { game } }, catalogue) {
  const pace = settings.dealers_choice
    ? t("Players take turns to pick one of these games, which lasts one hand for each player.")
    : t("These games are played in turn, each for one hand for each player.");
  return [
    h("h3", catalogue.title(game)),
    fiveLines(catalogue, game),
    game.mix && [
      h("h3", t("The game changes")),
      h("p", `${pace} ${t("Tap one for its rules.")}`),
      rulesButtons(catalogue, catalogue.gamesOf(settings)),
    ],
  ];
}

/** Who pays before the deal, and who goes first. @param {Api["VariantView"]} variant */
export function orderOfPlay({ family, opening }) {
  if (family === "stud") {
    return [
      [
        t("The bring-in"),
        opening === "low_card"
          ? t(
              "Everyone antes. The lowest up card must then bring in, with a part of a bet or a whole one. In later rounds the best up cards go first.",
            )
          : t(
              "Everyone antes. The highest up card must then bring in, with a part of a bet or a whole one. In later rounds the lowest up cards go first.",
            ),
      ],
    ];
  }
  if (opening === "button_blind") {
    return [
      [
        t("The button"),
        t(
          "The disc marked D moves one seat clockwise each hand. Its second ante is a bet that the others must match. The player after it always goes first.",
        ),
      ],
    ];
  }
  const isDraw = family === "draw";
  return [
    [
      t("The button"),
      isDraw
        ? t(
            "The disc marked D moves one seat clockwise each hand. The player after it pays the small blind, and the next pays the big blind. Before the draw the player after the big blind goes first; later, the player after the button.",
          )
        : t(
            "The disc marked D moves one seat clockwise each hand. The player after it pays the small blind, and the next pays the big blind. Before the flop the player after the big blind goes first; later, the player after the button.",
          ),
    ],
    [
      t("With two players"),
      isDraw
        ? t("The button pays the small blind. It goes first before the draw, and last after it.")
        : t("The button pays the small blind. It goes first before the flop, and last after it."),
    ],
  ];
}

/** @param {Api["VariantView"]} variant @param {string} limit */
export function betSize({ family, opening }, limit) {
  const title = t("The size of a bet");
  if (limit === "fixed_limit")
    return [
      title,
      t(
        "Each bet or raise adds the small bet, or from the third round twice that. With three or more dealt in, a round has at most a bet and three raises.",
      ),
    ];
  const least =
    family === "stud"
      ? t(
          "A bet is at least one small bet, and a raise adds at least as much as the last bet or raise did.",
        )
      : opening === "blinds"
        ? t(
            "A bet is at least one big blind, and a raise adds at least as much as the last bet or raise did.",
          )
        : t(
            "A bet is at least one ante, and a raise adds at least as much as the last bet or raise did.",
          );
  const most =
    limit === "pot_limit"
      ? t("The most is a call, plus the pot as it then stands.")
      : t("The most is all your chips.");
  return [title, `${least} ${most}`];
}

/** @param {HoldemView} view @param {Api["VariantView"][]} variants All that are played. */
export function extras(view, variants) {
  const { run_it_twice, rabbit_hunt, bomb_pot_every, bomb_pot_boards, seven_deuce_bounty } =
    view.settings;
  if (!variants.some(({ family }) => family === "board")) return [];
  const boards =
    bomb_pot_boards > 1 ? ` ${t("There are two boards, and each takes half the pot.")}` : "";
  const lines = [
    run_it_twice && [
      t("Running it twice"),
      t(
        "When an all-in ends the betting, the rest of the board is dealt twice, for half the pot each, if everyone in the hand agrees.",
      ),
    ],
    bomb_pot_every && [
      t("Bomb pots"),
      tn(
        "Every {count} hand, everyone antes and the betting starts at the flop.",
        "Every {count} hands, everyone antes and the betting starts at the flop.",
        bomb_pot_every,
      ) + boards,
    ],
    seven_deuce_bounty > 0 &&
      variants.some(({ variant }) => variant === "holdem") && [
        t("The 7-2 bounty"),
        t(
          "Win a Hold’em pot alone with a 7 and a 2, and show them: everyone who was dealt in pays you {amount}.",
          { amount: unitsOf(view).exact(seven_deuce_bounty) },
        ),
      ],
    rabbit_hunt && [
      t("Rabbit hunt"),
      t(
        "After a hand that ends early, you see the cards that would have come. They change nothing.",
      ),
    ],
  ];
  return /** @type {string[][]} */ (lines.filter(Boolean));
}
