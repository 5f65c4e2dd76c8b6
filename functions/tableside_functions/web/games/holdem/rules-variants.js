/** The parts of "How to play" that depend on the game, its limit and the extras. */
import { h } from "../../ui/dom.js";
import { fiveLines, rulesButtons } from "./game-rules.js";
import { unitsOf } from "./units.js";

/** @import { Catalogue } from "./catalogue.js" */

/** @type {Record<string, string>} */
const BET_SIZES = {
  no_limit:
    "A bet is at least one big blind, and a raise adds at least as much as the last bet or raise did. The most is all your chips.",
  pot_limit:
    "A bet is at least one big blind, and a raise adds at least as much as the last bet or raise did. The most is a call, plus the pot as it then stands.",
  fixed_limit:
    "Each bet or raise adds the small bet, or from the third round twice that. With three or more dealt in, a round has at most a bet and three raises.",
};

/** The game in five lines, and the others of a mix. @param {HoldemView} view @param {Catalogue} catalogue */
export function theGames({ settings, state: { game } }, catalogue) {
  const pace = settings.dealers_choice
    ? "Players take turns to pick one of these games, which lasts one hand for each player."
    : "These games are played in turn, each for one hand for each player.";
  return [
    h("h3", catalogue.title(game)),
    fiveLines(catalogue, game),
    game.mix && [
      h("h3", "The game changes"),
      h("p", `${pace} Tap one for its rules.`),
      rulesButtons(catalogue, catalogue.gamesOf(settings)),
    ],
  ];
}

/** Who pays before the deal, and who goes first. @param {Api["VariantView"]} variant */
export function orderOfPlay({ family, opening }) {
  if (family === "stud") {
    const [worst, best] = opening === "low_card" ? ["lowest", "best"] : ["highest", "lowest"];
    return [
      [
        "The bring-in",
        `Everyone antes. The ${worst} up card must then bring in, with a part of a bet or a whole one. In later rounds the ${best} up cards go first.`,
      ],
    ];
  }
  if (opening === "button_blind") {
    return [
      [
        "The button",
        "The disc marked D moves one seat clockwise each hand. Its second ante is a bet that the others must match. The player after it always goes first.",
      ],
    ];
  }
  const first = family === "draw" ? "the draw" : "the flop";
  return [
    [
      "The button",
      `The disc marked D moves one seat clockwise each hand. The player after it pays the small blind, and the next pays the big blind. Before ${first} the player after the big blind goes first; later, the player after the button.`,
    ],
    [
      "With two players",
      `The button pays the small blind. It goes first before ${first}, and last after it.`,
    ],
  ];
}

/** @param {Api["VariantView"]} variant @param {string} limit */
export function betSize({ family, opening }, limit) {
  const least = family === "stud" ? "small bet" : opening === "blinds" ? "big blind" : "ante";
  return ["The size of a bet", BET_SIZES[limit].replace("big blind", least)];
}

/** @param {HoldemView} view @param {Api["VariantView"][]} variants All that are played. */
export function extras(view, variants) {
  const { run_it_twice, rabbit_hunt, bomb_pot_every, bomb_pot_boards, seven_deuce_bounty } =
    view.settings;
  if (!variants.some(({ family }) => family === "board")) return [];
  const boards = bomb_pot_boards > 1 ? " There are two boards, and each takes half the pot." : "";
  const lines = [
    run_it_twice && [
      "Running it twice",
      "When an all-in ends the betting, the rest of the board is dealt twice, for half the pot each, if everyone in the hand agrees.",
    ],
    bomb_pot_every && [
      "Bomb pots",
      `Every ${bomb_pot_every} hands, everyone antes and the betting starts at the flop.${boards}`,
    ],
    seven_deuce_bounty > 0 &&
      variants.some(({ variant }) => variant === "holdem") && [
        "The 7-2 bounty",
        `Win a Hold’em pot alone with a 7 and a 2, and show them: everyone who was dealt in pays you ${unitsOf(view).exact(seven_deuce_bounty)}.`,
      ],
    rabbit_hunt && [
      "Rabbit hunt",
      "After a hand that ends early, you see the cards that would have come. They change nothing.",
    ],
  ];
  return /** @type {string[][]} */ (lines.filter(Boolean));
}
