/** The blind clock, the prizes, and why no hand is being dealt. */
import { h } from "../../ui/dom.js";
import { clockTime, countdown, isLongWait, longWaits, list, ordinal } from "../../ui/text.js";
import { rich, t, tc, tn } from "../../ui/words.js";
import { blinds, money } from "./amounts.js";
import { IN_CHIPS, unitsOf } from "./units.js";

const PRIZES_IN_STRIP = 4;

/** The ways to divide the prizes. @type {Record<string, string>} */
export const METHODS = { icm: t("By ICM"), chips: t("By chips"), refund: t("Refund") };

/** @param {Api["BlindsView"]} level @param {Units} [units] */
export const stakes = (level, { brief } = IN_CHIPS) =>
  level.ante
    ? t("{blinds}, ante {ante}", { blinds: blinds(level, brief), ante: brief(level.ante) })
    : blinds(level, brief);

/**
 * Counts down to `endsMs`, or shows the frozen `leftMs` during a pause.
 * @param {HoldemSession} session @param {number | null} endsMs @param {number | null} leftMs
 */
export function timeLeft(session, endsMs, leftMs) {
  if (endsMs !== null) return countdown(session, endsMs);
  if (leftMs && isLongWait(session, leftMs)) return longWaits(session.visit)?.slowCountdown(leftMs);
  return leftMs !== null && h("span.countdown", clockTime(leftMs));
}

/** @param {string} kind @param {Child} label @param {Child} value */
export const fact = (kind, label, value) =>
  h("div", { class: kind }, h("dt", label), h("dd", value));

/**
 * @param {HoldemSession} session @param {Playback} playback @param {boolean} withPrizes
 * @param {StripStakes} [own] Of a game that does not play the blinds as they are written.
 */
export function levelStrip(session, playback, withPrizes, own) {
  const state = playback.clockState;
  const { brief } = unitsOf(session.view);
  const left = timeLeft(session, state.level_ends_ms, state.level_left_ms);
  const { hand, level, next_level } = own ?? {
    hand: state,
    level: state.level_blinds,
    next_level: state.next_blinds,
  };
  const playing = state.street ? hand : level;
  const risen = stakes(playing) !== stakes(level);
  const next = risen ? level : next_level;
  const when = risen
    ? t("Next hand")
    : state.break_next_seconds
      ? t("After a break")
      : tc("level of blinds", "Next");
  /** @param {string} kind @param {string} label @param {Api["BlindsView"]} forced */
  const blindsFact = (kind, label, forced) =>
    own?.fact(kind, label, forced) ??
    fact(
      kind,
      [label, forced.ante > 0 && ` · ${t("ante {amount}", { amount: brief(forced.ante) })}`],
      blinds(forced, brief),
    );
  return h(
    "dl.level-strip",
    blindsFact("blinds", t("Blinds"), playing),
    state.format === "cash"
      ? fact("next", tc("one deal", "Hand"), state.hand_number)
      : fact(
          "clock",
          state.on_break
            ? tc("pause in a tournament", "Break")
            : t("Level {level}", { level: state.level }),
          left || tc("level of blinds", "Last"),
        ),
    next && blindsFact("next", when, next),
    withPrizes &&
      !!state.prize_pool &&
      fact(
        "prizes",
        rich(t("Prize pool {amount}"), { amount: h("b", money(state.prize_pool)) }),
        payouts(state)?.slice(0, PRIZES_IN_STRIP),
      ),
  );
}

/** @param {PokerState} state */
export function payouts(state) {
  return state.payouts?.map(({ place, amount }) =>
    h("span.payout", h("small", ordinal(place)), ` ${money(amount)} `),
  );
}

/** Why no hand is being dealt, or null. @param {HoldemSession} session @returns {Child} */
export function holdUp(session) {
  const { state } = session.view;
  /** @param {string[]} ids */
  const names = (ids) =>
    ids.length > 2
      ? tn("{count} player", "{count} players", ids.length)
      : list(ids.map((id) => session.shortName(id)));
  switch (state.waiting_for) {
    case "players":
      return state.table
        ? t("Waiting for players from another table")
        : t("Waiting for another player");
    case "tables":
      return t("Balancing the tables");
    case "hand_for_hand":
      return t("Hand for hand: waiting for the other tables");
    case "final_table":
      return t("Waiting for the rest of the final table");
    case "arrivals":
      return t("Waiting for {names} to arrive", { names: names(state.seating?.arriving ?? []) });
    case "confirmation":
      return t("Seats change once the last award is final");
    case "award":
      return t("The host says who won");
    case "break":
      return [
        tc("pause in a tournament", "Break"),
        " · ",
        timeLeft(session, state.level_ends_ms, state.level_left_ms),
      ];
    case "ready":
      return session.legal("next_hand")
        ? t("The next hand waits for you")
        : t("Waiting for a player to ask for the next hand");
    case "rebuy":
      return t("Waiting for a rebuy");
    case "deal": {
      if (!state.deal) return null;
      const { shares, accepted } = state.deal;
      const undecided = Object.keys(shares).filter((id) => !accepted.includes(id));
      return t("A deal is on offer. Waiting for {names}", { names: names(undecided) });
    }
    default:
      return null;
  }
}
