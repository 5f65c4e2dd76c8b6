/** How a bot is marked, the same in every game. */
import { h } from "./dom.js";
import { t } from "./words.js";

/** @type {Record<string, {label: string, tag: string} | undefined>} By the API's name for each. */
const LEVELS = {
  Easy: { label: t("Easy"), tag: t("Easy bot") },
  Medium: { label: t("Medium"), tag: t("Medium bot") },
  Hard: { label: t("Hard"), tag: t("Hard bot") },
};

/** Those that have a level, easiest first. @param {Api["BotOffer"][]} offers */
export const byLevel = (offers = []) =>
  Object.keys(LEVELS).flatMap((name) => offers.filter(({ level }) => level === name));

/** @param {Api["BotOffer"]} offer */
export const botLabel = ({ level }) => LEVELS[level ?? ""]?.label ?? "";

/** Nothing for a person. @param {Api["PlayerView"] | undefined} player */
export function botTag(player) {
  return player?.bot && h("span.tag.bot", LEVELS[player.bot_level ?? ""]?.tag ?? t("Bot"));
}
