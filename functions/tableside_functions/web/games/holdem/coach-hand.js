/** What the coach says during a hand: in brief on the screen, and at length when asked. */
import { list } from "../../ui/text.js";
import { FIRST_STREETS, othersInBrief } from "./coach-moves.js";
import { unitsOf } from "./units.js";

/** What each forced bet is called, and why it is paid. @type {Record<string, string[]>} */
const FORCED_BETS = {
  small_blind: [
    "as the small blind",
    "The small blind is the smaller of two forced bets that start a pot. They move round the table, so everyone pays in turn.",
  ],
  big_blind: [
    "as the big blind",
    "The big blind is a forced bet that the others must match to play. It moves round the table, so everyone pays in turn.",
  ],
  straddle: [
    "as a straddle",
    "A straddle is an extra blind that you chose to pay. In return you go last before the flop.",
  ],
  post: [
    "to be dealt in",
    "You paid a big blind so as not to wait for yours. It counts as your bet.",
  ],
  dead_blind: [
    "for a missed blind",
    "A small blind that you missed goes straight into the pot. It does not count as your bet.",
  ],
  ante: ["as an ante", "An ante goes straight into the pot. It does not count as your bet."],
};

const ON_THE_BUTTON = [
  "on the button",
  "The button pays a second ante, which the others must match to play.",
];

/** @type {Record<string, string>} */
const STREETS = {
  preflop: "Only you can see your two cards.",
  flop: "The flop: three cards that everyone shares.",
  turn: "The turn: the fourth shared card.",
  river: "The river: the last shared card.",
  third: "Only you can see your two down cards.",
  fourth: "Fourth street: a second card face up.",
  fifth: "Fifth street: a third card face up.",
  sixth: "Sixth street: the last card face up.",
  seventh: "Seventh street: the last card.",
  predraw: "Only you can see your cards.",
  draw: "The draw: each player may swap cards, once.",
  first_draw: "The first of three draws.",
  second_draw: "The second of three draws.",
  third_draw: "The last draw.",
  showdown: "Those still in show their cards, and the host says who won.",
};

/** @type {Record<string, string>} */
const ONLOOKERS = {
  folded: "You folded, so you only watch this hand.",
  all_in: "You are all in: you stay to the end, with no more to decide.",
};

/** What there is to decide when it is not a bet: in brief, and why. @type {Record<string, string[]>} */
const DECISIONS = {
  bring_in: [
    "Your up card must start the betting.",
    "The bring-in is a forced bet, so you cannot fold yet. Pay it, or make a full bet.",
  ],
  draw: [
    "Tap the cards to swap, or keep them all.",
    "You get a new card for each that you discard. The others see only how many. To keep them all is to stand pat.",
  ],
  discard: ["Tap one card to throw away.", "You get no card back, and play on with the other two."],
  run_twice: [
    "Deal the rest of the board once, or twice?",
    "Twice, each board takes half the pot. That wins no more in the long run, but evens out the luck. Everyone in the hand must agree.",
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
  return holdsMore ? "Only you can see your cards." : STREETS[street ?? ""];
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
    { rank: 4, text: goesFirst && "With two players, the button goes first." },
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
  if (type === "big_blind" && !placeIn(view).hasBlinds) return ON_THE_BUTTON;
  const isDraw = view.state.game.family === "draw";
  return FORCED_BETS[type].map((text) => (isDraw ? text.replace("the flop", "the draw") : text));
}

/** @param {HoldemView} view */
function whatWasPaid(view) {
  const { exact } = unitsOf(view);
  const paid = placeIn(view).posts.map(
    ({ amount, type }) => `${exact(amount)} ${forcedBet(view, type)[0]}`,
  );
  return paid.length > 0 && `You paid ${list(paid)}.`;
}

/** @param {HoldemSession} session */
function choices(session) {
  const { view } = session;
  const call = session.legal("call");
  if (!call) return "You can check for free.";
  const price = unitsOf(view).exact(call.amount);
  return call.amount < placeIn(view).stack
    ? `Call ${price} to stay in, or fold.`
    : `Call with your last ${price}, or fold.`;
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
      "All in, you stay to the showdown however much the others bet. You can win from each of them only as much as you put in.",
    ...posts.map(({ type }) => forcedBet(view, type)[1]),
    paysForAll && "In this game the big blind pays one ante for the whole table.",
    status === "playing" && order(view),
  ];
}

/** @param {HoldemSession} session */
function choicesInFull(session) {
  const { view } = session;
  const [call, raise] = [session.legal("call"), session.legal("raise")];
  const stayIn = call
    ? "Call to stay in. Fold, and you lose only what you have already put in."
    : "Check to stay in and pay nothing. There is no reason to fold when that is free.";
  if (raise) {
    const verb = view.state.high_bet ? "Raise" : "Bet";
    return `${stayIn} ${verb} to make the others pay more or give up.`;
  }
  const capped = view.state.game.limit === "fixed_limit" ? "after a bet and three raises, " : "";
  return call && call.amount < placeIn(view).stack
    ? `${stayIn} You cannot raise ${capped}when nobody has chips left to answer, or when you have had your turn and only a small all-in has come since.`
    : stayIn;
}

/** @param {HoldemView} view */
function order(view) {
  const { headsUp, onButton, hasBlinds } = placeIn(view);
  const { family } = view.state.game;
  if (family === "stud") {
    return "Play goes clockwise. The worst up card starts the first round, and the best up cards start the others.";
  }
  if (!hasBlinds) return "Play goes clockwise, and starts after the button, marked D.";
  const flop = family === "draw" ? "the draw" : "the flop";
  if (headsUp) {
    return onButton
      ? `With two players the button, marked D, pays the small blind. That is you: you go first before ${flop}, and last after it.`
      : `With two players the button, marked D, pays the small blind. You have the big blind: you go last before ${flop}, and first after it.`;
  }
  return onButton
    ? `You have the button, marked D. From ${flop} on you go last, having seen what the others do.`
    : `Play goes clockwise. From ${flop} on, it starts after the button, marked D.`;
}
