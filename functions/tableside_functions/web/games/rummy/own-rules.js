/** The usual rules, and the house rules that this browser last chose. */
import { recall, remember } from "../../net/memory.js";

const KEY = "rummy.rules";

/** The server's defaults for the settings that change how cards are played and scored. */
export const USUAL_RULES = {
  simple_scoring: false,
  ace_points: 15,
  low_ace_points: null,
  round_the_corner: false,
  discard_to_go_out: false,
  min_first_meld: 0,
  reshuffles: 0,
  calling_rummy: true,
};

const KEPT = [
  ...Object.keys(USUAL_RULES),
  "target_score",
  "max_deals",
  "jokers",
  "hand_size",
  "take_backs",
  "latecomers",
];

/** @param {Json} settings */
export const hasHouseRules = (settings) =>
  Object.entries(USUAL_RULES).some(([name, usual]) => settings[name] !== usual);

/** What an ace is worth where it begins a run. @param {Json} settings @returns {number} */
export const lowAcePoints = ({ low_ace_points, simple_scoring, ace_points }) =>
  low_ace_points ?? (simple_scoring ? ace_points : 1);

/** @returns {Json | null} */
export const recallOwnRules = () => recall(KEY);

/** @param {Json} settings */
export const rememberOwnRules = (settings) =>
  remember(KEY, Object.fromEntries(KEPT.map((name) => [name, settings[name]])));
