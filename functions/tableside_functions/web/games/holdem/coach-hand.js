/** What the coach says during a hand: in brief on the screen, and at length when asked. */
import { list } from "../../ui/text.js";
import { t, tc } from "../../ui/words.js";
import { FIRST_STREETS, othersInBrief } from "./coach-moves.js";
import { unitsOf } from "./units.js";

/** Why each forced bet is paid. @type {Record<string, string>} */
const FORCED_BETS = {
  small_blind: t(
    "The small blind is the smaller of two forced bets that start a pot. They move round the table, so everyone pays in turn.",
  ),
  big_blind: t(
    "The big blind is a forced bet that the others must match to play. It moves round the table, so everyone pays in turn.",
  ),
  straddle: t(
    "A straddle is an extra blind that you chose to pay. In return you go last before the flop.",
  ),
  straddle_in_draw: t(
    "A straddle is an extra blind that you chose to pay. In return you go last before the draw.",
  ),
  post: t("You paid a big blind so as not to wait for yours. It counts as your bet."),
  dead_blind: t(
    "A small blind that you missed goes straight into the pot. It does not count as your bet.",
  ),
  ante: t("An ante goes straight into the pot. It does not count as your bet."),
  button: t("The button pays a second ante, which the others must match to play."),
};

/** @type {Record<string, string>} */
const STREETS = {
  preflop: t("Only you can see your two cards."),
  flop: t("The flop: three cards that everyone shares."),
  turn: t("The turn: the fourth shared card."),
  river: t("The river: the last shared card."),
  third: t("Only you can see your two down cards."),
  fourth: t("Fourth street: a second card face up."),
  fifth: t("Fifth street: a third card face up."),
  sixth: t("Sixth street: the last card face up."),
  seventh: t("Seventh street: the last card."),
  predraw: t("Only you can see your cards."),
  draw: t("The draw: each player may swap cards, once."),
  first_draw: t("The first of three draws."),
  second_draw: t("The second of three draws."),
  third_draw: t("The last draw."),
  showdown: t("Those still in show their cards, and the host says who won."),
};

/** @type {Record<string, string>} */
const ONLOOKERS = {
  folded: t("You folded, so you only watch this hand."),
  all_in: t("You are all in: you stay to the end, with no more to decide."),
};

/** What there is to decide when it is not a bet: in brief, and why. @type {Record<string, string[]>} */
const DECISIONS = {
  bring_in: [
    t("Your up card must start the betting."),
    t("The bring-in is a forced bet, so you cannot fold yet. Pay it, or make a full bet."),
  ],
  draw: [
    t("Tap the cards to swap, or keep them all."),
    t(
      "You get a new card for each that you discard. The others see only how many. To keep them all is to stand pat.",
    ),
  ],
  discard: [
    t("Tap one card to throw away."),
    t("You get no card back, and play on with the other two."),
  ],
  run_twice: [
    t("Deal the rest of the board once, or twice?"),
    t(
      "Twice, each board takes half the pot. That wins no more in the long run, but evens out the luck. Everyone in the hand must agree.",
    ),
  ],
};

/** Nothing for a bet. @param {HoldemView} view @returns {string[] | undefined} */
function decision({ state: { game } }) {
  const draws = game.asking === "discard" && game.family === "draw";
  return DECISIONS[draws ? "draw" : (game.asking ?? "")];
}

/** @param {HoldemView} view @param {string | null} street */
function aboutStreet({ state }, street) {
  const holdsMore = street === "preflop" && state.game.variant !== "holdem";
  return holdsMore ? t("Only you can see your cards.") : STREETS[street ?? ""];
}

/** Between hands, nobody. @param {HoldemView} view */
const dealtIn = ({ state }) =>
  state.seats.filter(({ status }) => ["playing", "all_in", "folded"].includes(status));

/** @param {HoldemView} view */
export const isDealtIn = (view) => dealtIn(view).some(({ player_id }) => player_id === view.you);

/** The app cannot see real cards, or what the others will draw. @param {PokerState} state */
export const hasOdds = ({ real_cards, game }) => !real_cards && game.family !== "draw";

/** The player's place in this hand. @param {HoldemView} view */
function placeIn(view) {
  const { state, you } = view;
  const seat = state.seats.find(({ player_id }) => player_id === you);
  const { family, bomb_pot } = state.game;
  const isFirstRound = state.street === FIRST_STREETS[family];
  return {
    hasBlinds: state.small_blind > 0 && !bomb_pot,
    status: seat?.status ?? "waiting",
    stack: seat?.stack ?? 0,
    owed: state.high_bet - (seat?.bet ?? 0),
    headsUp: dealtIn(view).length === 2,
    onButton: state.button !== null && state.seats[state.button] === seat,
    hasActed: state.actions.some(({ player_id }) => player_id === you),
    posts:
      isFirstRound || (bomb_pot && state.street === "flop")
        ? state.posts.filter(({ player_id }) => player_id === you)
        : [],
  };
}

/**
 * @param {HoldemSession} session @param {{street: string | null, actions: Api["MoveView"][]}} soFar
 * @returns {import("./coach.js").Tip[]}
 */
export function tipsInHand(session, { street, actions }) {
  const { view } = session;
  const { status, hasActed, headsUp, onButton, hasBlinds } = placeIn(view);
  const isFirstRound = street === FIRST_STREETS[view.state.game.family];
  const justDealt = !actions.some((move) => move.street === street);
  const goesFirst = isFirstRound && hasBlinds && justDealt && headsUp && onButton && session.myTurn;
  const paid = !hasActed && whatWasPaid(view);
  const others = othersInBrief(session, actions);
  const isQuiet = status === "playing" && !paid && !others && !session.myTurn;
  return [
    { rank: 3, text: paid },
    { rank: 4, text: goesFirst && t("With two players, the button goes first.") },
    { rank: status === "all_in" ? 3 : 5, text: ONLOOKERS[status] },
    { rank: 2, text: others },
    {
      rank: street === "showdown" ? 1 : 4,
      text: (isQuiet || (justDealt && !isFirstRound)) && aboutStreet(view, street),
    },
    { rank: 1, text: session.myTurn && (decision(view)?.[0] ?? choices(session)) },
  ];
}

/** @param {HoldemView} view @param {string} type */
function forcedBet(view, type) {
  if (type === "big_blind" && !placeIn(view).hasBlinds) return "button";
  return type === "straddle" && view.state.game.family === "draw" ? "straddle_in_draw" : type;
}

/** @param {string} kind A key of `FORCED_BETS`. @param {string} amount */
function payment(kind, amount) {
  if (kind === "small_blind")
    return tc("in “You paid …”", "{amount} as the small blind", { amount });
  if (kind === "big_blind") return tc("in “You paid …”", "{amount} as the big blind", { amount });
  if (kind === "post") return tc("in “You paid …”", "{amount} to be dealt in", { amount });
  if (kind === "dead_blind")
    return tc("in “You paid …”", "{amount} for a missed blind", { amount });
  if (kind === "ante") return tc("in “You paid …”", "{amount} as an ante", { amount });
  if (kind === "button") return tc("in “You paid …”", "{amount} on the button", { amount });
  return tc("in “You paid …”", "{amount} as a straddle", { amount });
}

/** @param {HoldemView} view */
function whatWasPaid(view) {
  const { exact } = unitsOf(view);
  const paid = placeIn(view).posts.map(({ amount, type }) =>
    payment(forcedBet(view, type), exact(amount)),
  );
  // Translators: {payments} is a list, such as "5 as an ante and 50 as the big blind".
  return paid.length > 0 && t("You paid {payments}.", { payments: list(paid) });
}

/** @param {HoldemSession} session */
function choices(session) {
  const { view } = session;
  const call = session.legal("call");
  if (!call) return t("You can check for free.");
  const price = unitsOf(view).exact(call.amount);
  return call.amount < placeIn(view).stack
    ? t("Call {price} to stay in, or fold.", { price })
    : t("Call with your last {price}, or fold.", { price });
}

/** The reasons behind the tips, a paragraph each. @param {HoldemSession} session */
export function lessonsInHand(session) {
  const { view } = session;
  const { status, stack, owed, posts } = placeIn(view);
  const isShort = status === "all_in" || (status === "playing" && owed > stack);
  const paysForAll =
    view.settings.big_blind_ante &&
    placeIn(view).hasBlinds &&
    posts.some(({ type }) => type === "ante");
  return [
    session.myTurn && (decision(view)?.[1] ?? choicesInFull(session)),
    isShort &&
      t(
        "All in, you stay to the showdown however much the others bet. You can win from each of them only as much as you put in.",
      ),
    ...posts.map(({ type }) => FORCED_BETS[forcedBet(view, type)]),
    paysForAll && t("In this game the big blind pays one ante for the whole table."),
    status === "playing" && order(view),
  ];
}

/** @param {HoldemSession} session */
function choicesInFull(session) {
  const { view } = session;
  const [call, raise] = [session.legal("call"), session.legal("raise")];
  const stayIn = call
    ? t("Call to stay in. Fold, and you lose only what you have already put in.")
    : t("Check to stay in and pay nothing. There is no reason to fold when that is free.");
  if (raise) {
    const orMore = view.state.high_bet
      ? t("Raise to make the others pay more or give up.")
      : t("Bet to make the others pay more or give up.");
    return `${stayIn} ${orMore}`;
  }
  const whyNot =
    view.state.game.limit === "fixed_limit"
      ? t(
          "You cannot raise after a bet and three raises, when nobody has chips left to answer, or when you have had your turn and only a small all-in has come since.",
        )
      : t(
          "You cannot raise when nobody has chips left to answer, or when you have had your turn and only a small all-in has come since.",
        );
  return call && call.amount < placeIn(view).stack ? `${stayIn} ${whyNot}` : stayIn;
}

/** @param {HoldemView} view */
function order(view) {
  const { headsUp, onButton, hasBlinds } = placeIn(view);
  const { family } = view.state.game;
  if (family === "stud") {
    return t(
      "Play goes clockwise. The worst up card starts the first round, and the best up cards start the others.",
    );
  }
  if (!hasBlinds) return t("Play goes clockwise, and starts after the button, marked D.");
  const isDraw = family === "draw";
  if (headsUp && onButton) {
    return isDraw
      ? t(
          "With two players the button, marked D, pays the small blind. That is you: you go first before the draw, and last after it.",
        )
      : t(
          "With two players the button, marked D, pays the small blind. That is you: you go first before the flop, and last after it.",
        );
  }
  if (headsUp) {
    return isDraw
      ? t(
          "With two players the button, marked D, pays the small blind. You have the big blind: you go last before the draw, and first after it.",
        )
      : t(
          "With two players the button, marked D, pays the small blind. You have the big blind: you go last before the flop, and first after it.",
        );
  }
  if (onButton) {
    return isDraw
      ? t(
          "You have the button, marked D. From the draw on you go last, having seen what the others do.",
        )
      : t(
          "You have the button, marked D. From the flop on you go last, having seen what the others do.",
        );
  }
  return isDraw
    ? t("Play goes clockwise. From the draw on, it starts after the button, marked D.")
    : t("Play goes clockwise. From the flop on, it starts after the button, marked D.");
}
