/** A cash game's stakes and buy-ins, which are typed either in chips or in money. */
import { Refusal } from "../../../net/api.js";
import { money, wholeNumber } from "../amounts.js";
import { stakingOf, withSpareBlinds } from "./draft-levels.js";
import { STAKING } from "../staking.js";
import { readWhole } from "../typing.js";
import { IN_CHIPS, IN_MONEY } from "../units.js";

const USUAL_STAKES_CENTS = { small_blind: 25, big_blind: 50 };
const USUAL_BUY_IN_BIG_BLINDS = 100;

/** Each way of typing has its own fields, so trying the other loses nothing. @param {Json} settings */
export function cashDraft({ show_money, levels, min_buy_in_chips, max_buy_in_chips }) {
  const chosen = { ...levels[0], least: min_buy_in_chips, most: max_buy_in_chips };
  /** @param {Json} amounts @param {(amount: number) => string} write */
  const fields = ({ small_blind, big_blind, ante, least, most }, write) =>
    Object.fromEntries(
      Object.entries({ small: small_blind, big: big_blind, ante, least, most }).map(
        ([name, amount]) => [name, amount ? write(amount) : ""],
      ),
    );
  return {
    inChips: fields(chosen, String),
    inMoney: fields(show_money ? chosen : USUAL_STAKES_CENTS, IN_MONEY.asTyped),
  };
}

/** @param {string} typed @param {string} label */
export function readCents(typed, label) {
  const cents = IN_MONEY.parse(typed);
  if (cents === null) throw new Refusal(`${label}: type an amount such as 0.50, 20 or 1000.`);
  return cents;
}

/** @param {string} typed @param {string} label */
export function readChips(typed, label) {
  if (wholeNumber(typed) === null && /^\D*\d*[.,]\d\d?\s*$/.test(typed)) {
    throw new Refusal(`${label}: chips are whole. For stakes like 0.25/0.50, choose “In money”.`);
  }
  return readWhole(typed, label);
}

/** @param {Json} draft */
function readStakes(draft) {
  const { small, big, ante, least, most } = draft.show_money ? draft.inMoney : draft.inChips;
  const [read, { parse }] = draft.show_money ? [readCents, IN_MONEY] : [readChips, IN_CHIPS];
  const staking = stakingOf(draft);
  /** @param {string} text @param {string} label */
  const positive = (text, label) => {
    const amount = read(text, label);
    if (!amount) throw new Refusal(`${label}: type more than zero.`);
    return amount;
  };
  const level =
    staking === "blinds"
      ? {
          small_blind: positive(small, "Small blind"),
          big_blind: positive(big, "Big blind"),
          ante: ante.trim() ? read(ante, "Ante") : 0,
        }
      : withSpareBlinds(positive(big, STAKING[staking].label), parse(small), parse(ante));
  if (level.small_blind > level.big_blind) {
    throw new Refusal("The small blind cannot be more than the big blind.");
  }
  return {
    levels: [level],
    min_buy_in_chips: least.trim() ? positive(least, "Smallest buy-in") : null,
    max_buy_in_chips: most.trim() ? positive(most, "Largest buy-in") : null,
  };
}

/** @param {Json} draft */
export function stakesInChips(draft) {
  return {
    ...readStakes(draft),
    starting_stack: readWhole(draft.starting_stack, "Starting stack"),
    buy_in: draft.buy_in.trim() || 0,
  };
}

/** A chip is a cent. The server's refusals speak of chips, so these come first. @param {Json} draft */
export function stakesInMoney(draft) {
  const stakes = readStakes(draft);
  const { levels, min_buy_in_chips: least, max_buy_in_chips: most } = stakes;
  const [{ big_blind }] = levels;
  const buyIn = draft.buy_in.trim()
    ? readCents(draft.buy_in, "Buy-in")
    : USUAL_BUY_IN_BIG_BLINDS * big_blind;
  const usual = `the usual buy-in, ${money(buyIn)}`;
  if (big_blind >= buyIn) {
    const stake = STAKING[stakingOf(draft)].label.toLowerCase();
    throw new Refusal(`The ${stake}, ${money(big_blind)}, must be less than ${usual}.`);
  }
  if (least && least > buyIn) throw new Refusal(`Smallest buy-in: type at most ${usual}.`);
  if (most && most < buyIn) throw new Refusal(`Largest buy-in: type at least ${usual}.`);
  return { ...stakes, starting_stack: buyIn, buy_in: buyIn };
}
