/** A cash game's stakes and buy-ins, which are typed either in chips or in money. */
import { Refusal } from "../../../net/api.js";
import { t } from "../../../ui/words.js";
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
  if (cents === null)
    throw new Refusal(t("{label}: type an amount such as 0.50, 20 or 1000.", { label }));
  return cents;
}

/** @param {string} typed @param {string} label */
export function readChips(typed, label) {
  if (wholeNumber(typed) === null && /^\D*\d*[.,]\d\d?\s*$/.test(typed)) {
    throw new Refusal(
      t("{label}: chips are whole. For stakes like 0.25/0.50, choose “In money”.", { label }),
    );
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
    if (!amount) throw new Refusal(t("{label}: type more than zero.", { label }));
    return amount;
  };
  const level =
    staking === "blinds"
      ? {
          small_blind: positive(small, t("Small blind")),
          big_blind: positive(big, t("Big blind")),
          ante: ante.trim() ? read(ante, t("Ante")) : 0,
        }
      : withSpareBlinds(positive(big, STAKING[staking].label), parse(small), parse(ante));
  if (level.small_blind > level.big_blind) {
    throw new Refusal(t("The small blind cannot be more than the big blind."));
  }
  return {
    levels: [level],
    min_buy_in_chips: least.trim() ? positive(least, t("Smallest buy-in")) : null,
    max_buy_in_chips: most.trim() ? positive(most, t("Largest buy-in")) : null,
  };
}

/** @param {Json} draft */
export function stakesInChips(draft) {
  return {
    ...readStakes(draft),
    starting_stack: readWhole(draft.starting_stack, t("Starting stack")),
    buy_in: draft.buy_in.trim() || 0,
  };
}

/** A chip is a cent. The server's refusals speak of chips, so these come first. @param {Json} draft */
export function stakesInMoney(draft) {
  const stakes = readStakes(draft);
  const { levels, min_buy_in_chips: least, max_buy_in_chips: most } = stakes;
  const [{ big_blind }] = levels;
  const buyIn = draft.buy_in.trim()
    ? readCents(draft.buy_in, t("Buy-in"))
    : USUAL_BUY_IN_BIG_BLINDS * big_blind;
  const values = { buyIn: money(buyIn), stake: money(big_blind) };
  if (big_blind >= buyIn) {
    const refusals = {
      blinds: t("The big blind, {stake}, must be less than the usual buy-in, {buyIn}.", values),
      small_bet: t("The small bet, {stake}, must be less than the usual buy-in, {buyIn}.", values),
      ante: t("The ante, {stake}, must be less than the usual buy-in, {buyIn}.", values),
    };
    throw new Refusal(refusals[stakingOf(draft)]);
  }
  if (least && least > buyIn)
    throw new Refusal(t("Smallest buy-in: type at most the usual buy-in, {buyIn}.", values));
  if (most && most < buyIn)
    throw new Refusal(t("Largest buy-in: type at least the usual buy-in, {buyIn}.", values));
  return { ...stakes, starting_stack: buyIn, buy_in: buyIn };
}
