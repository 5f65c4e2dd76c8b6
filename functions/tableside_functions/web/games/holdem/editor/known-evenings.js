/** Settings do not say what evening their levels were suggested for, so this browser remembers. */
import { recall, remember } from "../../../net/memory.js";

/** @typedef {{players: number, minutes: number, break_every_minutes: number}} Evening */

const KEY = "holdem.evenings";
const MOST_REMEMBERED = 10;

/** @type {Evening} */
export const USUAL_EVENING = { players: 6, minutes: 120, break_every_minutes: 0 };
/** @type {Record<string, number>} */
const PRESET_MINUTES = { quick: 60, standard: 120, deep: 240 };

/** @param {Json} settings */
const fingerprint = ({ starting_stack, levels }) =>
  [
    starting_stack,
    ...levels.map(
      (/** @type {Json} */ { small_blind, big_blind, ante, seconds, break_seconds }) => [
        small_blind,
        big_blind,
        ante,
        seconds,
        break_seconds,
      ],
    ),
  ].join(" ");

/** @returns {[string, Evening][]} By fingerprint, the latest first. */
const remembered = () => recall(KEY) ?? [];

/** @param {Json} settings @param {Evening} evening */
export function rememberEvening(settings, evening) {
  remember(KEY, [[fingerprint(settings), evening], ...remembered()].slice(0, MOST_REMEMBERED));
}

/**
 * @param {Json} settings @param {Json[]} presets The server's.
 * @returns {Evening | undefined} Nothing for levels that were typed, or suggested on another device.
 */
export function eveningOf(settings, presets) {
  const wanted = fingerprint(settings);
  const preset = presets.find((each) => fingerprint(each.settings) === wanted);
  const minutes = preset && PRESET_MINUTES[preset.name];
  if (minutes) return { ...USUAL_EVENING, minutes };
  return remembered().find(([known]) => known === wanted)?.[1];
}
