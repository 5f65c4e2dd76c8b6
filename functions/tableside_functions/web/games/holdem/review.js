/** For the morning after: one player's biggest pots, and their luck when all in. */
import { cardRow } from "../../ui/cards.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { loadStyle } from "../../ui/styles.js";
import { number, plural } from "../../ui/text.js";
import { signed } from "./amounts.js";
import { meetEveryone } from "./field/names.js";
import { openReplayer } from "./replayer.js";
import { unitsOf } from "./units.js";

/** @param {HoldemSession} session */
export async function openReview(session) {
  const { visit } = session;
  const style = loadStyle(visit, new URL("./review.css", import.meta.url));
  /** @type {[Api["Review"], unknown]} */
  const [review] = await visit.unlessLeft(Promise.all([session.get("/review"), style]));
  const units = unitsOf(session.view);
  /** @param {string} title @param {Api["ReviewedHand"][]} hands */
  const pots = (title, hands) =>
    hands.length > 0 && [
      h("h3", title),
      h(
        "div.review-hands",
        hands.map((hand) => handLink(session, hand, `Pot of ${units.brief(hand.pot)}`)),
      ),
    ];
  openDialog("Your night", () => {
    if (!review.hands) return h("p.empty", "No hand of yours has ended yet.");
    return [
      h(
        "div",
        h("p", `In ${plural(review.hands, "hand")} you ${outcome(review.net, units, "")}.`),
        h("small", "Only you see this. Tap a hand to replay it."),
      ),
      !review.complete && h("p.muted", "The game was long, so only its latest hands are counted."),
      pots("Biggest pots won", review.biggest_won),
      pots("Biggest pots lost", review.biggest_lost),
      h("h3", "Luck when all in"),
      luck(session, review.all_ins),
    ];
  });
}

/** "won 500 chips", or with `have` "have broken even". @param {number} net @param {Units} units @param {string} have */
function outcome(net, units, have) {
  if (!net) return have ? `${have}broken even` : "broke even";
  return `${have}${net > 0 ? "won" : "lost"} ${units.named(Math.abs(net))}`;
}

/** @param {HoldemSession} session @param {Api["AllIns"]} allIns */
function luck(session, { count, net, expected, luck: gain, biggest }) {
  if (session.view.state.real_cards) {
    return h("p.muted", "Real cards are not recorded, so luck cannot be worked out.");
  }
  if (!count) {
    return h("p.muted", "You were in no all-in with the cards face up and more still to come.");
  }
  const units = unitsOf(session.view);
  const verdict = gain
    ? `You were ${gain > 0 ? "lucky" : "unlucky"}, by ${units.named(Math.abs(gain))}.`
    : "Luck made no difference.";
  return [
    h("p", h("b", { class: { good: gain > 0, bad: gain < 0 } }, verdict)),
    h(
      "p",
      `In ${plural(count, "all-in")} with cards still to come, you ${outcome(net, units, "")}. `,
      `With average luck you would ${outcome(expected, units, "have ")}.`,
    ),
    h(
      "div.review-hands",
      biggest.map((hand) => handLink(session, hand, `${percent(hand.chance)} to win`)),
    ),
    h("small", "This counts only the cards that came after everyone’s were turned up."),
  ];
}

/** Neither 0% nor 100% unless it was certain. @param {number} chance */
function percent(chance) {
  if (chance > 0 && chance < 0.01) return "Under 1%";
  return chance > 0.99 && chance < 1 ? "Over 99%" : `${Math.round(100 * chance)}%`;
}

/** @param {HoldemSession} session @param {Api["ReviewedHand"]} hand @param {string} detail */
function handLink(session, { table, hand_number, cards, net }, detail) {
  const onclick = async () => {
    if (table) await meetEveryone(session);
    await openReplayer(session, table ?? undefined, hand_number);
  };
  const title = table ? `Table ${table}, hand` : "Hand";
  return h(
    "button",
    { onclick },
    cards && cardRow(cards),
    h("span.grow", `${title}\u00a0${number(hand_number)}`, h("small", detail)),
    h("b", { class: { good: net > 0, bad: net < 0 } }, signed(net, unitsOf(session.view).brief)),
  );
}
