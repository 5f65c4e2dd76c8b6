/** Settings while they are being edited: everything as typed, and times in minutes. */
import { Refusal } from "../../../net/api.js";
import { t } from "../../../ui/words.js";
import { cashDraft, stakesInChips, stakesInMoney } from "./draft-cash.js";
import {
  draftLevel,
  markEndlessWindows,
  readLevel,
  stakingOf,
  withoutBlankLevels,
} from "./draft-levels.js";
import { DAY, isOverDays } from "../../../ui/turn-lengths.js";
import { readPercentages, readWhole } from "../typing.js";
import { IN_MONEY } from "../units.js";

// The defaults. A game's settings that are left out stay as they were, so all are always sent.
const ANY_FORMAT = {
  format: "tournament",
  turn_seconds: null,
  time_bank_seconds: 0,
  next_hand_delay_seconds: 6,
  wait_between_hands: false,
  big_blind_ante: false,
  real_cards: false,
};
const TOURNAMENT_ONLY = {
  table_size: null,
  arrival_seconds: 0,
  bounty: 0,
  prize_rounding: 0,
  payouts: null,
  late_entry_levels: 0,
  rebuy_levels: 0,
  rebuy_seconds: 30,
  max_rebuys: null,
  add_on_level: 0,
  add_on_chips: null,
  add_on_price: null,
};
const CASH_ONLY = {
  min_buy_in_chips: null,
  max_buy_in_chips: null,
  straddle: false,
  return_with_stack: false,
  show_money: false,
};

/** Money in settings is either cents, or text as it was typed. @param {number | string | null} [amount] */
const asTyped = (amount) =>
  typeof amount === "number" ? IN_MONEY.asTyped(amount) : (amount ?? "");

/** @param {Json} settings @returns {Json} */
export function toDraft(settings) {
  const draft = {
    ...ANY_FORMAT,
    ...TOURNAMENT_ONLY,
    ...CASH_ONLY,
    ...settings,
    ...cashDraft(settings),
    starting_stack: String(settings.starting_stack),
    buy_in: asTyped(settings.buy_in || null),
    bounty: asTyped(settings.bounty || null),
    prize_rounding: asTyped(settings.prize_rounding || null),
    add_on_chips: String(settings.add_on_chips ?? ""),
    add_on_price: asTyped(settings.add_on_price),
    payouts: settings.payouts?.join(" / ") ?? "",
    levels: settings.levels.map(draftLevel),
    long_level_seconds: settings.levels[0].seconds >= DAY ? settings.levels[0].seconds : 7 * DAY,
  };
  markEndlessWindows(draft);
  if (draft.big_blind_ante && !draft.show_money) draft.inMoney.ante = draft.inMoney.big;
  return draft;
}

/** @param {Json} source @param {string[]} names @returns {Json} */
export const pick = (source, names) =>
  Object.fromEntries(Object.entries(source).filter(([name]) => names.includes(name)));

/** @param {Json} draft @returns {Json} */
export function toSettings(draft) {
  const own = draft.format === "cash" ? cashGame(draft) : tournament(withoutBlankLevels(draft));
  if (draft.big_blind_ante && !own.levels.some((/** @type {Json} */ level) => level.ante)) {
    if (stakingOf(draft) === "blinds") {
      throw new Refusal(t("Type the ante that the big blind pays, or turn that switch off."));
    }
    own.big_blind_ante = false;
  }
  if (isOverDays(draft)) own.time_bank_seconds = 0;
  return { ...TOURNAMENT_ONLY, ...CASH_ONLY, ...pick(draft, Object.keys(ANY_FORMAT)), ...own };
}

/** @param {Json} draft @returns {Json} */
function cashGame(draft) {
  return {
    ...pick(draft, ["straddle", "return_with_stack", "show_money"]),
    ...(draft.show_money ? stakesInMoney(draft) : stakesInChips(draft)),
  };
}

/** Money stays as text, for the server to read. @param {Json} draft @returns {Json} */
function tournament(draft) {
  const { levels, payouts, add_on_chips } = draft;
  // Levels of some minutes would all pass during the first turn.
  const overDays = { seconds: draft.long_level_seconds, break_seconds: 0 };
  return {
    ...pick(draft, ["table_size", "rebuy_seconds", "max_rebuys", "add_on_level"]),
    arrival_seconds: draft.table_size ? draft.arrival_seconds : 0,
    starting_stack: readWhole(draft.starting_stack, t("Starting stack")),
    buy_in: draft.buy_in.trim() || 0,
    bounty: draft.bounty.trim() || 0,
    prize_rounding: draft.prize_rounding.trim() || 0,
    levels: levels.map((/** @type {Json} */ level, /** @type {number} */ at) => ({
      ...readLevel(level, at, stakingOf(draft)),
      ...(isOverDays(draft) && overDays),
    })),
    late_entry_levels: Math.min(draft.late_entry_levels, levels.length),
    rebuy_levels: Math.min(draft.rebuy_levels, levels.length),
    payouts: payouts.trim() ? readPercentages(payouts) : null,
    ...(draft.add_on_level > 0 && {
      add_on_chips: add_on_chips.trim() ? readWhole(add_on_chips, t("Add-on chips")) : null,
      add_on_price: draft.add_on_price.trim() || null,
    }),
  };
}
