/** The coach at length. The sheet keeps to the moment at which it was opened, so it can be read. */
import { Refusal } from "../../net/api.js";
import { cardRow } from "../../ui/cards.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { say } from "../../ui/message.js";
import { rich, t, tn } from "../../ui/words.js";
import { percent } from "./amounts.js";
import { hasOdds, isDealtIn, lessonsInHand } from "./coach-hand.js";
import { namesOf, othersInFull } from "./coach-moves.js";
import { isInParts, lessonsOnResult, outcome } from "./coach-result.js";
import { openGameRules } from "./game-rules.js";
import { guideButtons } from "./help.js";
import { unitsOf } from "./units.js";

/** The chance is sampled, so a smaller gap than this says nothing. */
const CLOSE = 0.04;

/** @param {HoldemSession} session */
export async function openCoachSheet(session) {
  const { view } = session;
  const { last_hand, your_hand, seats, game } = view.state;
  const isLive = seats.some(
    ({ player_id, status }) => player_id === view.you && ["playing", "all_in"].includes(status),
  );
  const weighs = isLive && hasOdds(view.state);
  /** @type {Child} */
  let odds = weighs && h("p.muted", t("Working out your chances…"));
  const lessons = isDealtIn(view) ? inHand(session) : last_hand && afterHand(session, last_hand);
  openDialog(
    t("The coach"),
    () => [
      isLive && your_hand && h("p", rich(t("You hold: {hand}"), { hand: h("b", held(your_hand)) })),
      odds,
      h("div.stack", lessons),
      guideButtons(session),
      game.variant !== "holdem" &&
        h("button", { onclick: () => openGameRules(game, session.visit) }, t("This game’s rules")),
    ],
    () => h("button.primary", { onclick: closeDialog }, t("Got it")),
  );
  if (!weighs) return;
  try {
    const reply = await session.get("/odds");
    odds = reply.turn === view.turn ? weighing(view, reply) : h("p.muted", t("Play has moved on."));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    odds = h("p.problem", error.message);
  }
}

/** @param {Api["OwnHand"]} hand */
function held({ message, parts }) {
  const names = parts.flatMap(({ hand_message }) => (hand_message ? [say(hand_message)] : []));
  return names.join("; ") || say(message);
}

/** @param {string} title @param {(string | false | null | undefined)[]} paragraphs */
function section(title, paragraphs) {
  const said = paragraphs.filter(Boolean);
  return said.length > 0 && [h("h3", title), said.map((text) => h("p", text))];
}

/** @param {HoldemSession} session */
function inHand(session) {
  return [
    section(t("What the others did"), [othersInFull(session, session.view.state.actions)]),
    section(t("Good to know"), lessonsInHand(session)),
  ];
}

/** @param {HoldemView} view @param {Api["Odds"]} odds */
function weighing(view, { to_call, pot, needed, chance, opponents }) {
  const { exact } = unitsOf(view);
  const { seats, high_bet, street, game } = view.state;
  const bold = (/** @type {number} */ share) => h("b", percent(Math.round(share * 100)));
  const bettors = seats.filter(({ status }) => status === "playing");
  const others = bettors.filter(({ player_id }) => player_id !== view.you);
  const keepsChips = bettors.some((seat) => !others.includes(seat) && seat.stack > to_call);
  const mayPayMore =
    !["river", "seventh"].includes(street ?? "") && keepsChips && others.length > 0;
  const othersToCall = others.some(({ bet }) => bet < high_bet);
  const isShared = game.split || game.second_board;
  const price = isShared
    ? t(
        "A call costs {call}, to win {pot}. It pays if you win over {percent} of the pot, on average.",
      )
    : t("A call costs {call}, to win {pot}. It pays if you win over {percent} of the time.");
  const prospect = isShared
    ? tn(
        "Your cards win about {percent} of the pot, on average, against {count} hand of random cards.",
        "Your cards win about {percent} of the pot, on average, against {count} hands of random cards.",
        opponents,
      )
    : tn(
        "Your cards win about {percent} of the time against {count} hand of random cards.",
        "Your cards win about {percent} of the time against {count} hands of random cards.",
        opponents,
      );
  return h(
    "div.stack.odds",
    to_call > 0 &&
      h("p", rich(price, { call: exact(to_call), pot: exact(pot), percent: bold(needed) })),
    h(
      "p",
      rich(prospect, { percent: bold(chance) }),
      " ",
      to_call > 0 && verdict(chance - needed, othersToCall),
    ),
    h(
      "p.muted",
      t(
        "Players who bet or call usually hold better than random cards, so your real chance may be lower.",
      ),
      to_call > 0 && mayPayMore && ` ${t("More bets may follow, too.")}`,
    ),
  );
}

/** @param {number} margin The chance, less the share needed. @param {boolean} othersToCall */
function verdict(margin, othersToCall) {
  if (margin >= CLOSE) return t("On these figures a call gains chips in the long run.");
  if (othersToCall) {
    return t(
      "But some have yet to answer the bet. Whether they fold or call, these figures will improve.",
    );
  }
  return margin > -CLOSE
    ? t("On these figures it is close.")
    : t("On these figures a call loses chips in the long run.");
}

/** @param {HoldemSession} session @param {import("./coach-result.js").Hand} hand */
function afterHand(session, hand) {
  return [
    hand.your_outcome && h("p", outcome(session, hand, hand.your_outcome)),
    hand.showdown && (isInParts(hand) ? partWinners(session, hand) : bestFives(session, hand)),
    section(t("Good to know"), lessonsOnResult(hand)),
    section(t("How it ended"), [othersInFull(session, hand.actions ?? [])]),
  ];
}

/**
 * Who took each board and half of the main pot, and with what.
 * @param {HoldemSession} session @param {import("./coach-result.js").Hand} hand
 */
function partWinners(session, { pots: [{ parts }] }) {
  return parts.map(({ winners, hand_message, winning_cards }) => {
    const names = namesOf(
      session,
      winners.map(({ player_id }) => player_id),
    );
    return h(
      "div",
      { style: { "--card-width": "2.4rem" } },
      h("p", h("b", names), hand_message && `: ${say(hand_message)}`),
      winners.length === 1 && cardRow(winning_cards),
    );
  });
}

/**
 * The winners' five cards, and then the player's own, with those that decided it raised.
 * @param {HoldemSession} session @param {import("./coach-result.js").Hand} hand
 */
function bestFives(session, { shown, pots, yours, your_outcome }) {
  const { you } = session.view;
  const known = yours && you ? [{ ...yours, player_id: you }, ...shown] : shown;
  const winners = pots.flatMap((pot) => pot.winners.map(({ player_id }) => player_id));
  const decider = your_outcome?.tie_break ?? pots[0].tie_break;
  const rivals = shown.map(({ player_id }) => player_id);
  return [...new Set([...winners, you, ...rivals])].map((id) => {
    const held = known.find(({ player_id }) => player_id === id);
    if (!held?.best_five || !held.hand_message) return null;
    const wonMainPot = pots[0].winners.some(({ player_id }) => player_id === id);
    const deciding =
      held.hand_name === pots[0].hand_name &&
      (wonMainPot ? decider?.winning_card : decider?.losing_card);
    return h(
      "div",
      { style: { "--card-width": "2.4rem" } },
      h("p", h("b", id === you ? t("You") : session.shortName(id)), `: ${say(held.hand_message)}`),
      cardRow(held.best_five, (name) => ({ raised: name === deciding })),
    );
  });
}
