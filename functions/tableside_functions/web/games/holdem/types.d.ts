/** Hold'em as the screens draw it. The view's own fields are in docs/holdem-api.md. */

type HoldemView = Api["HoldemView"];
type HoldemSession = Session<HoldemView>;
type PokerState = HoldemView["state"];

type Playback = import("./playback.js").Playback;

type Correction = PokerState["corrections"][number];

/** One of `purchases` in the host's `strike_purchase`. */
interface Purchase {
  purchase: number;
  player_id: string;
  kind: "entry" | "rebuy" | "add_on" | "buy_in" | "top_up";
  chips: number;
  price: number;
  why_not: Api["MessageJson"] | null;
}

/** How one game writes and reads an amount of chips. */
interface Units {
  exact: (chips: number) => string;
  /** Shortened when it would not fit a seat. */
  brief: (chips: number) => string;
  /** Short enough for a chart's axis. */
  rough: (chips: number) => string;
  /** For a sentence: "1,500 chips", or "15.00". */
  named: (chips: number) => string;
  /** "5,000 chips for 20.00". The price is in cents. */
  purchase: (chips: number, price: number) => string;
  /** What to put in a field, for `parse` to read back. */
  asTyped: (chips: number) => string;
  /** Null if the text is not an amount. */
  parse: (typed: string) => number | null;
  /** A field's label and keyboard, and the words that say what it takes. */
  label: string;
  inputmode: string;
  expected: string;
  examples: string;
}

/** An amount field's text: null until the player changes it, so that it shows its default. */
interface TypedAmount {
  text: string | null;
}

interface SceneSeat {
  id: string;
  name: string;
  stack: number;
  bet: number;
  /** Face up for all to see, or null. */
  cards: string[] | null;
  /** Still contesting the pot. */
  live: boolean;
  /** Folded, busted or not dealt in. */
  idle: boolean;
  acting: boolean;
  button: boolean;
  /** A bot is playing for this person. */
  standIn: boolean;
  /** The last move, the hand's name or the reason for not playing. */
  note: string;
  won: number;
  chance: number | null;
}

/** Who won a pot, and with what. */
interface Verdict {
  /** Their names, or just their number if they are many. */
  winners: string[];
  /** Such as "wins 500". */
  outcome: string;
  held: string | null;
}

interface Scene {
  units: Units;
  seats: SceneSeat[];
  board: string[];
  /** The main pot, then the side pots. */
  pots: number[];
  /** The winning five, once they are known. */
  winning: string[];
  /** The main pot's first. */
  verdicts: Verdict[];
  /** True while an all-in is being turned over, when nothing may give the result away. */
  suspense: boolean;
}
