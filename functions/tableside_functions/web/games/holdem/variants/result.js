/** The end of a hand of any game: who took each half and each board, the rabbit, the 7-2 bounty. */
import { say } from "../../../ui/message.js";
import { COMMA, t, tc } from "../../../ui/words.js";
import { who, whoWins, withResult as holdemResult } from "../result.js";
import { entryFor, sum } from "../scene.js";
import { partsHeld } from "./scene.js";

/** @type {Record<string, string[]>} */
const HALVES = {
  high: [tc("half of a pot", "High"), tc("half of a pot", "high")],
  low: [tc("half of a pot", "Low"), tc("half of a pot", "low")],
  whole: [t("High, no low"), t("high, no low")],
};

/**
 * @param {Scene} scene With the stacks as the hand left them.
 * @param {HandResult} hand @param {HoldemSession} session
 * @returns {Scene}
 */
export function withResult(scene, hand, session) {
  const portions = portionsOf(hand, session, scene.units);
  // The portions tell of the side pots, so the remarks need not.
  const pots = portions.length ? hand.pots.slice(0, 1) : hand.pots;
  const result = holdemResult(scene, { ...hand, pots }, session);
  const { seven_deuce: bounty, rabbit } = hand;
  return {
    ...result,
    game: hand.game,
    secondBoard: hand.second_board,
    rabbit,
    portions,
    own: result.own && {
      ...result.own,
      held: partsHeld(hand.yours?.parts) || result.own.held,
      // A hand that was mucked stays face down until it is pressed.
      open: result.own.open && !hand.mucked.includes(session.view.you ?? ""),
    },
    seats: result.seats.map((seat) => ({
      ...seat,
      up: hand.up_cards[seat.id] ?? [],
      down: 0,
      drew: [],
      won: seat.won + (bounty?.player_id === seat.id ? bounty.amount : 0),
      note: (seat.stack && inShort(hand, seat.id)) || seat.note,
    })),
    ...(portions.length && {
      marks: marksOn(hand, portions),
      verdict: { text: wholeVerdict(hand, session, scene.units), why: null },
    }),
    remarks: [
      bounty
        ? t("7-2 bounty: {name} collects {amount} more", {
            name: who(session, [bounty.player_id]),
            amount: scene.units.exact(bounty.amount),
          })
        : "",
      ...result.remarks,
      rabbit.length ? t("Rabbit hunt: the faded cards would have come") : "",
    ].filter(Boolean),
  };
}

/**
 * For a seat's note, which has room for two names: what it won with or, failing that, what it had.
 * @param {HandResult} hand @param {string} id
 */
function inShort({ shown, pots }, id) {
  const made = entryFor(shown, id)?.parts.filter(({ best_five }) => best_five) ?? [];
  const won = pots.flatMap(({ parts }) => parts.filter(({ winners }) => entryFor(winners, id)));
  // A low's name is the shorter, so it is less often cut.
  const parts = [...(won.length ? won : made)].sort((a, b) => b.half.localeCompare(a.half));
  const names = parts.flatMap(({ short_hand_message: name }) => (name ? say(name) : []));
  return [...new Set(names)].join(" · ");
}

/** @param {HandResult} hand @param {HoldemSession} session @param {Units} units */
function wholeVerdict({ pots, winnings }, session, units) {
  const total = units.exact(sum(pots.map((pot) => pot.amount)));
  const ids = winnings.map(({ player_id }) => player_id);
  const names = who(session, ids);
  return ids.length > 1
    ? t("{names} share {amount}", { names, amount: total })
    : t("{name} wins all {amount}", { name: names, amount: total });
}

/**
 * Pots in a row that went the same way are added together.
 * @param {HandResult} hand @param {HoldemSession} session @param {Units} units @returns {Portion[]}
 */
function portionsOf({ pots, second_board, shown, game }, session, units) {
  if (!pots.some((pot) => pot.parts.length)) return [];
  /** @type {{course: string, parts: Omit<Api["PaidPart"], "half" | "board">[] & Json[]}[]} */
  const told = [];
  for (const pot of pots) {
    const parts = pot.parts.length ? pot.parts : [pot];
    const course = JSON.stringify(parts.map((part) => [placeOf(part), idsOf(part)]));
    const last = told[told.length - 1];
    if (last?.course !== course) told.push({ course, parts: parts.map((part) => ({ ...part })) });
    else parts.forEach(({ amount }, index) => (last.parts[index].amount += amount));
  }
  const halves = [...shown, ...pots].flatMap(({ parts }) => parts.map(({ half }) => half));
  const { game: playing } = session.view.state;
  const hasLow = halves.includes("low") || (playing.variant === game.variant && playing.split);

  return told.flatMap(({ parts }, index) =>
    parts.map((part) => {
      const [board, half] = placeOf(part);
      const isWhole = !parts.some((other) => String(placeOf(other)) === `${board},low`);
      // Each as it starts the label, and as it follows a comma.
      const words = [
        index > 0 &&
          (told.length > 2
            ? [t("Side pot {number}", { number: index }), t("side pot {number}", { number: index })]
            : [t("Side pot"), t("side pot")]),
        board &&
          second_board && [
            t("Board {number}", { number: board }),
            t("board {number}", { number: board }),
          ],
        half && hasLow && HALVES[isWhole ? "whole" : half],
      ].filter(Boolean);
      return {
        label: words.map((forms, at) => forms[at ? 1 : 0]).join(COMMA),
        pot: index,
        isLow: half === "low",
        text: whoWins(session, idsOf(part), units.exact(part.amount)),
        why: part.hand_message && say(part.hand_message),
        cards: part.winning_cards,
      };
    }),
  );
}

/** A pot that only one player could win has neither board nor half. @param {Json} part */
const placeOf = ({ board, half }) => [board, half];

/** @param {{winners: Api["Share"][]}} paid */
const idsOf = ({ winners }) => winners.map(({ player_id }) => player_id);

/**
 * Cards that won are raised, in one colour for high and another for low, and the rest are dimmed.
 * @param {HandResult} hand @param {Portion[]} portions
 */
function marksOn({ board, second_board, shown, yours }, portions) {
  /** @type {Scene["marks"]} */
  const marks = {};
  const tabled = [...board, ...(second_board ?? []), ...shown.flatMap(({ cards }) => cards)];
  for (const card of [...tabled, ...(yours?.cards ?? [])]) {
    const won = portions.filter(({ cards }) => cards.includes(card));
    const halves = new Set(won.map(({ isLow }) => (isLow ? "for-low" : "for-high")));
    if (won.length) marks[card] = ["raised", ...halves].join(" ");
    else if (!yours?.cards.includes(card)) marks[card] = "dimmed";
  }
  return marks;
}
