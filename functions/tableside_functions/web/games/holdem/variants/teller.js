/** Moves a table of any game on through a hand. Hold'em's teller moves the chips, and this the cards. */
import { say } from "../../../ui/message.js";
import { COMMA, t, tc } from "../../../ui/words.js";
import { dealBeat, STREETS, Teller } from "../beats.js";
import { inOneLine } from "../result.js";
import { entryFor, nameInLine, sum } from "../scene.js";
import { ownWords, streetName } from "./words.js";

/** How many cards a player holds on each street of stud. @type {Record<string, number>} */
const STUD = { third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7 };
const STUD_DOWN = 2;
const FIRST_STREETS = { board: "preflop", stud: "third", draw: "predraw" };

/**
 * The cards as they lie at the end of what is being told. Each street shows a part of them.
 * @typedef {object} Sight
 * @property {string[]} board
 * @property {string[] | null} second_board
 * @property {Record<string, string[]>} up_cards
 * @property {Api["ShownCards"][]} [shown]
 * @property {string[] | null} [own]
 */

/** @param {HandResult} hand @returns {Sight} */
export const sightAfter = (hand) => ({ ...hand, own: hand.yours?.cards });

export class VariantTeller extends Teller {
  /** @param {HoldemSession} session @param {Scene} scene @param {Sight} sight */
  constructor(session, scene, sight) {
    super(session, [], scene);
    this.sight = sight;
  }

  /** @param {Api["PostView"][]} posts @param {Api["MoveView"][]} moves */
  deal(posts, moves) {
    const { game, family = "board", isBombPot, hand } = this.scene;
    // Until it is agreed to run it twice there is one board.
    const isAsked = moves.some(({ type }) => type === "run_twice");
    const secondBoard = isAsked ? null : this.sight.second_board && [];
    const street = FIRST_STREETS[family];
    this.scene = { ...this.scene, street, board: [], secondBoard };
    this.scene = { ...this.scene, ...this.#cardsOn(street) };
    const beat = dealBeat(this.session, posts, this.scene);
    const named = game && !this.session.view.state.game.plain ? say(game.message) : "";
    const what = [named, isBombPot && t("bomb pot")].filter(Boolean).join(COMMA);
    const text = what ? t("Hand {hand}: {game}", { hand, game: what }) : beat.text;
    this.beats.push({ ...beat, text, details: this.#newUpCards([], this.scene.seats) });
  }

  /** @override @type {Teller["words"]} */
  words(moves, move, name) {
    const { family, game, units } = this.scene;
    const own = ownWords({ family, limit: game?.limit }, moves, move, name, units.exact);
    return own ?? super.words(moves, move, name);
  }

  /** @override @type {Teller["move"]} */
  move(move, text, note) {
    const { type, player_id, discarded = 0 } = move;
    if (type !== "discard" && !type.startsWith("run_")) {
      return super.move(type === "bring_in" ? { ...move, type: "call" } : move, text, note);
    }
    const { family, own, seats: before } = this.scene;
    const seats = before.map((seat) => {
      const resting = { ...seat, acting: false, moved: seat.id === player_id };
      if (!resting.moved) return resting;
      const drew = [...(seat.drew ?? []), ...(family === "draw" ? [discarded] : [])];
      const down = (seat.down ?? 0) - discarded;
      return { ...resting, drew, down, note: seat.stack ? note : seat.note };
    });
    if (type !== "discard") return this.add({ kind: "move", text }, { seats });
    const kept = own?.cards.filter((card) => this.sight.own?.includes(card)) ?? [];
    const isOwn = own && player_id === this.session.view.you;
    this.add(
      { kind: "move", text, sound: discarded ? "fold" : "check" },
      { ...this.#gathered(seats), own: isOwn ? { ...own, cards: kept, held: "" } : own },
    );
  }

  /** @override @param {string} street */
  reach(street) {
    if (street === this.scene.street) return;
    const { pots, seats } = this.#gathered(this.scene.seats);
    const resting = seats.map((seat) => {
      const note = seat.live && seat.stack ? "" : seat.note;
      return { ...seat, note, acting: false, moved: false };
    });
    // With real cards the hand waits here for the host, and nothing is dealt.
    if (street === "showdown") {
      return this.add(
        { kind: "street", text: streetName(street) },
        { street, pots, seats: resting },
      );
    }
    this.#turnUp(street, undefined, { street, pots, seats: resting });
  }

  /** @override @type {Teller["end"]} */
  end(hand, result) {
    super.end(hand, result);
    this.beats[this.beats.length - 1].details = [
      ...(result.portions ?? []).map((portion) => ({
        text: `${portion.label}: ${inOneLine(portion)}`,
        cards: portion.cards,
      })),
      ...hand.rabbit.map((cards) => ({ text: tc("rabbit hunt", "Rabbit"), cards })),
    ];
  }

  /** @override @type {Teller["turnOver"]} */
  turnOver(board, ms, changes) {
    const isStud = this.scene.family === "stud";
    const isLast = !changes.seats;
    const size = isStud ? changes.seats?.find((seat) => seat.cards)?.cards?.length : board.length;
    const streets = Object.entries(isStud ? STUD : STREETS);
    const [street] = isLast
      ? streets[streets.length - 1]
      : (streets.find(([, count]) => count === size) ?? streets[0]);
    this.scene = {
      ...this.scene,
      secondBoard: this.sight.second_board && (this.scene.secondBoard ?? this.scene.board),
    };
    const seats = this.scene.seats.map((seat) => ({
      ...seat,
      cards: seat.cards && (entryFor(this.sight.shown ?? [], seat.id)?.cards ?? seat.cards),
    }));
    this.#turnUp(street, ms, { seats, ...changes, street });
  }

  /** @param {string} street @param {number | undefined} ms @param {Partial<Scene>} changes */
  #turnUp(street, ms, changes) {
    const before = this.scene;
    this.scene = { ...before, ...changes };
    const after = { ...this.scene, ...this.#cardsOn(street) };
    const cards = after.board.slice(before.board.length);
    const second = after.secondBoard?.slice(before.secondBoard?.length) ?? [];
    const boards = [cards, second].map((each, at) => ({
      text: t("Board {number}", { number: at + 1 }),
      cards: each,
    }));
    const name = after.family === "stud" && cards.length ? t("A common card") : streetName(street);
    const text = street === before.street ? t("No more betting: cards face up") : name;
    const told = second.length
      ? { details: boards }
      : { cards, details: this.#newUpCards(before.seats, after.seats) };
    this.add({ kind: "street", text, ms, ...told }, after);
  }

  /** What everyone holds once a street has been dealt. @param {string} street @returns {Partial<Scene>} */
  #cardsOn(street) {
    const { sight } = this;
    const { family, own, secondBoard, seats } = this.scene;
    const size = STREETS[street] ?? (street === "seventh" ? Infinity : 0);
    const board = sight.board.slice(0, size);
    const held = family === "stud" ? STUD[street] - board.length : Infinity;
    return {
      board,
      secondBoard: secondBoard && (sight.second_board?.slice(0, size) ?? null),
      own: own && { ...own, cards: (sight.own ?? own.cards).slice(0, held), held: "" },
      seats: seats.map((seat) => {
        const { id, live, up = [], down = 0, drew = [] } = seat;
        if (!live) return seat;
        if (family !== "stud") return { ...seat, down: down + (drew[drew.length - 1] ?? 0) };
        // The view leaves out the up cards of someone who has folded since.
        const known = sight.up_cards[id]?.length ? sight.up_cards[id] : up;
        const hidden = STUD_DOWN + (held === STUD.seventh ? 1 : 0);
        return { ...seat, up: known.slice(0, held - hidden), down: hidden };
      }),
    };
  }

  /** @param {SceneSeat[]} before @param {SceneSeat[]} after */
  #newUpCards(before, after) {
    /** @param {SceneSeat} [seat] */
    const seen = (seat) => seat?.cards ?? seat?.up ?? [];
    return after.flatMap((seat, index) => {
      const cards = seen(seat).filter((card) => !seen(before[index]).includes(card));
      const isNews = this.scene.family === "stud" && cards.length;
      return isNews ? { text: nameInLine(this.session, seat.id), cards } : [];
    });
  }

  /** With the bets in the middle. @param {SceneSeat[]} seats */
  #gathered(seats) {
    const { pots } = this.scene;
    return {
      pots: [...pots.slice(0, -1), sum([...pots.slice(-1), ...seats.map((seat) => seat.bet)])],
      seats: seats.map((seat) => ({ ...seat, bet: 0 })),
    };
  }
}
