/** The poker games that the server deals, with their names, seats and rules. */
import { request } from "../../net/api.js";
import { say } from "../../ui/message.js";

/** @typedef {{variant: string, limit?: string | null}} PokerGame No limit named is its usual one. */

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
    return say(this.variantOf(game).message);
  }

  /** "Omaha, pot limit". @param {PokerGame} game */
  title(game) {
    return `${this.name(game)}, ${say(this.limitOf(game).message)}`;
  }

  /** @param {PokerGame} game */
  fiveLines(game) {
    return [...this.variantOf(game).rules, this.limitOf(game).rule].map((line) => say(line));
  }
}

/** It is the same for every game, so it is read once. @type {{catalogue?: Catalogue}} */
const kept = {};

/** @param {Visit} [visit] */
export async function loadCatalogue(visit) {
  return (kept.catalogue ??= new Catalogue(await request("/holdem/variants", { visit })));
}
