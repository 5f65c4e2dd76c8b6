/** How to play poker, for someone who never has, with this table's own game, stakes and house rules. */
import { cardRow } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { plural } from "../../ui/text.js";
import { catalogueFor } from "./catalogue.js";
import { rankings } from "./guide.js";
import { betSize, extras, orderOfPlay, theGames } from "./rules-variants.js";
import { STAKING, stakingNotes } from "./staking.js";
import { unitsOf } from "./units.js";

/** @import { Catalogue } from "./catalogue.js" */

const MOVES = [
  ["Check", "Stay in for free, if you have no bet to match."],
  ["Bet", "Put in chips, which the others must match to stay in."],
  ["Call", "Match the biggest bet."],
  ["Raise", "Match it, and add more."],
  ["Fold", "Give up this hand, and the chips that you have put in."],
];

const STREETS = [
  ["Your cards", "Everyone gets two cards that only they see. Then comes a round of betting."],
  ["The flop", "Three cards go face up on the board, for all to use. More betting."],
  ["The turn", "A fourth card, and more betting."],
  ["The river", "The fifth card, and the last bets."],
  ["The showdown", "Those still in show their cards, and the best hand takes the pot."],
];

/** @param {string[]} entry A word and what it means. */
const term = ([word, meaning]) => h("p", h("b", `${word}. `), meaning);

/** @param {HoldemSession} session @returns {Child} */
export function howToPlay(session) {
  const { view, visit } = session;
  const catalogue = catalogueFor(visit);
  if (!catalogue) return null;
  const { game } = view.state;
  const isHoldem = game.variant === "holdem" && !game.mix;
  const variants = catalogue.gamesOf(view.settings).map((each) => catalogue.variantOf(each));
  const hasBlinds = variants.some(({ opening }) => opening === "blinds");
  return [
    h("h3", "The aim"),
    h(
      "p",
      `Each hand, the chips that are bet make a pot. Win it by having the best ${isHoldem ? "five cards" : "hand"}, or by betting so that everyone else gives up. `,
      view.settings.format === "cash"
        ? "Try to leave with more chips than you bought."
        : "The last player with chips wins the game.",
    ),
    isHoldem
      ? [
          h("h3", "A hand, step by step"),
          term(["The blinds", "Two players must bet before the deal, to start a pot."]),
          STREETS.map(term),
        ]
      : theGames(view, catalogue),
    h("h3", "On your turn"),
    MOVES.map(term),
    h("p", "A round of betting ends once all who are still in have had a turn and bet the same."),
    isHoldem && [h("h3", "Your best five"), bestFive(view)],
    h("h3", "What beats what"),
    rankings(session),
    h("h3", "Finer points"),
    h("p.muted", "You know enough to begin. The rest can wait until you meet it."),
    finerPoints(view, catalogue.variantOf(game)).map(term),
    h("h3", "In this game"),
    stakes(view, catalogue).map(term),
    (view.settings.format === "cash" ? cashGame(view, hasBlinds) : tournament(view)).map(term),
    extras(view, variants).map(term),
    houseRules(view).map(term),
  ];
}

/** @param {HoldemView} view */
function bestFive({ settings }) {
  const unused = ["4c", "9s"];
  /** @param {string} label @param {string} cards */
  const group = (label, cards) =>
    h(
      "figure",
      cardRow(cards.split(" "), (name) => ({ dimmed: unused.includes(name) })),
      h("figcaption", h("small", label)),
    );
  return [
    h(
      "p",
      "Your hand is the best five out of your two cards and the board’s five. ",
      settings.real_cards ? "The host enters who won." : "The app works it out.",
    ),
    h(
      "div.row",
      { style: { "--card-width": "min(2.8rem, 10vw)" } },
      group("Yours", "Kh 4c"),
      group("The board", "Ks 7d 7c 9s Ad"),
    ),
    h("p.muted", "Here you have two pair, kings and sevens, with an ace."),
  ];
}

/** @param {HoldemView} view @param {Api["VariantView"]} variant */
function finerPoints({ settings, state }, variant) {
  const highWins = ["high", "omaha_high", "short_deck"].includes(variant.ranked_by[0]);
  return [
    ...orderOfPlay(variant),
    betSize(variant, state.game.limit),
    [
      "All in",
      "You can always put in all that you have, even if it is too little, and stay to the showdown. You can win from each player only as much as you put in. The rest is a side pot for the others.",
    ],
    [
      "Choosing ahead",
      "While you wait, Check/fold checks for you if that is free when your turn comes, and folds if not. A call chosen ahead is dropped if the bet changes. Tap either again to cancel it.",
    ],
    ...(highWins
      ? [
          [
            "Kickers",
            "The higher pair wins, and so does the higher three or four of a kind. If those are equal too, the other cards of the five decide, highest first. They are called kickers. Equal hands split the pot.",
          ],
        ]
      : []),
    [
      "Mucking",
      settings.real_cards
        ? "A player who is beaten at the showdown may muck: throw their cards away unseen."
        : "A hand that is already beaten at the showdown is mucked: thrown away unseen. If everyone else folds, the winner need not show either.",
    ],
  ];
}

/**
 * The stakes on the clock, which in the lobby are the first level's.
 * @param {HoldemView} view @param {Catalogue} catalogue
 */
function stakes(view, catalogue) {
  const { exact } = unitsOf(view);
  const { small_blind, big_blind, ante } = view.state.level_blinds;
  const { format, levels, big_blind_ante } = view.settings;
  const rising = format !== "cash" && view.state.level < levels.length;
  const games = catalogue.gamesOf(view.settings);
  const staking = catalogue.stakingOf(games);
  const amounts =
    staking === "blinds"
      ? `The small blind is ${exact(small_blind)} and the big blind ${exact(big_blind)}.`
      : `The ${STAKING[staking].label.toLowerCase()} is ${exact(big_blind)}.`;
  const sentences = [
    amounts,
    rising && `${staking === "blinds" ? "They go" : "It goes"} up as time passes.`,
    stakingNotes(catalogue, games),
  ];
  const payer = big_blind_ante ? "The big blind also pays" : "Everyone also pays";
  const lines = [["Stakes", sentences.filter(Boolean).join(" ")]];
  if (staking !== "blinds") return lines;
  if (ante) lines.push(["Ante", `${payer} ${exact(ante)} straight into the pot, each hand.`]);
  else if (rising && levels.slice(view.state.level).some((level) => level.ante))
    lines.push(["Ante", `Later on there is an ante. ${payer} it straight into the pot.`]);
  return lines;
}

/** @param {HoldemView} view */
function tournament(view) {
  const { starting_stack, rebuy_levels, max_rebuys, add_on_level } = view.settings;
  const start = `Everyone starts with ${unitsOf(view).named(starting_stack)}.`;
  const lines = [["Tournament", `${start} Lose them all and you are out.`]];
  if (rebuy_levels > 0 && max_rebuys !== 0) {
    const until = `Until level ${rebuy_levels} of the blinds ends`;
    lines.push(["Rebuys", `${until}, a player who runs out of chips may buy back in.`]);
  }
  if (add_on_level > 0) {
    lines.push(["Add-on", `During level ${add_on_level}, everyone may buy more chips, once.`]);
  }
  return lines;
}

/** @param {HoldemView} view @param {boolean} hasBlinds */
function cashGame({ settings }, hasBlinds) {
  const newcomer = " A newcomer waits for the big blind, or pays one to be dealt in sooner.";
  const lines = [
    [
      "Cash game",
      `Buy more chips or leave whenever you like, from the menu on your phone.${hasBlinds ? newcomer : ""}`,
    ],
  ];
  if (settings.straddle && hasBlinds) {
    lines.push([
      "Straddle",
      "The player after the big blind may choose to put in two big blinds before the deal, and then goes last in the first round.",
    ]);
  }
  return lines;
}

/** @param {HoldemView} view */
function houseRules({ settings }) {
  const { turn_seconds, time_bank_seconds, real_cards } = settings;
  const lines = [];
  if (turn_seconds) {
    const bank = time_bank_seconds
      ? `, and a bank of ${time_bank_seconds} more for the whole game`
      : "";
    lines.push([
      "Shot clock",
      `You have ${plural(turn_seconds, "second")} a move${bank}. If time runs out, the app checks for you if that is free, and folds if not. Twice in a row, and you sit out.`,
    ]);
  }
  lines.push(
    real_cards
      ? ["Real cards", "You deal a pack of your own. The app keeps the chips and the turns."]
      : [
          "On your phone",
          "If your cards lie face down, press them to look. The name of your hand is beside them.",
        ],
  );
  return lines;
}
