/** Hold'em as the screens draw it. The view's own fields are in docs/holdem-api.md. */

type HoldemView = Api["HoldemView"];
type HoldemSession = Session<HoldemView>;
type PokerState = HoldemView["state"];

type Playback = import("./playback.js").Playback;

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
