/** A game's settings in a few words, for the lobby. */
import { h } from "../../ui/dom.js";
import { say } from "../../ui/message.js";
import { number, plural } from "../../ui/text.js";
import { money } from "./amounts.js";
import { catalogueFor, OWN_ROTATION } from "./catalogue.js";
import { levelInWords } from "./staking.js";

/** @import { Catalogue, Staking } from "./catalogue.js" */

/** @param {HoldemSession} session */
export function summary({ view, visit }) {
  const { settings, state } = view;
  const played =
    settings.variant === "holdem" && !state.game.mix
      ? holdem(state)
      : games(settings, catalogueFor(visit));
  if (!played) return "";
  const { title, staking, variants } = played;
  const terms = [
    ...(settings.format === "cash" ? cashGame : tournament)(view, staking),
    ...extras(settings, variants),
    !state.has_money && settings.buy_in + settings.bounty > 0 && "no money, since a bot is playing",
    settings.turn_seconds && `${plural(settings.turn_seconds, "second")} a move`,
    settings.real_cards && "real cards",
  ];
  return [h("p", h("b", title)), terms.filter(Boolean).join(" · ")];
}

/** @typedef {{title: string, staking: Staking, variants: {variant: string, family: string}[]}} Played */

/** The view says enough, which saves most lobbies a request. @param {PokerState} state @returns {Played} */
const holdem = ({ game }) => ({ title: say(game.message), staking: "blinds", variants: [game] });

/** @param {HoldemView["settings"]} settings @param {Catalogue | null} catalogue @returns {Played | null} */
function games(settings, catalogue) {
  if (!catalogue) return null;
  const [variety, all] = [catalogue.varietyOf(settings), catalogue.gamesOf(settings)];
  const listed = `${variety === OWN_ROTATION ? "In turn" : variety}: ${catalogue.listed(all)}`;
  const unlisted = settings.dealers_choice ? variety : catalogue.title(all[0]);
  return {
    title: settings.rotation?.length ? listed : unlisted,
    staking: catalogue.stakingOf(all),
    variants: all.map((game) => catalogue.variantOf(game)),
  };
}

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
 * @param {HoldemView["settings"]} settings @param {Staking} staking
 * @param {(count: number) => string} amount
 */
function openingStakes({ levels: [first], big_blind_ante }, staking, amount) {
  if (staking !== "blinds") return levelInWords(staking, first, amount);
  const ante = `, ${big_blind_ante ? "big-blind ante" : "ante"} ${amount(first.ante)}`;
  return `blinds ${amount(first.small_blind)}/${amount(first.big_blind)}${first.ante ? ante : ""}`;
}

/** @param {HoldemView} view @param {Staking} staking */
function tournament({ settings, state }, staking) {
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
    openingStakes(settings, staking, number),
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

/** @param {HoldemView} view @param {Staking} staking */
function cashGame({ settings, state }, staking) {
  const { show_money, starting_stack } = settings;
  const amount = show_money ? money : number;
  const range = state.entry && `${amount(state.entry.min)} to ${amount(state.entry.max)}`;
  return [
    "Cash game",
    !show_money && `${number(starting_stack)} chips`,
    openingStakes(settings, staking, amount),
    (state.ledger || show_money) && `buy-in ${money(settings.buy_in)}`,
    range && `sit down with ${range}${show_money ? "" : " chips"}`,
    settings.straddle && staking === "blinds" && "straddles allowed",
    settings.return_with_stack && "come back with at least what you left with",
  ];
}
