/**
 * A hand as a series of beats: each is one thing that happened, and the table just after it. The
 * tables between two views are worked out by adding up the moves.
 */
import { t } from "../../ui/words.js";
import { tellMove } from "./news.js";
import { inOneLine, presentScene } from "./result.js";
import { entryFor, isOpeningBet, nameInLine, noteOn, sceneOf, sum } from "./scene.js";

/** The size of the board on each street. @type {Record<string, number>} */
export const STREETS = { preflop: 0, flop: 3, turn: 4, river: 5 };

/** @type {Record<string, Beat["sound"]>} */
const SOUNDS = { fold: "fold", check: "check", call: "chips", raise: "chips" };

/** @type {Record<string, string>} */
export const STREET_NAMES = { flop: t("The flop"), turn: t("The turn"), river: t("The river") };

const RESTING = { acting: false, moved: false };

/** The moves of the hand that a view is in, or has just ended. @param {PokerState} state */
export function movesOf({ street, actions, last_hand, hand_number }) {
  if (street) return actions;
  return last_hand?.hand_number === hand_number ? last_hand.actions : null;
}

/**
 * The beats of the present hand.
 * @param {HoldemSession} session
 * @param {HoldemView} [since] An earlier view of the same hand; without one, from the deal.
 * @param {(session: HoldemSession, moves: Api["MoveView"][], since?: HoldemView) => Teller} [begin]
 * @param {Scene} [present]
 */
export function presentBeats(session, since, begin = tellerFrom, present = presentScene(session)) {
  const { state, timed_out } = session.view;
  const moves = movesOf(state);
  if (!moves) return [];
  const teller = begin(session, moves, since);
  const { beats } = teller;
  const { board } = (!state.street && state.last_hand) || state;
  teller.moves(moves, since?.state.actions.length ?? 0, board);
  if (state.street) teller.reach(state.street, board);
  else if (state.last_hand) teller.end(state.last_hand, present);

  if (since?.to_act && timed_out[since.to_act] === since.turn && beats[0]?.kind === "move") {
    // Translators: {move} is a whole sentence, such as "Ann folds".
    beats[0].text = t("{move}: out of time", { move: beats[0].text });
  }
  if (beats.length) beats[beats.length - 1].scene = present;
  return beats;
}

/** @param {HoldemSession} session @param {Api["MoveView"][]} moves @param {HoldemView} [since] */
function tellerFrom(session, moves, since) {
  const scene = since ? sceneOf(since) : asDealt(session.view, moves);
  return new Teller(
    session,
    since ? [] : [dealBeat(session, session.view.state.posts, scene)],
    scene,
  );
}

/**
 * @param {HoldemSession} session @param {Api["PostView"][]} posts @param {Scene} scene
 * @returns {Beat}
 */
export function dealBeat(session, posts, scene) {
  const notes = posts.map(({ player_id, type, amount }) => {
    const paid = { name: nameInLine(session, player_id), amount: scene.units.exact(amount) };
    if (type === "small_blind") return t("{name} pays {amount}: small blind", paid);
    if (type === "dead_blind") return t("{name} pays {amount}: dead blind", paid);
    if (type === "straddle") return t("{name} pays {amount}: straddle", paid);
    if (type === "ante") return t("{name} pays {amount}: ante", paid);
    return t("{name} pays {amount}: big blind", paid);
  });
  return { kind: "deal", text: t("Hand {hand} is dealt", { hand: scene.hand }), scene, notes };
}

/**
 * The table before the first move. Once a hand is over its blinds are no longer in the view, so
 * each stays in its stack until its player moves.
 * @param {HoldemView} view @param {Api["MoveView"][]} moves @returns {Scene}
 */
export function asDealt(view, moves) {
  const { street, last_hand, posts } = view.state;
  const now = sceneOf(view);
  const seats = now.seats.map((seat) => {
    const own = moves.filter((move) => move.player_id === seat.id);
    const net = street ? undefined : last_hand?.net[seat.id];
    if (!seat.live && !own.length && net === undefined) return seat;
    const stack = seat.stack + (net === undefined ? sum(own.map((move) => move.amount)) : -net);
    const blind = posts.find((post) => post.player_id === seat.id && noteOn([], post));
    const [bet, note] = blind ? [blind.amount, noteOn([], blind)] : [0, ""];
    return { ...seat, stack, bet, note, live: true, idle: false, acting: false };
  });
  const antes = sum(posts.filter((post) => !noteOn([], post)).map((post) => post.amount));
  const cards = street ? now.own?.cards : last_hand?.yours?.cards;
  const own = cards ? { cards, held: "", open: false } : null;
  return { ...now, street: "preflop", board: [], pots: [antes], seats, own };
}

/** Moves a table on through a hand, and adds a beat to a list for each step. */
export class Teller {
  /** @param {HoldemSession} session @param {Beat[]} beats @param {Scene} scene */
  constructor(session, beats, scene) {
    this.session = session;
    this.beats = beats;
    this.scene = scene;
  }

  /** @param {Api["MoveView"][]} moves All the hand's. @param {number} from @param {string[]} board */
  moves(moves, from, board) {
    for (const move of moves.slice(from)) {
      this.reach(move.street, board);
      this.move(move, ...this.words(moves, move, nameInLine(this.session, move.player_id)));
    }
  }

  /**
   * A move as a sentence, and as the note on its seat.
   * @param {Api["MoveView"][]} moves @param {Api["MoveView"]} move @param {string} name
   * @returns {[string, string]}
   */
  words(moves, move, name) {
    return [tellMove(name, move, isOpeningBet(moves, move), this.scene.units), noteOn(moves, move)];
  }

  /** @param {Api["MoveView"]} move @param {string} text @param {string} note */
  move(move, text, note) {
    const folds = move.type === "fold";
    let allIn = false;
    const seats = this.scene.seats.map((seat) => {
      if (seat.id !== move.player_id) return { ...seat, ...RESTING };
      const stack = seat.stack + seat.bet - move.to;
      allIn = !stack;
      return {
        ...seat,
        stack,
        note: allIn ? t("All in") : note,
        bet: move.to,
        live: !folds,
        idle: folds,
        acting: false,
        moved: true,
      };
    });
    // Translators: {move} is a whole sentence, such as "Ann calls 100".
    const beat = {
      text: allIn ? t("{move}, all in", { move: text }) : text,
      sound: SOUNDS[move.type],
    };
    this.add({ kind: "move", ...beat }, { seats });
  }

  /** Gather the bets and deal, unless the table is on this street. @param {string} street @param {string[]} whole */
  reach(street, whole) {
    if (street === this.scene.street) return;
    const { pots, seats, own, board: before } = this.scene;
    const board = whole.slice(0, STREETS[street]);
    this.add(
      {
        kind: "street",
        text: STREET_NAMES[street] ?? t("The showdown"),
        cards: board.slice(before.length),
      },
      {
        street,
        board,
        pots: [...pots.slice(0, -1), sum([...pots.slice(-1), ...seats.map((seat) => seat.bet)])],
        own: own && { ...own, held: "" },
        seats: seats.map((seat) => {
          const note = seat.live && seat.stack ? "" : seat.note;
          return { ...seat, note, bet: 0, ...RESTING };
        }),
      },
    );
  }

  /**
   * The server settles an all-in at once, so its board is turned over here, a street at a time.
   * @param {HandResult} hand @param {Scene} result
   */
  end(hand, result) {
    const ms = this.session.view.state.run_out_street_ms;
    const pots = hand.pots.map((pot) => pot.amount);
    for (const { board_size, hand_size, chances, stacks } of hand.run_out ?? []) {
      const seats = this.scene.seats.map((seat) => {
        const gathered = { ...seat, bet: 0, ...RESTING };
        if (!(seat.id in chances)) return gathered;
        const stack = stacks[seat.id];
        const cards = entryFor(hand.shown, seat.id)?.cards.slice(0, hand_size) ?? null;
        return {
          ...gathered,
          stack,
          cards,
          note: stack ? "" : t("All in"),
          chance: chances[seat.id],
        };
      });
      this.turnOver(hand.board.slice(0, board_size), ms, { seats, pots });
    }
    if (hand.run_out) this.turnOver(hand.board, 0, {});
    const text = result.verdict ? inOneLine(result.verdict) : "";
    this.beats.push({ kind: "result", text, notes: result.remarks, scene: result });
  }

  /** @param {string[]} board @param {number} ms @param {Partial<Scene>} changes */
  turnOver(board, ms, changes) {
    const { own, board: before } = this.scene;
    const cards = board.slice(before.length);
    const street = Object.keys(STREETS).find((name) => STREETS[name] === board.length);
    const text = cards.length ? STREET_NAMES[street ?? ""] : t("No more betting: cards face up");
    this.add(
      { kind: "street", text, cards, ms },
      { ...changes, board, own: own && { ...own, held: "" } },
    );
  }

  /** @param {Omit<Beat, "scene">} beat @param {Partial<Scene>} changes */
  add(beat, changes) {
    this.scene = { ...this.scene, ...changes };
    this.beats.push({ ...beat, scene: this.scene });
  }
}
