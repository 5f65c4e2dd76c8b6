/** What the coach says once a hand is over: in brief on the screen, and at length when asked. */
import { say } from "../../ui/message.js";
import { list } from "../../ui/text.js";
import { t, tc, tn } from "../../ui/words.js";
import { namesOf, othersInBrief } from "./coach-moves.js";
import { unitsOf } from "./units.js";

/** @typedef {NonNullable<PokerState["last_hand"]>} Hand */

const HALVES = [tc("in “You won …, with …”", "the high"), tc("in “You won …, with …”", "the low")];
const PARTS_OF_BOARDS = [
  [
    tc("in “You won …, with …”", "the high on the first board"),
    tc("in “You won …, with …”", "the low on the first board"),
    tc("in “You won …, with …”", "the first board"),
  ],
  [
    tc("in “You won …, with …”", "the high on the second board"),
    tc("in “You won …, with …”", "the low on the second board"),
    tc("in “You won …, with …”", "the second board"),
  ],
];

/** Null with real cards, which the app never sees. @param {{hand_message: Api["MessageJson"] | null} | null} held */
const quoted = (held) =>
  held?.hand_message ? t("“{hand}”", { hand: say(held.hand_message) }) : null;

/** Whether it was played for by board or by half. @param {Hand} hand */
export const isInParts = ({ pots }) => pots.some(({ parts }) => parts.length > 0);

/** @param {HoldemSession} session @returns {import("./coach.js").Tip[]} */
export function tipsOnResult(session) {
  const { state, you } = session.view;
  const hand = state.last_hand;
  if (!hand?.your_outcome) return [];
  const { type, tie_break } = hand.your_outcome;
  const wonMainPot = type === "won" || type === "won_without_side_pot" || type === "split";
  const decider = wonMainPot ? hand.pots[0].tie_break : tie_break;
  const muckers = hand.mucked.filter((id) => id !== you);
  return [
    { rank: 5, text: type !== "folded" && othersInBrief(session, hand.actions ?? []) },
    { rank: 1, text: outcome(session, hand, hand.your_outcome) },
    { rank: 2, text: decider && t("{sentence}.", { sentence: say(decider.message) }) },
    {
      rank: 3,
      text:
        type === "won_without_side_pot" && t("You were all in, so the side pot was for others."),
    },
    {
      rank: 4,
      text:
        muckers.length < hand.mucked.length
          ? t("You mucked: nobody saw your cards.")
          : muckers.length > 0 &&
            tn(
              "{names} mucked: lost without showing.",
              "{names} mucked: lost without showing.",
              muckers.length,
              { names: namesOf(session, muckers) },
            ),
    },
  ];
}

/** @param {HoldemSession} session @param {Hand} hand @param {Api["Outcome"]} result */
export function outcome(session, hand, { type, won }) {
  const {
    pots: [mainPot],
    yours,
  } = hand;
  if (!mainPot) return t("Nobody paid a small blind or called, so there was nothing to win.");
  if (isInParts(hand) && type !== "folded") return shareOfParts(session, hand);
  const winners = namesOf(
    session,
    mainPot.winners.map(({ player_id }) => player_id),
  );
  const count = mainPot.winners.length;
  const [theirs, own] = [quoted(mainPot), quoted(yours)];
  switch (type) {
    case "folded":
      return t("You folded, so you could not win this pot.");
    case "uncontested":
      return t("Everyone else folded, so you win without showing your cards.");
    case "won":
    case "won_without_side_pot":
      return own ? t("Your {hand} was the best hand.", { hand: own }) : t("You had the best hand.");
    case "split":
      return hand.game.variant === "badugi"
        ? t("Your hand tied for first, so the pot is split.")
        : t("Your best five cards tied for first, so the pot is split.");
    case "won_side_pot":
      return tn(
        "You won {amount} in a side pot. {winners} won the main pot, but had too few chips for this one.",
        "You won {amount} in a side pot. {winners} won the main pot, but had too few chips for this one.",
        count,
        { amount: unitsOf(session.view).exact(won), winners },
      );
    case "lost_on_kicker":
      return tn(
        "{winners} also had {hand}, and won.",
        "{winners} also had {hand}, and won.",
        count,
        { winners, hand: own ?? "" },
      );
    default:
      return own && theirs
        ? t("You lost to {winners}: {theirHand} beats your {hand}.", {
            winners,
            theirHand: theirs,
            hand: own,
          })
        : tn("{winners} had the better hand.", "{winners} had the better hand.", count, {
            winners,
          });
  }
}

/** @param {HoldemSession} session @param {Hand} hand */
function shareOfParts({ view }, { pots, second_board, your_outcome }) {
  const parts = pots.flatMap((pot) => pot.parts);
  const hasLow = parts.some(({ half }) => half === "low");
  const won = parts.filter(({ winners }) =>
    winners.some(({ player_id }) => player_id === view.you),
  );
  if (!won.length) {
    return second_board
      ? t("You won on neither board.")
      : hasLow
        ? t("You had neither the best high nor the best low.")
        : t("You had no low, and not the best high.");
  }
  const names = won.map(({ board, half }) => {
    const [high, low, whole] = second_board ? PARTS_OF_BOARDS[board - 1] : HALVES;
    if (second_board && !hasLow) return whole;
    return half === "low" ? low : high;
  });
  const amount = unitsOf(view).exact(your_outcome?.won ?? 0);
  // Translators: {parts} is a list, such as "the high and the low".
  return t("You won {amount}, with {parts}.", { amount, parts: list([...new Set(names)]) });
}

/** The words that this result needs explained, a paragraph each. @param {Hand} hand */
export function lessonsOnResult(hand) {
  const { pots, mucked, your_outcome, second_board, game } = hand;
  const contests = pots.flatMap((pot) =>
    pot.parts.length ? pot.parts : [{ winners: pot.winners }],
  );
  const hasHalves =
    isInParts(hand) && hand.shown.some(({ parts }) => parts.some(({ half }) => half === "low"));
  const isBadugi = game.variant === "badugi";
  const decider = your_outcome?.tie_break ?? pots.find((pot) => pot.tie_break)?.tie_break;
  return [
    decider &&
      (isBadugi
        ? t(
            "{tieBreak}. When two have just the same name, such as “Pair of fours”, the highest card that differs decides.",
            { tieBreak: say(decider.message) },
          )
        : t(
            "{tieBreak}. A hand is five cards. When two have just the same name, such as “Pair of fours”, the highest card that differs decides.",
            { tieBreak: say(decider.message) },
          )),
    hasHalves &&
      t(
        "The best high hand takes half of the pot, and the best low the other half. If nobody has a low, of five different ranks that are 8 or under, high takes it all.",
      ),
    isInParts(hand) && second_board && t("Each of the two boards is played for half of the pot."),
    contests.some(({ winners }) => winners.length > 1) &&
      (isBadugi
        ? t("Equal hands share a pot. Only the cards that play count, and no suit beats another.")
        : t("Equal hands share a pot. Only the best five cards count, and no suit beats another.")),
    pots.length > 1 &&
      t(
        "A player who is all in can win only as much from each of the others as they put in. That is the main pot. The rest is a side pot, for those who bet more.",
      ),
    mucked.length > 0 &&
      t(
        "To muck is to throw away a beaten hand unseen, so that nobody learns how you play. The app does it for you, and never with a hand that could win.",
      ),
  ];
}
