/** The settings that the host last made in the editor, which the home page offers again. */
import { recall, remember } from "../../net/memory.js";

const KEY = "holdem.settings";
const VARIETY_KEY = "holdem.variety";

/** @returns {Json | null} */
export const recallOwnSettings = () => recall(KEY);

/** What their games are called. @returns {string | null} */
export const recallOwnVariety = () => recall(VARIETY_KEY);

/** @param {Json} settings @param {string} variety */
export function rememberOwnSettings(settings, variety) {
  remember(KEY, settings);
  remember(VARIETY_KEY, variety);
}
