/** What is on the table, as one view has it. `result.js` adds the end of a hand. */
import { say } from "../../ui/message.js";
import { ordinal } from "../../ui/text.js";
import { t, tc } from "../../ui/words.js";
import { unitsOf } from "./units.js";

/** @type {Record<string, string>} */
const NOTES = {
  small_blind: t("Small blind"),
  big_blind: t("Big blind"),
  straddle: t("Straddle"),
  post: tc("pays a blind", "Posts"),
  fold: tc("poker move", "Fold"),
  check: tc("poker move", "Check"),
  call: tc("poker move", "Call"),
  raise: tc("poker move", "Raise"),
};

/** @param {HoldemView} view @returns {Scene} */
export function sceneOf(view) {
  const { state } = view;
  const cards = entryFor(state.seats, view.you)?.cards;
  const held = state.your_hand ? say(state.your_hand.message) : "";
  return {
    ...emptyScene(view),
    hand: state.hand_number,
    street: state.street,
    board: state.board,
    pots: state.pots.map((pot) => pot.amount),
    own: cards ? { cards, held, open: false } : null,
    seats: state.seats.map((seat, index) => ({
      ...emptySeat(seat.player_id, seat.stack),
      number: state.seating?.seats[index],
      bet: seat.bet,
      live: seat.status === "playing" || seat.status === "all_in",
      idle: state.street ? !["playing", "all_in"].includes(seat.status) : !seat.stack,
      acting: seat.player_id === view.to_act,
      button: index === state.button,
      note: noteFor(view, seat),
    })),
  };
}

/** @param {HoldemView} view @returns {Scene} */
export function emptyScene(view) {
  const lists = { seats: [], board: [], pots: [], remarks: [] };
  return {
    units: unitsOf(view),
    hand: 0,
    street: null,
    own: null,
    verdict: null,
    marks: {},
    ...lists,
  };
}

/** @param {string} id @param {number} stack @returns {SceneSeat} */
export function emptySeat(id, stack) {
  const flags = { live: false, idle: false, acting: false, moved: false, button: false };
  return { id, stack, bet: 0, cards: null, note: "", won: 0, chance: null, ...flags };
}

/** @param {HoldemView} view @param {Api["SeatView"]} seat */
function noteFor({ state, players }, { player_id, status, sitting_out, extras, stack }) {
  const { place, left, removed } = entryFor(players, player_id) ?? {};
  const placed = (/** @type {string} */ note) => (place ? `${note}, ${ordinal(place)}` : note);
  if (left && state.format !== "cash")
    return placed(removed ? t("Removed") : tc("has left the game", "Left"));
  if (status === "deciding") return t("May rebuy");
  if (status === "busted")
    return place || state.format !== "cash" ? placed(tc("knocked out", "Out")) : t("No chips");
  if (status === "all_in") return t("All in");
  if (state.seating?.arriving.includes(player_id)) return tc("to this table", "Coming");
  if (extras?.leaving) return t("Leaving");
  if (sitting_out) return t("Sitting out");
  if (status === "folded") return NOTES.fold;
  if (status === "waiting") return state.street && stack ? t("Waiting") : "";
  const moves = state.actions.filter((move) => move.street === state.street);
  const own = [...(state.street?.startsWith("pre") ? state.posts : []), ...moves]
    .filter((move) => move.player_id === player_id && move.type in NOTES)
    .pop();
  return own ? noteOn(state.actions, own) : "";
}

/**
 * A move or a blind in a word or two. Empty for what goes straight into the pot, as an ante does.
 * @param {Api["MoveView"][]} moves @param {Api["MoveView"] | Api["PostView"]} move
 */
export const noteOn = (moves, move) =>
  isOpeningBet(moves, move) ? tc("poker move", "Bet") : (NOTES[move.type] ?? "");

/**
 * Whether to call this move a bet. To the server, every bet is a `raise`.
 * @param {Api["MoveView"][]} moves @param {Api["MoveView"] | Api["PostView"]} move
 */
export function isOpeningBet(moves, move) {
  if (!("street" in move) || move.street.startsWith("pre")) return false;
  return move === moves.find(({ type, street }) => type === "raise" && street === move.street);
}

/** @template {{player_id: string}} T @param {T[]} entries @param {string | null} id */
export const entryFor = (entries, id) => entries.find((entry) => entry.player_id === id);

/** @param {number[]} amounts */
export const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/**
 * A name for a sentence that must fit a small phone. No line may break inside it.
 * @param {HoldemSession} session @param {string} id
 */
export const nameInLine = (session, id) => session.shortName(id, 12).replaceAll("…", "…\u2060");
