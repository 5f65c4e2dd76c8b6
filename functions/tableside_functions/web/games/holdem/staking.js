/** What a level's amounts mean in games that have no blinds, or whose bets are fixed. */
import { t, tn } from "../../ui/words.js";
import { blinds, chips } from "./amounts.js";
import { catalogueFor } from "./catalogue.js";

/** @import { Catalogue, PokerGame, Staking } from "./catalogue.js" */

/**
 * `label` is that of `big_blind`, and `times` writes a multiple of it.
 * @type {Record<Staking, {heading: string, label: string, times: (count: number) => string}>}
 */
export const STAKING = {
  blinds: {
    heading: t("Blinds"),
    label: t("Big blind"),
    times: (count) => tn("{count} big blind", "{count} big blinds", count),
  },
  small_bet: {
    heading: t("Stakes"),
    label: t("Small bet"),
    times: (count) => tn("{count} small bet", "{count} small bets", count),
  },
  ante: {
    heading: t("Antes"),
    label: t("Ante"),
    times: (count) => tn("{count} ante", "{count} antes", count),
  },
};

/**
 * A level in a few words: "25/50, ante 5", "bets 50/100" or "ante 50".
 * @param {Staking} staking @param {Api["BlindsView"]} level @param {(chips: number) => string} write
 */
export function levelInWords(staking, level, write) {
  const { big_blind, ante } = level;
  if (staking === "small_bet")
    return t("bets {small}/{big}", { small: write(big_blind), big: write(2 * big_blind) });
  if (staking === "ante") return t("ante {amount}", { amount: write(big_blind) });
  const both = blinds(level, write);
  return ante ? t("{blinds}, ante {ante}", { blinds: both, ante: write(ante) }) : both;
}

/** That of a game in play, or of a night with real chips. @param {Session<any>} session @returns {Staking} */
export function stakingIn({ view, visit }) {
  const { variant = "holdem", rotation } = view.settings;
  const catalogue = (variant !== "holdem" || rotation) && catalogueFor(visit);
  return catalogue ? catalogue.stakingOf(catalogue.gamesOf(view.settings)) : "blinds";
}

/** For a tournament's levels. Call it while drawing. @param {Session<any>} session */
export function levelWriter(session) {
  const staking = stakingIn(session);
  return (/** @type {Api["BlindsView"]} */ level) => levelInWords(staking, level, chips);
}

/** How these games' stakes follow from a level. @param {Catalogue} catalogue @param {PokerGame[]} games */
export function stakingNotes(catalogue, games) {
  const staking = catalogue.stakingOf(games);
  const isFixed = (/** @type {PokerGame} */ game) =>
    catalogue.limitOf(game).limit === "fixed_limit";
  const variants = games.map((game) => catalogue.variantOf(game));
  const hasStud = variants.some(({ family }) => family === "stud");
  const hasButtonBlind = variants.some(({ opening }) => opening === "button_blind");
  const notes = {
    small_bet: [
      t("There are no blinds. The ante and the bring-in are each a quarter of the small bet."),
    ],
    ante: [t("There are no blinds. Everyone pays the ante, and the button pays it twice.")],
    blinds: [
      games.some(isFixed) &&
        t("At fixed limit, a bet is one big blind, and two from the third round."),
      games.some(isFixed) &&
        !games.every(isFixed) &&
        t("The other games play for half the blinds."),
      hasStud && t("In stud, the ante and the bring-in are each a quarter of the big blind."),
      hasButtonBlind && t("In short deck, the big blind is everyone’s ante."),
    ],
  };
  return notes[staking].filter(Boolean).join(" ");
}
