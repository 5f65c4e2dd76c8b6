/** The settings that the host last made in the editor, which the home page offers again. */
import { recall, remember } from "../../net/memory.js";

const KEY = "holdem.settings";

/** @returns {Json | null} */
export const recallOwnSettings = () => recall(KEY);

/** @param {Json} settings */
export const rememberOwnSettings = (settings) => remember(KEY, settings);
