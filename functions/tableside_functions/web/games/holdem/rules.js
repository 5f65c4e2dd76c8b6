/** How to play poker, for someone who never has, with this table's own game, stakes and house rules. */
import { cardRow } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";
import { longTurnRule } from "../../ui/turn-lengths.js";
import { t, tc, tn } from "../../ui/words.js";
import { catalogueFor } from "./catalogue.js";
import { rankings } from "./guide.js";
import { betSize, extras, orderOfPlay, theGames } from "./rules-variants.js";
import { stakingNotes } from "./staking.js";
import { unitsOf } from "./units.js";

/** @import { Catalogue } from "./catalogue.js" */

const MOVES = [
  [tc("poker move", "Check"), t("Stay in for free, if you have no bet to match.")],
  [tc("poker move", "Bet"), t("Put in chips, which the others must match to stay in.")],
  [tc("poker move", "Call"), t("Match the biggest bet.")],
  [tc("poker move", "Raise"), t("Match it, and add more.")],
  [tc("poker move", "Fold"), t("Give up this hand, and the chips that you have put in.")],
];

const STREETS = [
  [
    t("Your cards"),
    t("Everyone gets two cards that only they see. Then comes a round of betting."),
  ],
  [t("The flop"), t("Three cards go face up on the board, for all to use. More betting.")],
  [t("The turn"), t("A fourth card, and more betting.")],
  [t("The river"), t("The fifth card, and the last bets.")],
  [t("The showdown"), t("Those still in show their cards, and the best hand takes the pot.")],
];

/** @param {string[]} entry A word and what it means. */
const term = ([word, meaning]) =>
  h("p", h("b", t("{sentence}.", { sentence: word }), " "), meaning);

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
    h("h3", t("The aim")),
    h(
      "p",
      isHoldem
        ? `${t("Each hand, the chips that are bet make a pot. Win it by having the best five cards, or by betting so that everyone else gives up.")} `
        : `${t("Each hand, the chips that are bet make a pot. Win it by having the best hand, or by betting so that everyone else gives up.")} `,
      view.settings.format === "cash"
        ? t("Try to leave with more chips than you bought.")
        : t("The last player with chips wins the game."),
    ),
    isHoldem
      ? [
          h("h3", t("A hand, step by step")),
          term([t("The blinds"), t("Two players must bet before the deal, to start a pot.")]),
          STREETS.map(term),
        ]
      : theGames(view, catalogue),
    h("h3", t("On your turn")),
    MOVES.map(term),
    h(
      "p",
      t("A round of betting ends once all who are still in have had a turn and bet the same."),
    ),
    isHoldem && [h("h3", t("Your best five")), bestFive(view)],
    h("h3", t("What beats what")),
    rankings(session),
    h("h3", t("Finer points")),
    h("p.muted", t("You know enough to begin. The rest can wait until you meet it.")),
    finerPoints(view, catalogue.variantOf(game)).map(term),
    h("h3", t("In this game")),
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
      `${t("Your hand is the best five out of your two cards and the board’s five.")} `,
      settings.real_cards ? t("The host enters who won.") : t("The app works it out."),
    ),
    h(
      "div.row",
      { style: { "--card-width": "min(2.8rem, 10vw)" } },
      group(tc("your cards", "Yours"), "Kh 4c"),
      group(t("The board"), "Ks 7d 7c 9s Ad"),
    ),
    h("p.muted", t("Here you have two pair, kings and sevens, with an ace.")),
  ];
}

/** @param {HoldemView} view @param {Api["VariantView"]} variant */
function finerPoints({ settings, state }, variant) {
  const highWins = ["high", "omaha_high", "short_deck"].includes(variant.ranked_by[0]);
  return [
    ...orderOfPlay(variant),
    betSize(variant, state.game.limit),
    [
      t("All in"),
      t(
        "You can always put in all that you have, even if it is too little, and stay to the showdown. You can win from each player only as much as you put in. The rest is a side pot for the others.",
      ),
    ],
    [
      t("Choosing ahead"),
      t(
        "While you wait, Check/fold checks for you if that is free when your turn comes, and folds if not. A call chosen ahead is dropped if the bet changes. Tap either again to cancel it.",
      ),
    ],
    ...(highWins
      ? [
          [
            t("Kickers"),
            t(
              "The higher pair wins, and so does the higher three or four of a kind. If those are equal too, the other cards of the five decide, highest first. They are called kickers. Equal hands split the pot.",
            ),
          ],
        ]
      : []),
    [
      t("Mucking"),
      settings.real_cards
        ? t("A player who is beaten at the showdown may muck: throw their cards away unseen.")
        : t(
            "A hand that is already beaten at the showdown is mucked: thrown away unseen. If everyone else folds, the winner need not show either.",
          ),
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
      ? t("The small blind is {small} and the big blind {big}.", {
          small: exact(small_blind),
          big: exact(big_blind),
        })
      : staking === "ante"
        ? t("The ante is {amount}.", { amount: exact(big_blind) })
        : t("The small bet is {amount}.", { amount: exact(big_blind) });
  const sentences = [
    amounts,
    rising &&
      (staking === "blinds" ? t("They go up as time passes.") : t("It goes up as time passes.")),
    stakingNotes(catalogue, games),
  ];
  const lines = [[t("Stakes"), sentences.filter(Boolean).join(" ")]];
  if (staking !== "blinds") return lines;
  if (ante) {
    const amount = exact(ante);
    lines.push([
      t("Ante"),
      big_blind_ante
        ? t("The big blind also pays {amount} straight into the pot, each hand.", { amount })
        : t("Everyone also pays {amount} straight into the pot, each hand.", { amount }),
    ]);
  } else if (rising && levels.slice(view.state.level).some((level) => level.ante)) {
    lines.push([
      t("Ante"),
      big_blind_ante
        ? t("Later on there is an ante. The big blind also pays it straight into the pot.")
        : t("Later on there is an ante. Everyone also pays it straight into the pot."),
    ]);
  }
  return lines;
}

/** @param {HoldemView} view */
function tournament(view) {
  const { starting_stack, rebuy_levels, max_rebuys, add_on_level } = view.settings;
  const chips = unitsOf(view).named(starting_stack);
  const lines = [
    [t("Tournament"), t("Everyone starts with {chips}. Lose them all and you are out.", { chips })],
  ];
  if (rebuy_levels > 0 && max_rebuys !== 0) {
    lines.push([
      t("Rebuys"),
      t("Until level {level} of the blinds ends, a player who runs out of chips may buy back in.", {
        level: rebuy_levels,
      }),
    ]);
  }
  if (add_on_level > 0) {
    lines.push([
      t("Add-on"),
      t("During level {level}, everyone may buy more chips, once.", { level: add_on_level }),
    ]);
  }
  return lines;
}

/** @param {HoldemView} view @param {boolean} hasBlinds */
function cashGame({ settings }, hasBlinds) {
  const newcomer = ` ${t("A newcomer waits for the big blind, or pays one to be dealt in sooner.")}`;
  const lines = [
    [
      t("Cash game"),
      t("Buy more chips or leave whenever you like, from the menu on your phone.") +
        (hasBlinds ? newcomer : ""),
    ],
  ];
  if (settings.straddle && hasBlinds) {
    lines.push([
      t("Straddle"),
      t(
        "The player after the big blind may choose to put in two big blinds before the deal, and then goes last in the first round.",
      ),
    ]);
  }
  return lines;
}

/** @param {HoldemView} view */
function houseRules({ settings }) {
  const { turn_seconds, time_bank_seconds, real_cards } = settings;
  const lines = [];
  if (turn_seconds) {
    const time = time_bank_seconds
      ? tn(
          "You have {count} second a move, and a bank of {bank} more for the whole game.",
          "You have {count} seconds a move, and a bank of {bank} more for the whole game.",
          turn_seconds,
          { bank: time_bank_seconds },
        )
      : tn("You have {count} second a move.", "You have {count} seconds a move.", turn_seconds);
    const penalty = t(
      "If time runs out, the app checks for you if that is free, and folds if not. Twice in a row, and you sit out.",
    );
    lines.push([t("Shot clock"), `${longTurnRule(settings) ?? time} ${penalty}`]);
  }
  lines.push(
    real_cards
      ? [t("Real cards"), t("You deal a pack of your own. The app keeps the chips and the turns.")]
      : [
          t("On your phone"),
          t(
            "If your cards lie face down, press them to look. The name of your hand is beside them.",
          ),
        ],
  );
  return lines;
}
