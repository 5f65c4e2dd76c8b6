/** How a bot is marked, the same in every game. */
import { h } from "./dom.js";
import { t } from "./words.js";

/** @type {Record<string, {label: string, tag: string} | undefined>} By the API's name for each. */
const LEVELS = {
  Easy: { label: t("Easy"), tag: t("Easy bot") },
  Medium: { label: t("Medium"), tag: t("Medium bot") },
  Hard: { label: t("Hard"), tag: t("Hard bot") },
};

/** @param {Api["BotOffer"]} offer */
export const botLabel = ({ label }) => LEVELS[label]?.label ?? label;

/** Nothing for a person. @param {Api["PlayerView"] | undefined} player */
export function botTag(player) {
  return player?.bot && h("span.tag.bot", LEVELS[player.bot_level ?? ""]?.tag ?? t("Bot"));
}
