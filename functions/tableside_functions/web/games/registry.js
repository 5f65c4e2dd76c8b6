/** The games on offer. Each is a folder beside this file, loaded when it is first needed. */
import { loadStyle } from "../ui/styles.js";
import { t } from "../ui/words.js";

/** @type {Record<string, string>} */
export const TITLES = {
  holdem: t("Poker"),
  rummy: t("Rummy 500"),
  stones: t("Stones"),
  clock: t("Real chips"),
};

/** The one that deals nothing. The home page offers it apart from the others. */
export const UNDEALT = "clock";

/** @param {string} kind @returns {Promise<GameSetup>} */
export function loadSetup(kind) {
  return import(`./${kind}/setup.js`);
}

/** @param {string} kind @returns {Promise<GameRules>} */
export function loadRules(kind) {
  return import(`./${kind}/rules.js`);
}

/** @param {Session} session @param {"phone" | "table"} device @returns {Promise<GameScreen>} */
export async function loadScreen(session, device) {
  const { kind } = session.view;
  const [{ createScreen }] = await Promise.all([
    import(`./${kind}/${device}.js`),
    loadStyle(session.visit, new URL(`./${kind}/style.css`, import.meta.url)),
  ]);
  return createScreen(session);
}
