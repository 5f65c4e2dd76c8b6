/** A draft's levels. Whatever names a level by its number has to follow it when they change. */
import { Refusal } from "../../../net/api.js";
import { t } from "../../../ui/words.js";
import { wholeNumber } from "../amounts.js";
import { readDecimal, readWhole } from "../typing.js";

/** @import { Staking } from "../catalogue.js" */

/** A window for late entry or rebuys that never closes, however many levels there come to be. */
export const THROUGHOUT = Infinity;
const WINDOWS = ["late_entry_levels", "rebuy_levels"];

/** @param {Json} level */
export function draftLevel({ small_blind, big_blind, ante, seconds = 900, break_seconds }) {
  const minutes = (/** @type {number} */ time) => String(Number((time / 60).toFixed(2)));
  return {
    small: String(small_blind),
    big: String(big_blind),
    ante: ante ? String(ante) : "",
    minutes: minutes(seconds),
    rest: break_seconds ? minutes(break_seconds) : "",
  };
}

/** A night with real chips has no games to choose. @param {Json} draft @returns {Staking} */
export const stakingOf = (draft) => draft.games?.staking ?? "blinds";

/**
 * For a game that uses `big_blind` alone. The others are out of sight, so they are never refused,
 * and are kept for a change of game if they still make sense.
 * @param {number} big_blind @param {number | null} small @param {number | null} ante
 */
export function withSpareBlinds(big_blind, small, ante) {
  const suits = small && small <= big_blind && 3 * small >= big_blind;
  return { small_blind: suits ? small : Math.ceil(big_blind / 2), big_blind, ante: ante ?? 0 };
}

/**
 * The names of a level's fields. That of `big` goes by the staking.
 * @param {number} level @returns {Record<string, string>}
 */
export const levelLabels = (level) => ({
  small: t("Level {level}, small blind", { level }),
  blinds: t("Level {level}, big blind", { level }),
  small_bet: t("Level {level}, small bet", { level }),
  ante: t("Level {level}, ante", { level }),
  minutes: t("Level {level}, minutes", { level }),
  rest: t("Level {level}, break", { level }),
  restInFull: t("Level {level}, minutes of break after it", { level }),
});

/** @param {Json} level @param {Record<string, string>} labels @param {Staking} staking */
function readBlinds({ small, big, ante }, labels, staking) {
  if (staking !== "blinds") {
    const label = labels[staking];
    const stake = readWhole(big, label);
    if (!stake) throw new Refusal(t("{label}: type more than zero.", { label }));
    return withSpareBlinds(stake, wholeNumber(small), wholeNumber(ante));
  }
  return {
    small_blind: readWhole(small, labels.small),
    big_blind: readWhole(big, labels.blinds),
    ante: readWhole(ante.trim() || "0", labels.ante),
  };
}

/** @param {Json} level @param {number} index @param {Staking} staking */
export function readLevel(level, index, staking) {
  const { minutes, rest } = level;
  const labels = levelLabels(index + 1);
  return {
    ...readBlinds(level, labels, staking),
    seconds: Math.round(60 * readDecimal(minutes, labels.minutes)),
    break_seconds: Math.round(60 * readDecimal(rest.trim() || "0", labels.rest)),
  };
}

/** The last level lasts, so a window that reaches it never closes. @param {Json} draft */
export function markEndlessWindows(draft) {
  for (const name of WINDOWS) {
    if (draft[name] >= draft.levels.length) draft[name] = THROUGHOUT;
  }
}

/** @param {Json} draft @param {Json[]} levels */
export function replaceLevels(draft, levels) {
  draft.levels = levels;
  draft.add_on_level = Math.min(draft.add_on_level, levels.length);
  for (const name of WINDOWS) {
    // A window that was meant to close still does, even if there are now fewer levels.
    const latest = Math.max(1, levels.length - 1);
    if (draft[name] !== THROUGHOUT) draft[name] = Math.min(draft[name], latest);
  }
  markEndlessWindows(draft);
}

/** @param {Json} draft */
export function addLevel(draft) {
  const last = draft.levels[draft.levels.length - 1];
  const doubled = (/** @type {string} */ name) => String(2 * (wholeNumber(last[name]) ?? 0) || "");
  const raised = { small: doubled("small"), big: doubled("big"), ante: doubled("ante") };
  draft.levels.push({ ...raised, minutes: last.minutes, rest: "" });
}

/**
 * The level before inherits the removed one's break and add-on, and any window that it closed.
 * @param {Json} draft @param {number} index
 */
export function removeLevel(draft, index) {
  const removed = draft.levels[index];
  const levels = draft.levels.filter((/** @type {Json} */ level) => level !== removed);
  const heir = Math.max(0, index - 1);
  if (!levels[heir].rest.trim()) levels[heir] = { ...levels[heir], rest: removed.rest };
  for (const name of [...WINDOWS, "add_on_level"]) {
    if (draft[name] > index) draft[name] = Math.max(1, draft[name] - 1);
  }
  replaceLevels(draft, levels);
}

/** A copy of the draft, less the rows whose blinds have been rubbed out. @param {Json} draft */
export function withoutBlankLevels(draft) {
  const copy = { ...draft };
  for (let index = draft.levels.length - 1; index >= 0 && copy.levels.length > 1; index--) {
    const { small, big } = draft.levels[index];
    const shown = stakingOf(draft) === "blinds" ? small + big : big;
    if (!shown.trim()) removeLevel(copy, index);
  }
  return copy;
}

/** @param {Json} level */
export const hasAnte = ({ ante }) => /[^\s0.,]/.test(ante);

/**
 * The big-blind ante's switch. Antes left behind when it goes off would be paid by every player.
 * @param {Json} draft @param {boolean} on
 */
export function switchAnte(draft, on) {
  draft.big_blind_ante = on;
  for (const levels of [draft.levels, [draft.inChips], [draft.inMoney]]) {
    if (on && levels.some(hasAnte)) continue;
    for (const level of levels) level.ante = on ? level.big : "";
  }
}
