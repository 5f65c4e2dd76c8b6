/** Beginner mode: a sentence or two about what has just happened to the player. */
import { prefer, preferences } from "../../net/memory.js";
import { h } from "../../ui/dom.js";
import { toggle } from "../../ui/forms.js";
import { list, number } from "../../ui/text.js";
import { entryFor } from "./scene.js";

/** @type {Record<string, string>} */
const FORCED_BETS = {
  small_blind: "as the small blind: the two players after the button bet first, to start a pot",
  big_blind: "as the big blind: the two players after the button bet first, to start a pot",
  straddle: "as a straddle, the extra blind that you chose",
  post: "to be dealt in without waiting for your big blind",
  dead_blind: "for a small blind that you missed",
  ante: "as an ante, which goes straight into the pot",
};

/** @param {Session} session */
const guide = ({ visit }) => visit.unlessLeft(import("./guide.js"));

/** @param {Session} session */
export function beginnerSwitch(session) {
  return toggle("Beginner mode", preferences.beginner, async (beginner) => {
    prefer({ beginner });
    if (beginner) (await guide(session)).openGuide();
  });
}

/** @param {Session} session */
export function guideButtons(session) {
  return [
    h("button", { onclick: async () => (await guide(session)).openGuide() }, "How to play"),
    h("button", { onclick: async () => (await guide(session)).openRankings() }, "What beats what"),
  ];
}

/** @param {Session} session */
export function coaching(session) {
  const { state, you } = session.view;
  if (!you) return null;
  const text = state.street
    ? [whyPaid(state, you), session.myTurn && choices(session)].filter(Boolean).join(" ")
    : state.last_hand && outcome(session, state.last_hand, you);
  const onclick = async () => (await guide(session)).openRankings();
  return h("p.coach", text, " ", h("button.quiet", { onclick }, "What beats what"));
}

/** @param {Json} state @param {string} you */
function whyPaid({ street, posts, actions }, you) {
  if (street !== "preflop" || entryFor(actions, you)) return "";
  const paid = posts
    .filter((/** @type {Json} */ post) => post.player_id === you)
    .map((/** @type {Json} */ { amount, type }) => `${number(amount)} ${FORCED_BETS[type]}`);
  return paid.length ? `You paid ${paid.join("; and ")}.` : "";
}

/** @param {Session} session */
function choices(session) {
  const call = session.legal("call");
  return call
    ? `Call ${number(call.amount)} to stay in, or fold to give up this hand.`
    : "Checking keeps you in for free.";
}

/** @param {Session} session @param {Json} hand @param {string} you */
function outcome(session, hand, you) {
  if (!(you in hand.net)) return "";
  /** @type {Json[]} */
  const contested = hand.pots.filter((/** @type {Json} */ pot) => pot.eligible.includes(you));
  if (!contested.length) return "You folded, so you could not win this pot.";
  if (!hand.showdown) return "Everyone else folded, so you win without showing your cards.";
  const lost = contested.find((pot) => !entryFor(pot.winners, you));
  if (!lost) {
    if (contested[0].winners.length > 1) return "The best hands were equal, so the pot is split.";
    const capped = contested.length < hand.pots.length;
    return `You had the best hand.${capped ? " You were all in, so the side pot was for others." : ""}`;
  }
  const winners = list(lost.winners.map((/** @type {Json} */ w) => session.nameOf(w.player_id)));
  const [theirs, yours] = [lost.hand_name, hand.yours?.hand_name];
  if (!theirs || !yours) return `${winners} had the better hand.`;
  if (theirs === yours) {
    return `You and ${winners} both had “${yours}”, but the rest of their five cards were higher.`;
  }
  return `You lost to ${winners}: “${theirs}” beats your “${yours}”.`;
}
