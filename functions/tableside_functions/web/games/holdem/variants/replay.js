/** A recorded hand of any game, as a scene for each step. `pieces.js` draws them. */
import { t, tc } from "../../../ui/words.js";
import { movesIn } from "../missed.js";
import { emptyScene, emptySeat } from "../scene.js";
import { withResult } from "./result.js";
import { drawsIn } from "./scene.js";

/** By the name of the first street. @type {Record<string, Scene["family"]>} */
const FAMILIES = { preflop: "board", third: "stud", predraw: "draw" };

/**
 * With the cards that this viewer saw.
 * @param {HoldemSession} session @param {Api["ReplayedHand"]} hand @param {number} at
 * @returns {Scene}
 */
export function sceneAtStep(session, hand, at) {
  const step = hand.steps[at];
  const family = FAMILIES[hand.steps[0].street];
  const moves = movesIn({ ...hand, steps: hand.steps.slice(0, at + 1) });
  const seats = hand.players.map(({ player_id: id, cards: last }, index) => {
    const held = step.cards?.[index] ?? last ?? [];
    const known = held.flatMap((name) => name ?? []);
    const [folded, isAllIn] = [step.folded[index], !step.stacks[index] && step.type !== "result"];
    return {
      ...emptySeat(id, step.stacks[index]),
      bet: step.bets[index],
      cards: known.length && known.length === held.length ? known : null,
      up: known,
      down: held.length,
      drew: family === "draw" ? drawsIn(moves.filter((move) => move.player_id === id)) : [],
      live: !folded,
      idle: folded,
      moved: id === step.player_id,
      button: id === hand.button && family !== "stud",
      note: folded ? tc("poker move", "Fold") : isAllIn ? t("All in") : "",
    };
  });
  const cards = seats.find(({ id }) => id === session.view.you)?.cards;
  const scene = {
    ...emptyScene(session.view),
    game: hand.game,
    family,
    street: step.street,
    seats,
    board: step.board,
    secondBoard: step.second_board,
    pots: step.pot ? [step.pot] : [],
    own: cards ? { cards, held: "", open: false } : null,
  };
  if (step.type !== "result") return scene;
  const result = withResult(scene, hand, session);
  result.seats.forEach((seat, index) => (seat.cards = seats[index].cards));
  return result;
}
