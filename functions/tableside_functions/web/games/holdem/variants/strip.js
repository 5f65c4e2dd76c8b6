/** Which game it is, what comes next, and its stakes. */
import { h } from "../../../ui/dom.js";
import { say } from "../../../ui/message.js";
import { chime } from "../../../ui/sound.js";
import { COMMA, t, tc, tn } from "../../../ui/words.js";
import { blinds } from "../amounts.js";
import { fact, levelStrip, stakes as inWords } from "../level.js";
import { tellNews as holdemNews } from "../news.js";
import { unitsOf } from "../units.js";

/** The name of each forced bet: as it starts a line, and further on. @type {Record<string, string[]>} */
const TERMS = {
  blinds: [t("Blinds"), t("blinds")],
  ante: [t("Ante"), t("ante")],
  bring_in: [t("Bring-in"), t("bring-in")],
  bets: [tc("their sizes", "Bets"), tc("their sizes", "bets")],
};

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
    const last = terms.length - 1;
    const words = terms.map(([term, amount], at) => {
      const name = TERMS[term][at ? 1 : 0];
      return at < last ? `${name} ${amount}` : name;
    });
    return fact(kind, kind === "next" ? label : words.join(" · "), terms[last][1]);
  };
  return [
    gameLine(session, scene),
    levelStrip(session, playback, withPrizes, stakes ? { ...stakes, fact: stakesFact } : undefined),
  ];
}

/**
 * Each as a key of `TERMS` and an amount, the most telling last. Null if they are just blinds.
 * @param {Api["StakesView"]} stakes @param {Units["brief"]} brief
 */
function termsOf(stakes, brief) {
  const { small_blind, big_blind, ante, bring_in, bets } = stakes;
  const hasBlinds = !bring_in && (small_blind > 0 || ante !== big_blind);
  if (hasBlinds && !bets) return null;
  return [
    ...(hasBlinds ? [["blinds", blinds(stakes, brief)]] : []),
    ...(ante ? [["ante", brief(ante)]] : []),
    ...(bring_in ? [["bring_in", brief(bring_in)]] : []),
    ...(bets ? [["bets", bets.map(brief).join("/")]] : []),
  ];
}

/** @param {HoldemSession} session @param {Scene} scene */
function gameLine(session, scene) {
  const { state, settings } = session.view;
  const { game = state.game, isNewGame, isBombPot, units } = scene;
  if (state.game.plain && !isBombPot) return null;
  if (!state.hand_number && settings.dealers_choice) {
    return h("div.game-line", h("b", t("Dealer’s choice")));
  }
  const { next_bomb_pot: called, mix } = state.game;
  const bounty = game.variant === "holdem" && settings.seven_deuce_bounty;
  const notes = [
    isBombPot && t("Bomb pot"),
    called &&
      (called.boards > 1
        ? t("Bomb pot next: {ante} each, two boards", { ante: units.exact(called.ante) })
        : t("Bomb pot next: {ante} each", { ante: units.exact(called.ante) })),
    mix && scene.hand === state.hand_number && mixNote(mix, Boolean(state.street)),
    bounty && t("7-2 pays {bounty} each", { bounty: units.exact(bounty) }),
  ].filter(Boolean);
  return h(
    "div.game-line",
    { class: { fresh: isNewGame || isBombPot } },
    h(
      "button",
      { onclick: () => openRules(session, game) },
      h("b", say(game.message)),
      h("small", t("Rules")),
    ),
    notes.length > 0 && h("span.mix", notes.join(" · ")),
  );
}

/** @param {Api["MixView"]} mix @param {boolean} inPlay */
function mixNote({ hands_left, next }, inPlay) {
  const variant = /** @type {Api["MessageJson"] | undefined} */ (next?.message.arguments.variant);
  const isLast = inPlay && hands_left === 1;
  if (!variant) {
    if (!hands_left) return t("Next: a choice");
    return isLast
      ? t("Last hand, then a choice")
      : tn("{count} hand, then a choice", "{count} hands, then a choice", hands_left);
  }
  const game = say(variant);
  if (!hands_left) return t("Next: {game}", { game });
  return isLast
    ? t("Last hand, then {game}", { game })
    : tn("{count} hand, then {game}", "{count} hands, then {game}", hands_left, { game });
}

/** The shell's toast names a new game. This adds a signal. @type {ScreenParts["tellNews"]} */
export function tellNews(session, previous) {
  const { game, hand_number, level } = session.view.state;
  const terms = game.stakes && termsOf(game.stakes.level, unitsOf(session.view).brief);
  const risen = terms?.map(([term, amount]) => `${TERMS[term][1]} ${amount}`).join(COMMA);
  const rise = risen
    ? t("Level {level}: {stakes}.", { level, stakes: risen })
    : game.stakes &&
      t("Level {level}: the blinds go up to {stakes}.", {
        level,
        stakes: inWords(game.stakes.level),
      });
  holdemNews(session, previous, rise ?? undefined);
  if (!previous || hand_number <= previous.state.hand_number) return;
  if (game.bomb_pot || game.name !== previous.state.game.name) chime("rise");
}
