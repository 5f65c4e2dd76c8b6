/** Beginner mode: a sentence or two about what has just happened to the player. */
import { h } from "../../ui/dom.js";
import { say } from "../../ui/message.js";
import { list } from "../../ui/text.js";
import { openRankings } from "./guide.js";
import { entryFor } from "./scene.js";
import { unitsOf } from "./units.js";

/** @type {Record<string, string>} */
const FORCED_BETS = {
  small_blind: "as the small blind: the two players after the button bet first, to start a pot",
  big_blind: "as the big blind: the two players after the button bet first, to start a pot",
  straddle: "as a straddle, the extra blind that you chose",
  post: "to be dealt in without waiting for your big blind",
  dead_blind: "for a small blind that you missed",
  ante: "as an ante, which goes straight into the pot",
};

/** @type {Partial<Record<Api["Outcome"]["type"], string>>} Those in which no pot was lost. */
const OUTCOMES = {
  folded: "You folded, so you could not win this pot.",
  uncontested: "Everyone else folded, so you win without showing your cards.",
  won: "You had the best hand.",
  won_without_side_pot: "You had the best hand. You were all in, so the side pot was for others.",
  split: "The best hands were equal, so the pot is split.",
};

/** @param {HoldemSession} session */
export function coaching(session) {
  const { state, you } = session.view;
  if (!you) return null;
  const text = state.street
    ? [whyPaid(session.view, you), session.myTurn && choices(session)].filter(Boolean).join(" ")
    : state.last_hand && outcome(session, state.last_hand);
  return h("p.coach", text, " ", h("button.quiet", { onclick: openRankings }, "What beats what"));
}

/** @param {HoldemView} view @param {string} you */
function whyPaid(view, you) {
  const { street, posts, actions } = view.state;
  if (street !== "preflop" || entryFor(actions, you)) return "";
  const paid = posts
    .filter((post) => post.player_id === you)
    .map(({ amount, type }) => `${unitsOf(view).exact(amount)} ${FORCED_BETS[type]}`);
  return paid.length ? `You paid ${paid.join("; and ")}.` : "";
}

/** @param {HoldemSession} session */
function choices(session) {
  const call = session.legal("call");
  return call
    ? `Call ${unitsOf(session.view).exact(call.amount)} to stay in, or fold to give up this hand.`
    : "Checking keeps you in for free.";
}

/** @param {HoldemSession} session @param {Api["HandResult"]} hand */
function outcome(session, { your_outcome, pots, yours }) {
  if (!your_outcome) return "";
  const { type, lost_pot } = your_outcome;
  if (lost_pot === null) return OUTCOMES[type];
  const lost = pots[lost_pot];
  const winners = list(lost.winners.map(({ player_id }) => session.nameOf(player_id)));
  if (!lost.hand_message || !yours?.hand_message) return `${winners} had the better hand.`;
  const [theirs, own] = [say(lost.hand_message), say(yours.hand_message)];
  if (type === "lost_on_kicker") {
    return `You and ${winners} both had “${own}”, but the rest of their five cards were higher.`;
  }
  return `You lost to ${winners}: “${theirs}” beats your “${own}”.`;
}
