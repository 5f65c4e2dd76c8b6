/** The games on offer. Each is a folder beside this file, loaded when it is first needed. */
import { loadStyle } from "../ui/styles.js";

/** @type {Record<string, string>} */
export const TITLES = {
  holdem: "Hold’em",
  rummy: "Rummy 500",
  stones: "Stones",
};

/** @param {string} kind @returns {Promise<GameSetup>} */
export function loadSetup(kind) {
  return import(`./${kind}/setup.js`);
}

/** @param {string} kind @param {"phone" | "table"} screen @returns {Promise<GameScreen>} */
export async function loadScreen(kind, screen) {
  const [module] = await Promise.all([
    import(`./${kind}/${screen}.js`),
    loadStyle(new URL(`./${kind}/style.css`, import.meta.url)),
  ]);
  return module;
}
