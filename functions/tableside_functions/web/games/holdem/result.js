/** The end of a hand: who won what, with which cards, and what that did to the others. */
import { say } from "../../ui/message.js";
import { list, ordinal } from "../../ui/text.js";
import { inLetters, t, tc, tn } from "../../ui/words.js";
import { money } from "./amounts.js";
import { emptySeat, entryFor, nameInLine, sceneOf } from "./scene.js";
import { unitsOf } from "./units.js";

/** Of names in one line, with their commas. */
const MOST_LETTERS = 24;

/**
 * The table as the latest view has it.
 * @param {HoldemSession} session @param {Scene} [scene] @param {typeof withResult} [conclude]
 */
export function presentScene(session, scene = sceneOf(session.view), conclude = withResult) {
  const { street, last_hand, seating } = session.view.state;
  if (street || !last_hand) return scene;
  // Those who played the hand are part of its result, even if they have left the table since.
  for (const { player_id, seat, stack } of seating?.former_players ?? []) {
    const after = scene.seats.findIndex(({ number = 0 }) => number >= seat);
    const former = {
      ...emptySeat(player_id, stack),
      note: stack ? tc("to another table", "Moved") : tc("knocked out", "Out"),
      idle: true,
    };
    scene.seats.splice(after < 0 ? Infinity : after, 0, former);
  }
  return conclude(scene, last_hand, session);
}

/**
 * @param {Scene} scene With the stacks as the hand left them.
 * @param {HandResult} hand @param {HoldemSession} session
 * @returns {Scene}
 */
export function withResult(scene, hand, session) {
  const seats = scene.seats.map((seat) => {
    const shown = entryFor(hand.shown, seat.id);
    const won = entryFor(hand.winnings, seat.id)?.amount ?? 0;
    const held = shown?.short_hand_message
      ? say(shown.short_hand_message)
      : hand.mucked.includes(seat.id) && t("Mucked");
    const note = (seat.stack && held) || seat.note;
    const idle = !shown && !won && (seat.idle || hand.showdown);
    return { ...seat, won, note, idle, live: false, cards: shown?.cards ?? null };
  });
  const { yours, your_outcome, mucked } = hand;
  // The viewer's own loss comes first, since it may be with cards that nobody else saw.
  const tieBreak = your_outcome?.tie_break ?? hand.pots[0]?.tie_break ?? null;
  const [main, ...sides] = verdicts(hand, session);
  return {
    ...scene,
    seats,
    street: null,
    pots: [],
    board: hand.board,
    own: yours && {
      cards: yours.cards,
      held: yours.hand_message ? say(yours.hand_message) : "",
      open: hand.showdown && your_outcome?.type !== "folded",
    },
    marks: marksOn(hand, tieBreak),
    verdict: main,
    remarks: [
      ...bounties(session, hand),
      tieBreak ? say(tieBreak.message) : "",
      ...sides.map((side) => (sides.length > 1 ? side.text : inOneLine(side))),
      mucked.length
        ? tn(
            "{names} mucked: lost without showing",
            "{names} mucked: lost without showing",
            mucked.length,
            { names: who(session, mucked) },
          )
        : "",
      whoIsOut(session, seats, hand),
    ].filter(Boolean),
  };
}

/**
 * How to draw each card: the main pot's five are raised, and those that won nothing are dimmed.
 * @param {HandResult} hand @param {Api["TieBreak"] | null} tieBreak
 */
function marksOn({ board, shown, pots, winning_cards, yours }, tieBreak) {
  /** @type {Scene["marks"]} */
  const marks = {};
  if (!winning_cards.length) return marks;
  const sides = pots.slice(1);
  const sideWinners = sides.flatMap((pot) => pot.winners);
  /** @param {string} mark @param {string[]} cards */
  const set = (mark, cards) => cards.forEach((card) => (marks[card] = mark));
  set("dimmed", board);
  for (const { player_id, cards } of shown)
    if (!entryFor(sideWinners, player_id)) set("dimmed", cards);
  set("", [...sides.flatMap((pot) => pot.winning_cards), ...(yours?.cards ?? [])]);
  if (tieBreak) set("beaten", [tieBreak.losing_card]);
  set("raised", winning_cards);
  // eslint-disable-next-line pages/marked-text -- class names
  if (tieBreak) set("raised decisive", [tieBreak.winning_card]);
  return marks;
}

/** Their names, or their number if those are too long. @param {HoldemSession} session @param {string[]} ids */
export function who(session, ids) {
  const names = list(ids.map((id) => nameInLine(session, id)));
  return ids.length > 1 && inLetters(names) > MOST_LETTERS
    ? tn("{count} player", "{count} players", ids.length)
    : names;
}

/** @param {HoldemSession} session @param {SceneSeat[]} seats @param {HandResult} hand */
function whoIsOut(session, seats, { net }) {
  const ids = seats.filter(({ id, stack }) => !stack && net[id] < 0).map(({ id }) => id);
  if (!ids.length) return "";
  const place = ids.length === 1 && session.player(ids[0])?.place;
  const names = who(session, ids);
  if (place) return t("{name} is out, in {place} place", { name: names, place: ordinal(place) });
  return tn("{names} is out of chips", "{names} are out of chips", ids.length, { names });
}

/** @param {HoldemSession} session @param {HandResult} hand */
function bounties(session, { knockouts }) {
  const { settings, state } = session.view;
  return (state.has_money && settings.bounty ? knockouts : []).map(({ player_id, by }) => {
    const values = {
      names: who(session, by),
      loser: who(session, [player_id]),
      amount: money(settings.bounty),
    };
    return by.length > 1
      ? t("{names} split {loser}’s {amount} bounty", values)
      : t("{names} wins {loser}’s {amount} bounty", values);
  });
}

/**
 * Who won what. Pots with the same winners are added together.
 * @param {HandResult} hand @param {HoldemSession} session @returns {Verdict[]}
 */
function verdicts(hand, session) {
  // With a dead small blind and no caller, there is no pot.
  if (!hand.pots.length && hand.returned) {
    const text = t("{name} keeps the blind", { name: who(session, [hand.returned.player_id]) });
    return [{ text, why: t("Everyone else folded") }];
  }
  /** @type {Map<string, {ids: string[], amount: number, held: string | null}>} */
  const told = new Map();
  for (const { winners, amount, hand_message } of hand.pots) {
    const ids = winners.map((winner) => winner.player_id);
    const earlier = told.get(String(ids))?.amount ?? 0;
    told.set(String(ids), {
      ids,
      amount: earlier + amount,
      held: hand_message && say(hand_message),
    });
  }
  return [...told.values()].map(({ ids, amount, held }, side) => {
    return {
      text: whoWins(session, ids, unitsOf(session.view).exact(amount), side > 0),
      why: hand.showdown ? held : t("Everyone else folded"),
    };
  });
}

/** @param {HoldemSession} session @param {string[]} ids @param {string} amount */
export function whoWins(session, ids, amount, isSidePot = false) {
  const names = who(session, ids);
  if (ids.length > 1) {
    return isSidePot
      ? t("{names} split a side pot of {amount}", { names, amount })
      : t("{names} split {amount}", { names, amount });
  }
  const values = { name: names, amount };
  return isSidePot
    ? t("{name} wins a side pot of {amount}", values)
    : t("{name} wins {amount}", values);
}

/** @param {Verdict} verdict */
export const inOneLine = ({ text, why }) => (why ? `${text} · ${why}` : text);
