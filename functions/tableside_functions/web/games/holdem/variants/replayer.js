/** How the replayer draws and tells a hand of any game. */
import { h } from "../../../ui/dom.js";
import { say } from "../../../ui/message.js";
import { t } from "../../../ui/words.js";
import { openGameRules } from "../game-rules.js";
import { stakes } from "../level.js";
import { movesIn } from "../missed.js";
import { tellMove } from "../news.js";
import { headline } from "../pieces.js";
import { isOpeningBet } from "../scene.js";
import { unitsOf } from "../units.js";
import { centre, loadVariantStyle, tiles } from "./pieces.js";
import { sceneAtStep } from "./replay.js";
import { ownWords, streetName } from "./words.js";

/**
 * @param {HoldemSession} session @param {Api["ReplayedHand"]} hand
 * @returns {Promise<import("../replayer.js").Replay>}
 */
export async function variantReplay(session, hand) {
  await loadVariantStyle(session.visit);
  const onclick = () => openGameRules(hand.game, session.visit);
  return {
    heading: h(
      "div.game-line.replayed",
      h("button", { onclick }, say(hand.game.message), h("small", t("Rules"))),
    ),
    sceneAt: (at) => sceneAtStep(session, hand, at),
    tiles: (scene) => h("div", { class: `of-${scene.family}` }, tiles(session, scene, scene.seats)),
    centre: (scene) => middle(session.view.state, scene),
    tell: (at) => tell(session, hand, at),
  };
}

/** With real cards there is no board, and nothing is left to deal. @param {PokerState} state @param {Scene} scene */
function middle(state, scene) {
  return state.real_cards && !scene.portions?.length ? headline(scene) : centre(scene, state);
}

/** @param {HoldemSession} session @param {Api["ReplayedHand"]} hand @param {number} at */
function tell(session, hand, at) {
  const { type, street, player_id, board } = hand.steps[at];
  const units = unitsOf(session.view);
  if (type === "deal") return forcedBets(hand, units);
  if (!player_id)
    return street === "seventh" && board.length ? t("A common card") : streetName(street);
  const moves = movesIn({ ...hand, steps: hand.steps.slice(0, at + 1) });
  const [move, name] = [moves[moves.length - 1], session.shortName(player_id)];
  const { family } = sceneAtStep(session, hand, at);
  const own = ownWords({ family, limit: hand.game.limit }, moves, move, name, units.exact);
  return own ? own[0] : tellMove(name, move, isOpeningBet(moves, move), units);
}

/** @param {Api["ReplayedHand"]} hand @param {Units} units */
function forcedBets(hand, units) {
  if (hand.bomb_pot) {
    return t("A bomb pot: {amount} each", {
      amount: units.exact(Math.max(...hand.posts.map(({ amount }) => amount))),
    });
  }
  return hand.small_blind
    ? t("Blinds {stakes}", { stakes: stakes(hand, units) })
    : t("Ante {amount}", { amount: units.exact(hand.ante) });
}
