/** The end of a hand of any game that no view showed, since the next was dealt first. */
import { atStep, movesIn, recordOf } from "../missed.js";
import { sceneAtStep } from "./replay.js";
import { withResult } from "./result.js";
import { sceneOf } from "./scene.js";
import { sightAfter, VariantTeller } from "./teller.js";

/** @type {typeof import("../missed.js").missedBeats} */
export async function missedBeats(session, number, since) {
  const hand = await recordOf(session, number, since.state.table);
  if (!hand) return [];
  const moves = movesIn(hand);
  const teller = new VariantTeller(session, sceneOf(since), sightAfter(hand));
  if (!since.state.street) {
    const { family, own, seats: dealt } = sceneAtStep(session, hand, 0);
    const scene = atStep(teller.scene, hand, 0);
    const seats = scene.seats.map((seat) => {
      return { ...seat, down: dealt.find(({ id }) => id === seat.id)?.down };
    });
    teller.scene = { ...scene, hand: number, game: hand.game, family, own, seats };
    teller.deal(hand.posts, moves);
  }
  teller.moves(moves, since.state.actions.length, hand.board);
  const last = atStep(teller.scene, hand, hand.steps.length - 1);
  teller.end(hand, withResult(last, hand, session));
  return teller.beats;
}
