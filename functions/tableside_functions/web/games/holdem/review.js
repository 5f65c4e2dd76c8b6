/** For the morning after: one player's biggest pots, and their luck when all in. */
import { cardRow } from "../../ui/cards.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { loadStyle } from "../../ui/styles.js";
import { t, tn } from "../../ui/words.js";
import { percent, signed } from "./amounts.js";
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
        hands.map((hand) =>
          handLink(session, hand, t("Pot of {amount}", { amount: units.brief(hand.pot) })),
        ),
      ),
    ];
  openDialog(t("Your night"), () => {
    if (!review.hands) return h("p.empty", t("No hand of yours has ended yet."));
    return [
      h(
        "div",
        h("p", inAllHands(review.hands, review.net, units)),
        h("small", t("Only you see this. Tap a hand to replay it.")),
      ),
      !review.complete &&
        h("p.muted", t("The game was long, so only its latest hands are counted.")),
      pots(t("Biggest pots won"), review.biggest_won),
      pots(t("Biggest pots lost"), review.biggest_lost),
      h("h3", t("Luck when all in")),
      luck(session, review.all_ins),
    ];
  });
}

/** @param {number} count @param {number} net @param {Units} units */
function inAllHands(count, net, { named }) {
  if (!net) return tn("In {count} hand you broke even.", "In {count} hands you broke even.", count);
  const amount = named(Math.abs(net));
  return net > 0
    ? tn("In {count} hand you won {amount}.", "In {count} hands you won {amount}.", count, {
        amount,
      })
    : tn("In {count} hand you lost {amount}.", "In {count} hands you lost {amount}.", count, {
        amount,
      });
}

/** @type {typeof inAllHands} */
function inAllIns(count, net, { named }) {
  if (!net)
    return tn(
      "In {count} all-in with cards still to come, you broke even.",
      "In {count} all-ins with cards still to come, you broke even.",
      count,
    );
  const amount = named(Math.abs(net));
  return net > 0
    ? tn(
        "In {count} all-in with cards still to come, you won {amount}.",
        "In {count} all-ins with cards still to come, you won {amount}.",
        count,
        { amount },
      )
    : tn(
        "In {count} all-in with cards still to come, you lost {amount}.",
        "In {count} all-ins with cards still to come, you lost {amount}.",
        count,
        { amount },
      );
}

/** @param {number} net @param {Units} units */
function withAverageLuck(net, { named }) {
  if (!net) return t("With average luck you would have broken even.");
  const amount = named(Math.abs(net));
  return net > 0
    ? t("With average luck you would have won {amount}.", { amount })
    : t("With average luck you would have lost {amount}.", { amount });
}

/** @param {HoldemSession} session @param {Api["AllIns"]} allIns */
function luck(session, { count, net, expected, luck: gain, biggest }) {
  if (session.view.state.real_cards) {
    return h("p.muted", t("Real cards are not recorded, so luck cannot be worked out."));
  }
  if (!count) {
    return h("p.muted", t("You were in no all-in with the cards face up and more still to come."));
  }
  const units = unitsOf(session.view);
  const verdict = gain
    ? gain > 0
      ? t("You were lucky, by {amount}.", { amount: units.named(Math.abs(gain)) })
      : t("You were unlucky, by {amount}.", { amount: units.named(Math.abs(gain)) })
    : t("Luck made no difference.");
  return [
    h("p", h("b", { class: { good: gain > 0, bad: gain < 0 } }, verdict)),
    h("p", inAllIns(count, net, units), " ", withAverageLuck(expected, units)),
    h(
      "div.review-hands",
      biggest.map((hand) =>
        handLink(session, hand, t("{chance} to win", { chance: chanceOf(hand.chance) })),
      ),
    ),
    h("small", t("This counts only the cards that came after everyone’s were turned up.")),
  ];
}

/** Neither 0% nor 100% unless it was certain. @param {number} chance */
function chanceOf(chance) {
  if (chance > 0 && chance < 0.01) return t("Under 1%");
  return chance > 0.99 && chance < 1 ? t("Over 99%") : percent(Math.round(100 * chance));
}

/** @param {HoldemSession} session @param {Api["ReviewedHand"]} hand @param {string} detail */
function handLink(session, { table, hand_number, cards, net }, detail) {
  const onclick = async () => {
    if (table) await meetEveryone(session);
    await openReplayer(session, table ?? undefined, hand_number);
  };
  const hand = hand_number;
  const title = table
    ? t("Table {table}, hand\u00a0{hand}", { table, hand })
    : t("Hand\u00a0{hand}", { hand });
  return h(
    "button",
    { onclick },
    cards && cardRow(cards),
    h("span.grow", title, h("small", detail)),
    h("b", { class: { good: net > 0, bad: net < 0 } }, signed(net, unitsOf(session.view).brief)),
  );
}
