/** The poker games that the server deals, with their names, seats and rules. */
import { request } from "../../net/api.js";
import { say } from "../../ui/message.js";
import { seldomDrawn } from "../../ui/on-demand.js";
import { list } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { nameIn } from "./varieties.js";

/** @typedef {{variant: string, limit?: string | null}} PokerGame No limit named is its usual one. */

/**
 * What a level's `big_blind` is: in stud the small bet, and in short deck the ante.
 * @typedef {"blinds" | "small_bet" | "ante"} Staking
 */

/** A variety is one of these two, a variant, or the id of a named rotation. */
export const DEALERS_CHOICE = "dealers_choice";
export const OWN_ROTATION = "own_rotation";

export class Catalogue {
  /** @param {Api["Variants"]} served */
  constructor({ variants, limits, rotations }) {
    this.variants = variants;
    this.limits = limits;
    this.rotations = rotations;
  }

  /** @param {PokerGame} game */
  variantOf({ variant }) {
    return /** @type {Api["VariantView"]} */ (
      this.variants.find((each) => each.variant === variant)
    );
  }

  /** @param {PokerGame} game */
  limitOf(game) {
    const limit = game.limit ?? this.variantOf(game).usual_limit;
    return /** @type {Api["LimitView"]} */ (this.limits.find((each) => each.limit === limit));
  }

  /** "Omaha". @param {PokerGame} game */
  name(game) {
    return nameIn(this.variantOf(game).message);
  }

  /** "Omaha, pot limit". @param {PokerGame} game */
  title(game) {
    return t("{variant}, {limit}", {
      variant: this.name(game),
      limit: say(this.limitOf(game).message),
    });
  }

  /** Their names, with the limits of any that comes twice. @param {PokerGame[]} games */
  listed(games) {
    const told = games.map((game) => {
      const recurs = games.some((other) => other !== game && other.variant === game.variant);
      return recurs ? `${this.name(game)} (${say(this.limitOf(game).message)})` : this.name(game);
    });
    return list(told);
  }

  /** @param {PokerGame} game */
  fiveLines(game) {
    return [...this.variantOf(game).rules, this.limitOf(game).rule].map((line) => say(line));
  }

  get varieties() {
    const named = [
      ...this.variants.map(({ variant }) => variant),
      ...this.rotations.map(({ id }) => id),
    ];
    return [...named, DEALERS_CHOICE, OWN_ROTATION];
  }

  /** @param {string} variety */
  namedRotation(variety) {
    return this.rotations.find(({ id }) => id === variety);
  }

  /** "Omaha", "HORSE" or "Dealer’s choice". @param {string} variety */
  varietyName(variety) {
    if (variety === DEALERS_CHOICE) return t("Dealer’s choice");
    if (variety === OWN_ROTATION) return t("Your own rotation");
    const named = this.namedRotation(variety);
    return named ? say(named.message) : this.name({ variant: variety });
  }

  /** The variety's name, and whatever sets these games apart from its usual form. @param {Json} settings */
  fullName(settings) {
    const { variant, limit, rotation, dealers_choice } = settings;
    const name = this.varietyName(this.varietyOf(settings));
    if (rotation) return dealers_choice ? t("Dealer’s choice, your list") : name;
    const usual = dealers_choice ? null : this.variantOf({ variant }).usual_limit;
    if (!limit || limit === usual) return name;
    return t("{variant}, {limit}", {
      variant: name,
      limit: say(this.limitOf({ variant, limit }).message),
    });
  }

  /** @param {Json} settings @returns {string} */
  varietyOf({ variant = "holdem", rotation, dealers_choice }) {
    if (dealers_choice) return DEALERS_CHOICE;
    if (!rotation?.length) return variant;
    const key = (/** @type {PokerGame[]} */ games) =>
      games.map((game) => [game.variant, this.limitOf(game).limit]).join();
    return this.rotations.find((each) => key(each.rotation) === key(rotation))?.id ?? OWN_ROTATION;
  }

  /** In the order of play, or to choose from. @param {Json} settings @returns {PokerGame[]} */
  gamesOf({ variant = "holdem", limit, rotation, dealers_choice, real_cards }) {
    if (rotation?.length) return rotation;
    if (!dealers_choice) return [{ variant, limit }];
    const possible = this.variants.filter((each) => each.real_cards || !real_cards);
    return possible.map((each) => ({ variant: each.variant, limit }));
  }

  /** Games that differ in it are told by their blinds. @param {PokerGame[]} games @returns {Staking} */
  stakingOf(games) {
    const variants = games.map((game) => this.variantOf(game));
    if (variants.every(({ family }) => family === "stud")) return "small_bet";
    return variants.every(({ opening }) => opening === "button_blind") ? "ante" : "blinds";
  }
}

/** It is the same for every game, so it is read once. @type {{catalogue?: Catalogue}} */
const kept = {};

/** @param {Visit} [visit] */
export async function loadCatalogue(visit) {
  return (kept.catalogue ??= new Catalogue(await request("/holdem/variants", { visit })));
}

const onceLoaded = seldomDrawn(loadCatalogue);

/** The same, to call while drawing. It is null until it has arrived. @param {Visit} visit */
export const catalogueFor = (visit) => kept.catalogue ?? onceLoaded(visit);
