/** What any poker game adds to Hold'em's scene: up cards, draws, a second board. */
import { say } from "../../../ui/message.js";
import { t } from "../../../ui/words.js";
import { sceneOf as holdemScene } from "../scene.js";
import { ownNote } from "./words.js";

/** @param {HoldemView} view @returns {Scene} */
export function sceneOf(view) {
  const { game, seats, actions, street, last_hand, your_hand } = view.state;
  const scene = holdemScene(view);
  return {
    ...scene,
    game,
    family: game.family,
    isNewGame: Boolean(street && (last_hand ? last_hand.game.name !== game.name : game.mix)),
    draws: game.draws,
    isBombPot: game.bomb_pot,
    secondBoard: game.second_board,
    own: scene.own && { ...scene.own, held: partsHeld(your_hand?.parts) || scene.own.held },
    seats: scene.seats.map((seat, index) => {
      const { up_cards, down_cards, status, sitting_out, extras } = seats[index];
      const own = actions.filter((move) => move.player_id === seat.id);
      const latest = own[own.length - 1];
      const isPlaying = status === "playing" && !sitting_out && !extras?.leaving;
      const note = isPlaying && latest?.street === street && ownNote(game, actions, latest);
      const drew = game.family === "draw" ? drawsIn(own) : [];
      return { ...seat, up: up_cards, down: down_cards, drew, note: note || seat.note };
    }),
  };
}

/** @param {Api["MoveView"][]} moves */
export const drawsIn = (moves) =>
  moves.filter(({ type }) => type === "discard").map(({ discarded = 0 }) => discarded);

/**
 * What some cards make for high and for low, with a line for each board. Empty if there is one part.
 * @param {Api["HeldPart"][]} [parts]
 */
export function partsHeld(parts = []) {
  const lines = [1, 2].map((number) =>
    parts
      .filter(({ board }) => board === number)
      .flatMap((part) => (parts.length > 2 ? part.short_hand_message : part.hand_message) ?? [])
      .map((message) => say(message))
      .join(" · "),
  );
  if (!lines[1]) return lines[0];
  return lines
    .map((line, index) => t("Board {number}: {hand}", { number: index + 1, hand: line }))
    .join("\n");
}
