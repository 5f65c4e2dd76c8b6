/** A game's settings in a few words, for the lobby. */
import { h } from "../../ui/dom.js";
import { say } from "../../ui/message.js";
import { seldomDrawn } from "../../ui/on-demand.js";
import { number, plural } from "../../ui/text.js";
import { money } from "./amounts.js";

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
    !state.has_money && settings.buy_in + settings.bounty > 0 && "no money, since a bot is playing",
    settings.turn_seconds && `${plural(settings.turn_seconds, "second")} a move`,
    settings.real_cards && "real cards",
  ];
  return [h("p", h("b", title)), terms.filter(Boolean).join(" · ")];
}

/** The view says enough, which saves most lobbies a request. @param {PokerState} state @returns {Played} */
const holdem = ({ game }) => ({ title: say(game.message), variants: [game] });

/** Those that the games have a use for. @param {HoldemView["settings"]} settings @param {Played["variants"]} variants */
function extras(settings, variants) {
  const { bomb_pot_every: every, bomb_pot_boards, seven_deuce_bounty, show_money } = settings;
  if (!variants.some(({ family }) => family === "board")) return [];
  return [
    settings.run_it_twice && "run it twice",
    every && `a bomb pot${bomb_pot_boards > 1 ? " on two boards" : ""} every ${every} hands`,
    seven_deuce_bounty > 0 &&
      variants.some(({ variant }) => variant === "holdem") &&
      `7-2 bounty ${(show_money ? money : number)(seven_deuce_bounty)}`,
    settings.rabbit_hunt && "rabbit hunt",
  ];
}

/**
 * @param {HoldemView["settings"]} settings @param {Played} played
 * @param {(count: number) => string} amount
 */
function openingStakes({ levels: [first], big_blind_ante }, played, amount) {
  if (played.ownStakes) return played.ownStakes(amount);
  const ante = `, ${big_blind_ante ? "big-blind ante" : "ante"} ${amount(first.ante)}`;
  return `blinds ${amount(first.small_blind)}/${amount(first.big_blind)}${first.ante ? ante : ""}`;
}

/** @param {HoldemView} view @param {Played} played */
function tournament({ settings, state }, played) {
  const { levels, starting_stack, late_entry_levels, rebuy_levels, max_rebuys } = settings;
  // The last level lasts, so a window that reaches it never closes.
  const until = (/** @type {number} */ level) =>
    level < levels.length ? `to the end of level ${level}` : "throughout";
  const minutes = levels.map(({ seconds }) => Number((seconds / 60).toFixed(1)));
  const [shortest, longest] = [Math.min(...minutes), Math.max(...minutes)];
  const rebuys = max_rebuys === null ? "rebuys" : `${plural(max_rebuys, "rebuy")} each`;
  const addOnPrice = state.has_money && (settings.add_on_price ?? settings.buy_in);
  return [
    settings.table_size ? `Tournament at tables of ${settings.table_size}` : "Tournament",
    `${number(starting_stack)} chips`,
    openingStakes(settings, played, number),
    `${shortest < longest ? `${shortest} to ` : ""}${plural(longest, "minute")} a level`,
    state.has_money && `buy-in ${money(settings.buy_in)}`,
    state.has_money && settings.bounty > 0 && `bounty ${money(settings.bounty)}`,
    late_entry_levels > 0 && `late entry ${until(late_entry_levels)}`,
    rebuy_levels > 0 && max_rebuys !== 0 && `${rebuys} ${until(rebuy_levels)}`,
    settings.add_on_level > 0 &&
      `add-on of ${number(settings.add_on_chips ?? starting_stack)} chips` +
        `${addOnPrice ? ` for ${money(addOnPrice)}` : ""} in level ${settings.add_on_level}`,
  ];
}

/** @param {HoldemView} view @param {Played} played */
function cashGame({ settings, state }, played) {
  const { show_money, starting_stack } = settings;
  const amount = show_money ? money : number;
  const range = state.entry && `${amount(state.entry.min)} to ${amount(state.entry.max)}`;
  return [
    "Cash game",
    !show_money && `${number(starting_stack)} chips`,
    openingStakes(settings, played, amount),
    (state.ledger || show_money) && `buy-in ${money(settings.buy_in)}`,
    range && `sit down with ${range}${show_money ? "" : " chips"}`,
    settings.straddle && !played.ownStakes && "straddles allowed",
    settings.return_with_stack && "come back with at least what you left with",
  ];
}
