/** What is on the table just now, with no private card in it. */
import { say } from "../../ui/message.js";
import { list, ordinal, shortName } from "../../ui/text.js";
import { unitsOf } from "./units.js";

/** @type {Record<string, string>} */
const NOTES = {
  small_blind: "Small blind",
  big_blind: "Big blind",
  straddle: "Straddle",
  post: "Posts",
  fold: "Fold",
  check: "Check",
  call: "Call",
  raise: "Raise",
};

/** @param {HoldemSession} session @param {Playback} playback @returns {Scene} */
export function sceneOf(session, playback) {
  const { view } = session;
  const { state } = view;
  const scene = {
    ...emptyScene(view),
    board: state.board,
    pots: state.pots.map((pot) => pot.amount),
    seats: state.seats.map((seat, index) => ({
      ...emptySeat(seat.player_id, session.nameOf(seat.player_id), seat.stack),
      bet: seat.bet,
      live: seat.status === "playing" || seat.status === "all_in",
      idle: state.street ? !["playing", "all_in"].includes(seat.status) : !seat.stack,
      acting: seat.player_id === view.to_act,
      button: index === state.button,
      standIn: Boolean(entryFor(view.players, seat.player_id)?.stand_in),
      note: noteFor(view, seat),
    })),
  };
  if (state.street || !state.last_hand) return scene;
  const stage = playback.runOutStage(view);
  if (stage) return withRunOut(scene, state.last_hand, stage);
  return withResult(scene, state.last_hand, session);
}

/** @param {HoldemView} view @returns {Scene} */
export function emptyScene(view) {
  const units = unitsOf(view);
  return { units, seats: [], board: [], pots: [], winning: [], verdicts: [], suspense: false };
}

/** @param {string} id @param {string} name @param {number} stack @returns {SceneSeat} */
export function emptySeat(id, name, stack) {
  const flags = { live: false, idle: false, acting: false, button: false, standIn: false };
  return { id, name, stack, bet: 0, cards: null, note: "", won: 0, chance: null, ...flags };
}

/** @param {HoldemView} view @param {Api["SeatView"]} seat */
function noteFor({ state, players }, { player_id, status, sitting_out, extras, stack }) {
  const { place, left, removed } = entryFor(players, player_id) ?? {};
  const placed = (/** @type {string} */ note) => (place ? `${note}, ${ordinal(place)}` : note);
  if (left && state.format !== "cash") return placed(removed ? "Removed" : "Left");
  if (status === "deciding") return "May rebuy";
  if (status === "busted") return place || state.format !== "cash" ? placed("Out") : "No chips";
  if (status === "all_in") return "All in";
  if (extras?.leaving) return "Leaving";
  if (sitting_out) return "Sitting out";
  if (status === "folded") return NOTES.fold;
  if (status === "waiting") return state.street && stack ? "Waiting" : "";
  const moves = state.actions.filter((move) => move.street === state.street);
  const own = [...(state.street === "preflop" ? state.posts : []), ...moves]
    .filter((move) => move.player_id === player_id && move.type in NOTES)
    .pop();
  return !own ? "" : isOpeningBet(state.actions, own) ? "Bet" : NOTES[own.type];
}

/**
 * Whether to call this move a bet. To the server, every bet is a `raise`.
 * @param {Api["MoveView"][]} moves @param {Api["MoveView"] | Api["PostView"]} move
 */
export function isOpeningBet(moves, move) {
  if (!("street" in move) || move.street === "preflop") return false;
  return move === moves.find(({ type, street }) => type === "raise" && street === move.street);
}

/** @template {{player_id: string}} T @param {T[]} entries @param {string | null} id */
export const entryFor = (entries, id) => entries.find((entry) => entry.player_id === id);

/** @param {Scene} scene @param {Api["HandResult"]} hand @param {Api["RunOutStreet"]} stage @returns {Scene} */
function withRunOut(scene, hand, { board_size, chances, stacks }) {
  const seats = scene.seats.map((seat) => {
    if (!(seat.id in chances)) return { ...seat, idle: true };
    const stack = stacks[seat.id];
    const cards = entryFor(hand.shown, seat.id)?.cards ?? null;
    const note = stack ? "" : "All in";
    return { ...seat, stack, cards, note, live: true, idle: false, chance: chances[seat.id] };
  });
  const pots = hand.pots.map((pot) => pot.amount);
  return { ...scene, seats, pots, board: hand.board.slice(0, board_size), suspense: true };
}

/**
 * @param {Scene} scene @param {Api["HandResult"]} hand @param {HoldemSession} session
 * @returns {Scene}
 */
export function withResult(scene, hand, session) {
  const seats = scene.seats.map((seat) => {
    const shown = entryFor(hand.shown, seat.id);
    const won = entryFor(hand.winnings, seat.id)?.amount ?? 0;
    const held = shown?.short_hand_message
      ? say(shown.short_hand_message)
      : hand.mucked.includes(seat.id) && "Mucked";
    const note = (seat.stack && held) || seat.note;
    const idle = !shown && !won && (seat.idle || hand.showdown);
    return { ...seat, won, note, idle, live: false, cards: shown?.cards ?? null };
  });
  return {
    ...scene,
    seats,
    winning: hand.winning_cards,
    pots: [],
    board: hand.board,
    verdicts: verdicts(hand, session),
  };
}

/**
 * Who won what. Pots with the same winners are added together.
 * @param {Api["HandResult"]} hand @param {HoldemSession} session
 */
export function verdicts(hand, session) {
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
    const winners =
      ids.length > 3 ? [`${ids.length} players`] : ids.map((id) => session.nameOf(id));
    const prize = `${side ? "a side pot of " : ""}${unitsOf(session.view).exact(amount)}`;
    return { winners, outcome: `${ids.length > 1 ? "split" : "wins"} ${prize}`, held };
  });
}

/** @param {Verdict} verdict */
export function inOneLine({ winners, outcome, held }) {
  return `${list(winners.map(shortName))} ${outcome}${held ? ` · ${held}` : ""}`;
}
