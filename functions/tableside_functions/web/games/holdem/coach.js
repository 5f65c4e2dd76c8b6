/** Beginner mode: a sentence or two about what has just happened, and a way to ask for more. */
import { h } from "../../ui/dom.js";
import { inLetters, t } from "../../ui/words.js";
import { hasOdds, isDealtIn, tipsInHand } from "./coach-hand.js";
import { tipsOnResult } from "./coach-result.js";

/** With the button, three lines on the narrowest phone. */
const MOST_LETTERS = 110;

/**
 * @typedef {object} Tip
 * @property {string | false | null | undefined} text
 * @property {number} rank 1 is the last to be left out for want of room.
 */

/** @param {HoldemSession} session @param {Beat[]} [told] What the screen has shown, if not all. */
export function coaching(session, told) {
  const { state } = session.view;
  const soFar = told && !session.myTurn ? asTold(state, told) : state;
  const tips =
    soFar && isDealtIn(session.view) ? tipsInHand(session, soFar) : tipsOnResult(session);
  if (!tips.length) return null;
  const weighsCall = session.legal("call") && hasOdds(state);
  const onclick = async () =>
    (await session.visit.unlessLeft(import("./coach-sheet.js"))).openCoachSheet(session);
  return h(
    "p.coach",
    inBrief(tips),
    " ",
    h("button.quiet", { onclick }, weighsCall ? t("Worth it?") : t("Explain")),
  );
}

/**
 * The hand as far as the screen has got, which the coach must not overtake. Null before its deal.
 * @param {PokerState} state @param {Beat[]} told
 */
function asTold({ hand_number, actions }, told) {
  const beats = told.filter(({ scene }) => scene.hand === hand_number);
  if (!beats.length) return null;
  const moves = beats.filter(({ kind }) => kind === "move").length;
  return { street: beats[beats.length - 1].scene.street, actions: actions.slice(0, moves) };
}

/** The tips that matter most and still fit, in their own order. @param {Tip[]} tips */
function inBrief(tips) {
  const kept = new Set();
  const written = () => tips.flatMap((tip) => (kept.has(tip) ? [tip.text] : [])).join(" ");
  for (const tip of tips.filter(({ text }) => text).sort((a, b) => a.rank - b.rank)) {
    kept.add(tip);
    if (kept.size > 1 && inLetters(written()) > MOST_LETTERS) kept.delete(tip);
  }
  return written();
}
