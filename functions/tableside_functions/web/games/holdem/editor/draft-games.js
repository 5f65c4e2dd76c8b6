/** The choice of games while it is being edited. A list that is set aside is kept. */
import { Refusal } from "../../../net/api.js";
import { list } from "../../../ui/text.js";
import { t, tn } from "../../../ui/words.js";
import { DEALERS_CHOICE, OWN_ROTATION } from "../catalogue.js";

/** @import { Catalogue, PokerGame } from "../catalogue.js" */

export class GamesDraft {
  /** One of the catalogue's `varieties`. */
  variety = "";
  variant = "holdem";
  /** @type {string | null} */
  limit = null;
  /** @type {PokerGame[]} The host's own, for a rotation or for the dealer to choose from. */
  list = [];
  choosesFromList = false;

  /**
   * @param {Catalogue} catalogue
   * @param {Json} draft The rest, whose settings this starts from.
   */
  constructor(catalogue, draft) {
    this.catalogue = catalogue;
    this.draft = draft;
    this.startFrom(draft);
  }

  /** @param {Json} settings */
  startFrom({ variant = "holdem", limit = null, rotation, dealers_choice }) {
    Object.assign(this, { variant, limit });
    this.variety = this.catalogue.varietyOf({ variant, rotation, dealers_choice });
    this.choosesFromList = Boolean(dealers_choice && rotation?.length);
    if (this.hasList) this.list = rotation.map((/** @type {PokerGame} */ game) => ({ ...game }));
  }

  /** A list that is still empty starts from what was chosen before. @param {string} variety */
  choose(variety) {
    if (variety === OWN_ROTATION && !this.list.length && this.variety !== DEALERS_CHOICE) {
      this.copyToList();
    }
    this.variety = variety;
    this.variant = this.catalogue.variantOf({ variant: variety })?.variant ?? "holdem";
    this.limit = null;
  }

  copyToList() {
    this.list = this.games.map((game) => ({ ...game }));
  }

  get isDealersChoice() {
    return this.variety === DEALERS_CHOICE;
  }

  get hasList() {
    return this.isDealersChoice ? this.choosesFromList : this.variety === OWN_ROTATION;
  }

  get settings() {
    const { variant, limit, isDealersChoice: dealers_choice } = this;
    const rotation = this.hasList
      ? this.list
      : (this.catalogue.namedRotation(this.variety)?.rotation ?? null);
    return { variant, limit, rotation, dealers_choice };
  }

  get games() {
    return this.catalogue.gamesOf({ ...this.settings, real_cards: this.draft.real_cards });
  }

  get #variants() {
    return this.games.map((game) => this.catalogue.variantOf(game));
  }

  get staking() {
    return this.catalogue.stakingOf(this.games);
  }

  get hasBoard() {
    return this.#variants.some(({ family }) => family === "board");
  }

  get hasHoldem() {
    return this.games.some(({ variant }) => variant === "holdem");
  }

  /** The game that limits the table. A rotation must seat everyone at every game; a dealer needs one. */
  get tightest() {
    const { format, hasBombPots, bomb_pot_every, bomb_pot_boards } = this.draft;
    const twoBoards = format === "cash" && hasBombPots && bomb_pot_every && bomb_pot_boards === 2;
    const bySeats = this.#variants
      .map((variant) => {
        const seats = (twoBoards && variant.two_board_seats) || variant.seats;
        const name = this.catalogue.name(variant);
        return {
          seats,
          name: seats < variant.seats ? t("{game} on two boards", { game: name }) : name,
        };
      })
      .sort((a, b) => a.seats - b.seats);
    return bySeats[this.isDealersChoice ? bySeats.length - 1 : 0];
  }

  /** Why the games cannot be played with the real cards that were chosen, or "". */
  get clashWithRealCards() {
    const unfit = this.#variants.filter(({ real_cards }) => this.draft.real_cards && !real_cards);
    if (!unfit.length) return "";
    const names = [...new Set(unfit.map((variant) => this.catalogue.name(variant)))];
    return tn(
      "{games} cannot be played with real cards, since the up cards decide who acts.",
      "{games} cannot be played with real cards, since the up cards decide who acts.",
      names.length,
      { games: list(names) },
    );
  }

  read() {
    if (this.hasList && !this.list.length) throw new Refusal(t("Add a game to the list of games."));
    if (this.clashWithRealCards) {
      throw new Refusal(
        `${this.clashWithRealCards} ${t("Change the game, or turn off real cards.")}`,
      );
    }
    return this.settings;
  }
}
