/** A hand of any game as beats. */
import { asDealt, presentBeats } from "../beats.js";
import { presentScene } from "../result.js";
import { entryFor } from "../scene.js";
import { withResult } from "./result.js";
import { sceneOf } from "./scene.js";
import { sightAfter, VariantTeller } from "./teller.js";

/** @import { Sight } from "./teller.js" */

/** @param {HoldemSession} session */
const present = (session) => presentScene(session, sceneOf(session.view), withResult);

/** @type {Narrator} */
export const narrator = {
  scene: present,
  beats: (session, since) => presentBeats(session, since, tellerFrom, present(session)),
  missed: () => import("./missed.js"),
};

/** @param {HoldemView} view @returns {Sight} */
function sightIn({ state, you }) {
  const { street, last_hand, board, game, seats } = state;
  if (!street && last_hand) return sightAfter(last_hand);
  const up_cards = Object.fromEntries(seats.map((seat) => [seat.player_id, seat.up_cards]));
  return { board, second_board: game.second_board, up_cards, own: entryFor(seats, you)?.cards };
}

/** @param {HoldemSession} session @param {Api["MoveView"][]} moves @param {HoldemView} [since] */
function tellerFrom(session, moves, since) {
  const { view } = session;
  const sight = sightIn(view);
  if (since) return new VariantTeller(session, sceneOf(since), sight);
  const now = sceneOf(view);
  const { seats, pots, own } = asDealt(view, moves);
  const size = Math.max(...now.seats.map(({ down = 0 }) => down), sight.own?.length ?? 0);
  const dealt = seats.map((seat) => ({ ...seat, down: seat.live ? size : 0 }));
  const teller = new VariantTeller(session, { ...now, seats: dealt, pots, own }, sight);
  teller.deal(view.state.posts, moves);
  return teller;
}
