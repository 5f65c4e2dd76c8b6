/** Which game it is, what comes next, and its stakes. */
import { h } from "../../../ui/dom.js";
import { say } from "../../../ui/message.js";
import { chime } from "../../../ui/sound.js";
import { plural } from "../../../ui/text.js";
import { blinds } from "../amounts.js";
import { fact, levelStrip, stakes as inWords } from "../level.js";
import { tellNews as holdemNews } from "../news.js";
import { unitsOf } from "../units.js";

/** @param {HoldemSession} session @param {{variant: string, limit: string}} game */
export async function openRules({ visit }, game) {
  await (await visit.unlessLeft(import("../game-rules.js"))).openGameRules(game, visit);
}

/**
 * @param {HoldemSession} session @param {Playback} playback @param {Scene} scene
 * @param {boolean} withPrizes
 */
export function strip(session, playback, scene, withPrizes) {
  const { stakes } = playback.clockState.game;
  /** @param {string} kind @param {string} label @param {Api["StakesView"]} forced */
  const stakesFact = (kind, label, forced) => {
    const terms = termsOf(forced, scene.units.brief);
    if (!terms) return null;
    const [name, amount] = terms[terms.length - 1];
    const words = [...terms.slice(0, -1).map((term) => term.join(" ")), name].join(" · ");
    return fact(kind, kind === "next" ? label : words[0].toUpperCase() + words.slice(1), amount);
  };
  return [
    gameLine(session, scene),
    levelStrip(session, playback, withPrizes, stakes ? { ...stakes, fact: stakesFact } : undefined),
  ];
}

/**
 * Each as a name and an amount, the most telling last. Null if they are just blinds.
 * @param {Api["StakesView"]} stakes @param {Units["brief"]} brief
 */
function termsOf(stakes, brief) {
  const { small_blind, big_blind, ante, bring_in, bets } = stakes;
  const hasBlinds = !bring_in && (small_blind > 0 || ante !== big_blind);
  if (hasBlinds && !bets) return null;
  return [
    ...(hasBlinds ? [["blinds", blinds(stakes, brief)]] : []),
    ...(ante ? [["ante", brief(ante)]] : []),
    ...(bring_in ? [["bring-in", brief(bring_in)]] : []),
    ...(bets ? [["bets", bets.map(brief).join("/")]] : []),
  ];
}

/** @param {HoldemSession} session @param {Scene} scene */
function gameLine(session, scene) {
  const { state, settings } = session.view;
  const { game = state.game, isNewGame, isBombPot, units } = scene;
  if (state.game.plain && !isBombPot) return null;
  if (!state.hand_number && settings.dealers_choice) {
    return h("div.game-line", h("b", "Dealer’s choice"));
  }
  const { next_bomb_pot: called, mix } = state.game;
  const bounty = game.variant === "holdem" && settings.seven_deuce_bounty;
  const notes = [
    isBombPot && "Bomb pot",
    called &&
      `Bomb pot next: ${units.exact(called.ante)} each${called.boards > 1 ? ", two boards" : ""}`,
    mix && scene.hand === state.hand_number && mixNote(mix, Boolean(state.street)),
    bounty && `7-2 pays ${units.exact(bounty)} each`,
  ].filter(Boolean);
  return h(
    "div.game-line",
    { class: { fresh: isNewGame || isBombPot } },
    h(
      "button",
      { onclick: () => openRules(session, game) },
      h("b", say(game.message)),
      h("small", "Rules"),
    ),
    notes.length > 0 && h("span.mix", notes.join(" · ")),
  );
}

/** @param {Api["MixView"]} mix @param {boolean} inPlay */
function mixNote({ hands_left, next }, inPlay) {
  const variant = /** @type {Api["MessageJson"] | undefined} */ (next?.message.arguments.variant);
  const following = variant ? say(variant) : "a choice";
  if (!hands_left) return `Next: ${following}`;
  if (inPlay && hands_left === 1) return `Last hand, then ${following}`;
  return `${plural(hands_left, "hand")}, then ${following}`;
}

/** The shell's toast names a new game. This adds a signal. @type {ScreenParts["tellNews"]} */
export function tellNews(session, previous) {
  const { game, hand_number } = session.view.state;
  const terms = game.stakes && termsOf(game.stakes.level, unitsOf(session.view).brief);
  const risen = terms?.map((term) => term.join(" ")).join(", ");
  const forced = game.stakes && `the blinds go up to ${inWords(game.stakes.level)}`;
  holdemNews(session, previous, risen ?? forced ?? undefined);
  if (!previous || hand_number <= previous.state.hand_number) return;
  if (game.bomb_pot || game.name !== previous.state.game.name) chime("rise");
}
