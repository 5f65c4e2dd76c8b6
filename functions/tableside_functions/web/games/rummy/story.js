/** Moves as sentences. Those that often go together share one, which keeps a turn short. */
import { t, tn } from "../../ui/words.js";
import { allSaid, named, said } from "./words.js";

const BEGINS_TURN = ["draw", "take", "call_rummy", "pass"];
const MOST_IN_A_SENTENCE = 3;

/**
 * @typedef {object} Facts
 * @property {string} name
 * @property {string} taken Cards, as are the next two.
 * @property {string} played
 * @property {string} discarded
 * @property {string} deepest
 * @property {number} count How many cards were taken.
 */
/** @typedef {Record<string, ((facts: Facts) => string) | undefined>} Sentences By kinds of move. */

/** @type {Sentences} */
const OF_YOU = {
  draw: () => t("You drew from the stock."),
  reshuffle: () => t("You shuffled the pile into a new stock, and drew."),
  pass: () => t("You passed."),
  take: ({ taken }) => t("You took {taken}.", { taken }),
  take_many: ({ count, deepest }) =>
    tn(
      "You took {count} card down to the {deepest}.",
      "You took {count} cards down to the {deepest}.",
      count,
      { deepest },
    ),
  call_rummy: ({ taken }) => t("You called rummy and took {taken}.", { taken }),
  call_rummy_many: ({ count, deepest }) =>
    tn(
      "You called rummy and took {count} card down to the {deepest}.",
      "You called rummy and took {count} cards down to the {deepest}.",
      count,
      { deepest },
    ),
  meld: ({ played }) => t("You melded {played}.", { played }),
  lay_off: ({ played }) => t("You laid off {played}.", { played }),
  discard: ({ discarded }) => t("You discarded {discarded}.", { discarded }),
  "draw discard": ({ discarded }) =>
    t("You drew from the stock and discarded {discarded}.", { discarded }),
  "take discard": ({ taken, discarded }) =>
    t("You took {taken} and discarded {discarded}.", { taken, discarded }),
  "draw meld": ({ played }) => t("You drew from the stock and melded {played}.", { played }),
  "draw lay_off": ({ played }) => t("You drew from the stock and laid off {played}.", { played }),
  "take meld": ({ taken, played }) => t("You took {taken} and melded {played}.", { taken, played }),
  "take lay_off": ({ taken, played }) =>
    t("You took {taken} and laid off {played}.", { taken, played }),
  "meld discard": ({ played, discarded }) =>
    t("You melded {played} and discarded {discarded}.", { played, discarded }),
  "lay_off discard": ({ played, discarded }) =>
    t("You laid off {played} and discarded {discarded}.", { played, discarded }),
  "draw meld discard": ({ played, discarded }) =>
    t("You drew from the stock, melded {played} and discarded {discarded}.", { played, discarded }),
  "draw lay_off discard": ({ played, discarded }) =>
    t("You drew from the stock, laid off {played} and discarded {discarded}.", {
      played,
      discarded,
    }),
  "take meld discard": ({ taken, played, discarded }) =>
    t("You took {taken}, melded {played} and discarded {discarded}.", { taken, played, discarded }),
  "take lay_off discard": ({ taken, played, discarded }) =>
    t("You took {taken}, laid off {played} and discarded {discarded}.", {
      taken,
      played,
      discarded,
    }),
  back_take: ({ taken }) => t("You put {taken} back on the pile.", { taken }),
  back_take_many: ({ count }) =>
    tn("You put {count} card back on the pile.", "You put {count} cards back on the pile.", count),
  back_meld: ({ played }) => t("You took back the meld {played}.", { played }),
  back_lay_off: ({ played }) => t("You took back the lay-off of {played}.", { played }),
  back_discard: ({ discarded }) => t("You took back the discard of {discarded}.", { discarded }),
};

/** @type {Sentences} */
const OF_ANOTHER = {
  draw: ({ name }) => t("{name} drew from the stock.", { name }),
  reshuffle: ({ name }) => t("{name} shuffled the pile into a new stock, and drew.", { name }),
  pass: ({ name }) => t("{name} passed.", { name }),
  take: ({ name, taken }) => t("{name} took {taken}.", { name, taken }),
  take_many: ({ name, count, deepest }) =>
    tn(
      "{name} took {count} card down to the {deepest}.",
      "{name} took {count} cards down to the {deepest}.",
      count,
      { name, deepest },
    ),
  call_rummy: ({ name, taken }) => t("{name} called rummy and took {taken}.", { name, taken }),
  call_rummy_many: ({ name, count, deepest }) =>
    tn(
      "{name} called rummy and took {count} card down to the {deepest}.",
      "{name} called rummy and took {count} cards down to the {deepest}.",
      count,
      { name, deepest },
    ),
  meld: ({ name, played }) => t("{name} melded {played}.", { name, played }),
  lay_off: ({ name, played }) => t("{name} laid off {played}.", { name, played }),
  discard: ({ name, discarded }) => t("{name} discarded {discarded}.", { name, discarded }),
  "draw discard": ({ name, discarded }) =>
    t("{name} drew from the stock and discarded {discarded}.", { name, discarded }),
  "take discard": ({ name, taken, discarded }) =>
    t("{name} took {taken} and discarded {discarded}.", { name, taken, discarded }),
  "draw meld": ({ name, played }) =>
    t("{name} drew from the stock and melded {played}.", { name, played }),
  "draw lay_off": ({ name, played }) =>
    t("{name} drew from the stock and laid off {played}.", { name, played }),
  "take meld": ({ name, taken, played }) =>
    t("{name} took {taken} and melded {played}.", { name, taken, played }),
  "take lay_off": ({ name, taken, played }) =>
    t("{name} took {taken} and laid off {played}.", { name, taken, played }),
  "meld discard": ({ name, played, discarded }) =>
    t("{name} melded {played} and discarded {discarded}.", { name, played, discarded }),
  "lay_off discard": ({ name, played, discarded }) =>
    t("{name} laid off {played} and discarded {discarded}.", { name, played, discarded }),
  "draw meld discard": ({ name, played, discarded }) =>
    t("{name} drew from the stock, melded {played} and discarded {discarded}.", {
      name,
      played,
      discarded,
    }),
  "draw lay_off discard": ({ name, played, discarded }) =>
    t("{name} drew from the stock, laid off {played} and discarded {discarded}.", {
      name,
      played,
      discarded,
    }),
  "take meld discard": ({ name, taken, played, discarded }) =>
    t("{name} took {taken}, melded {played} and discarded {discarded}.", {
      name,
      taken,
      played,
      discarded,
    }),
  "take lay_off discard": ({ name, taken, played, discarded }) =>
    t("{name} took {taken}, laid off {played} and discarded {discarded}.", {
      name,
      taken,
      played,
      discarded,
    }),
  back_take: ({ name, taken }) => t("{name} put {taken} back on the pile.", { name, taken }),
  back_take_many: ({ name, count }) =>
    tn(
      "{name} put {count} card back on the pile.",
      "{name} put {count} cards back on the pile.",
      count,
      { name },
    ),
  back_meld: ({ name, played }) => t("{name} took back the meld {played}.", { name, played }),
  back_lay_off: ({ name, played }) =>
    t("{name} took back the lay-off of {played}.", { name, played }),
  back_discard: ({ name, discarded }) =>
    t("{name} took back the discard of {discarded}.", { name, discarded }),
};

/** The clock only draws, plays what is owed and discards. @type {Sentences} */
const OF_THE_CLOCK = {
  draw: () => t("The clock drew from the stock."),
  reshuffle: () => t("The clock shuffled the pile into a new stock, and drew."),
  pass: () => t("The clock passed."),
  meld: ({ played }) => t("The clock melded {played}.", { played }),
  lay_off: ({ played }) => t("The clock laid off {played}.", { played }),
  discard: ({ discarded }) => t("The clock discarded {discarded}.", { discarded }),
  "draw discard": ({ discarded }) =>
    t("The clock drew from the stock and discarded {discarded}.", { discarded }),
};

/**
 * Moves in groups, each of which makes a line: a turn, the clock's part of one, or a take-back.
 * @param {RummyMove[]} moves @param {number} [most] A longer turn is split.
 */
export function turnsOf(moves, most = Infinity) {
  /** @type {RummyMove[][]} */
  const turns = [];
  for (const move of moves) {
    const turn = turns[turns.length - 1];
    if (turn && turn.length < most && goesOn(turn[0], move)) turn.push(move);
    else turns.push([move]);
  }
  return turns;
}

/** @param {RummyMove} first @param {RummyMove} move */
function goesOn(first, move) {
  if (first.takes_back || move.takes_back) return false;
  return !BEGINS_TURN.includes(move.type) && first.timed_out === move.timed_out;
}

/**
 * "Ann took 7♥ 2♠, melded 5♥ 6♥ 7♥ and discarded 2♠."
 * @param {RummySession} session @param {RummyMove[]} turn
 * @param {number} [mostTaken] A larger pick-up is counted instead of listed.
 */
export function turnInWords(session, turn, mostTaken = Infinity) {
  const [{ player_id, timed_out }] = turn;
  const [name, isYou] = [named(session, player_id), player_id === session.view.you];
  const ofPlayer = isYou ? OF_YOU : OF_ANOTHER;
  const sentences = timed_out ? OF_THE_CLOCK : ofPlayer;
  const told = [];
  if (timed_out)
    told.push(isYou ? t("You ran out of time.") : t("{name} ran out of time.", { name }));
  const sentenceFor = (/** @type {RummyMove[]} */ moves) =>
    sentences[moves.map((move) => kindOf(move, mostTaken)).join(" ")];
  for (let at = 0; at < turn.length;) {
    const moves = turn.slice(at, at + MOST_IN_A_SENTENCE);
    while (moves.length > 1 && !sentenceFor(moves)) moves.pop();
    told.push(sentenceFor(moves)?.(factsOf(moves, name)));
    at += moves.length;
  }
  return told.join(" ");
}

/** @param {RummyMove} move @param {number} mostTaken */
function kindOf({ type, cards, reshuffled, takes_back }, mostTaken) {
  if (reshuffled) return "reshuffle";
  const isPickUp = BEGINS_TURN.includes(type);
  const kind = takes_back ? `back_${isPickUp ? "take" : type}` : type;
  return isPickUp && cards.length > mostTaken ? `${kind}_many` : kind;
}

/** @param {RummyMove[]} moves @param {string} name @returns {Facts} */
function factsOf(moves, name) {
  const cardsOf = (/** @type {string[]} */ ...types) =>
    moves.find(({ type }) => types.includes(type))?.cards ?? [];
  const taken = cardsOf("take", "call_rummy");
  return {
    name,
    taken: allSaid(taken),
    played: allSaid(cardsOf("meld", "lay_off")),
    discarded: allSaid(cardsOf("discard")),
    deepest: taken.length ? said(taken[0]) : "",
    count: taken.length,
  };
}
