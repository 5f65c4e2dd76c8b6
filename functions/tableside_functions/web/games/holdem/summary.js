/** A game's settings in a few words, for the lobby. */
import { h } from "../../ui/dom.js";
import { say } from "../../ui/message.js";
import { seldomDrawn } from "../../ui/on-demand.js";
import { number } from "../../ui/text.js";
import { t, tn } from "../../ui/words.js";
import { blinds, money } from "./amounts.js";

const DAY_MINUTES = 24 * 60;

/**
 * @typedef {object} Played
 * @property {string} title
 * @property {{variant: string, family: string}[]} variants
 * @property {(write: (count: number) => string) => string} [ownStakes] Of games that have no blinds.
 */

const otherGames = seldomDrawn(() => import("./summary-games.js"));

/** @param {HoldemSession} session */
export function summary(session) {
  const { view, visit } = session;
  const { settings, state } = view;
  const played =
    settings.variant === "holdem" && !state.game.mix
      ? holdem(state)
      : otherGames(visit)?.gamesPlayed(session);
  if (!played) return "";
  const { title, variants } = played;
  const terms = [
    ...(settings.format === "cash" ? cashGame : tournament)(view, played),
    ...extras(settings, variants),
    !state.has_money &&
      settings.buy_in + settings.bounty > 0 &&
      t("no money, since a bot is playing"),
    !session.view.over_days &&
      settings.turn_seconds &&
      tn("{count} second a move", "{count} seconds a move", settings.turn_seconds),
    settings.real_cards && t("real cards"),
  ];
  return [h("p", h("b", title)), terms.filter(Boolean).join(" · "), untrainedBots(view)];
}

/** They are not offered for another game, but the host can change it afterwards. @param {HoldemView} view */
function untrainedBots({ players, state: { game } }) {
  return (
    players.some(({ bot }) => bot === "master") &&
    (game.mix || game.variant !== "holdem" || game.limit !== "no_limit") &&
    h("p", t("Hard bots play as Medium, except in no-limit Hold’em."))
  );
}

/** The view says enough, which saves most lobbies a request. @param {PokerState} state @returns {Played} */
const holdem = ({ game }) => ({ title: say(game.message), variants: [game] });

/** Those that the games have a use for. @param {HoldemView["settings"]} settings @param {Played["variants"]} variants */
function extras(settings, variants) {
  const { bomb_pot_every: every, bomb_pot_boards, seven_deuce_bounty, show_money } = settings;
  if (!variants.some(({ family }) => family === "board")) return [];
  return [
    settings.run_it_twice && t("run it twice"),
    every &&
      (bomb_pot_boards > 1
        ? tn(
            "a bomb pot on two boards every {count} hand",
            "a bomb pot on two boards every {count} hands",
            every,
          )
        : tn("a bomb pot every {count} hand", "a bomb pot every {count} hands", every)),
    seven_deuce_bounty > 0 &&
      variants.some(({ variant }) => variant === "holdem") &&
      t("7-2 bounty {amount}", { amount: (show_money ? money : number)(seven_deuce_bounty) }),
    settings.rabbit_hunt && t("rabbit hunt"),
  ];
}

/**
 * @param {HoldemView["settings"]} settings @param {Played} played
 * @param {(count: number) => string} amount
 */
function openingStakes({ levels: [first], big_blind_ante }, played, amount) {
  if (played.ownStakes) return played.ownStakes(amount);
  const values = { blinds: blinds(first, amount), ante: amount(first.ante) };
  if (!first.ante) return t("blinds {blinds}", values);
  return big_blind_ante
    ? t("blinds {blinds}, big-blind ante {ante}", values)
    : t("blinds {blinds}, ante {ante}", values);
}

/** @param {HoldemView} view @param {Played} played */
function tournament({ settings, state }, played) {
  const { levels, starting_stack, late_entry_levels, rebuy_levels, max_rebuys } = settings;
  // The last level lasts, so a window that reaches it never closes.
  const closes = (/** @type {number} */ level) => level < levels.length;
  const minutes = levels.map(({ seconds }) => Number((seconds / 60).toFixed(1)));
  const [shortest, longest] = [Math.min(...minutes), Math.max(...minutes)];
  const chips = settings.add_on_chips ?? starting_stack;
  const addOnPrice = state.has_money && (settings.add_on_price ?? settings.buy_in);
  return [
    settings.table_size
      ? t("Tournament at tables of {seats}", { seats: settings.table_size })
      : t("Tournament"),
    tn("{count} chip", "{count} chips", starting_stack),
    openingStakes(settings, played, number),
    shortest < longest
      ? tn(
          "{shortest} to {count} minute a level",
          "{shortest} to {count} minutes a level",
          longest,
          { shortest },
        )
      : longest % DAY_MINUTES === 0
        ? tn("{count} day a level", "{count} days a level", longest / DAY_MINUTES)
        : tn("{count} minute a level", "{count} minutes a level", longest),
    state.has_money && t("buy-in {amount}", { amount: money(settings.buy_in) }),
    state.has_money &&
      settings.bounty > 0 &&
      t("bounty {amount}", { amount: money(settings.bounty) }),
    late_entry_levels > 0 &&
      (closes(late_entry_levels)
        ? t("late entry to the end of level {level}", { level: late_entry_levels })
        : t("late entry throughout")),
    rebuy_levels > 0 &&
      max_rebuys !== 0 &&
      rebuys(max_rebuys, closes(rebuy_levels) ? rebuy_levels : null),
    settings.add_on_level > 0 &&
      (addOnPrice
        ? tn(
            "add-on of {count} chip for {price} in level {level}",
            "add-on of {count} chips for {price} in level {level}",
            chips,
            { price: money(addOnPrice), level: settings.add_on_level },
          )
        : tn(
            "add-on of {count} chip in level {level}",
            "add-on of {count} chips in level {level}",
            chips,
            { level: settings.add_on_level },
          )),
  ];
}

/** Null is no limit. @param {number | null} most @param {number | null} level */
function rebuys(most, level) {
  if (most === null)
    return level ? t("rebuys to the end of level {level}", { level }) : t("rebuys throughout");
  return level
    ? tn(
        "{count} rebuy each to the end of level {level}",
        "{count} rebuys each to the end of level {level}",
        most,
        { level },
      )
    : tn("{count} rebuy each throughout", "{count} rebuys each throughout", most);
}

/** @param {HoldemView} view @param {Played} played */
function cashGame({ settings, state }, played) {
  const { show_money, starting_stack } = settings;
  const amount = show_money ? money : number;
  const range = state.entry && { least: amount(state.entry.min), most: amount(state.entry.max) };
  return [
    t("Cash game"),
    !show_money && tn("{count} chip", "{count} chips", starting_stack),
    openingStakes(settings, played, amount),
    (state.ledger || show_money) && t("buy-in {amount}", { amount: money(settings.buy_in) }),
    range &&
      (show_money
        ? t("sit down with {least} to {most}", range)
        : t("sit down with {least} to {most} chips", range)),
    settings.straddle && !played.ownStakes && t("straddles allowed"),
    settings.return_with_stack && t("come back with at least what you left with"),
  ];
}
