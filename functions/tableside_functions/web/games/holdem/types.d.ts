/** Hold'em as the screens draw it. The view's own fields are in docs/holdem-api.md. */

type HoldemView = Api["HoldemView"];
type HoldemSession = Session<HoldemView>;
type PokerState = HoldemView["state"];

type Playback = import("./playback.js").Playback;

/** What `last_hand` and a replayed hand have in common. */
type HandResult = Omit<Api["LastHand"], "actions">;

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
  askAgain(label: string): string;
  askBetween(least: string, most: string): string;
}

/** An amount field's text: null until the player changes it, so that it shows its default. */
interface TypedAmount {
  text: string | null;
}

interface SceneSeat {
  id: string;
  /** From 1, with several tables. */
  number?: number;
  stack: number;
  bet: number;
  /** Face up for all to see, or null. */
  cards: string[] | null;
  /** Still contesting the pot. */
  live: boolean;
  /** Folded, busted or not dealt in. */
  idle: boolean;
  acting: boolean;
  /** Made the move that is being shown. */
  moved: boolean;
  button: boolean;
  /** The last move, the hand's name or the reason for not playing. */
  note: string;
  won: number;
  chance: number | null;
  /** These three are set by `variants/`: its stud cards that all can see, and how many are hidden. */
  up?: string[];
  down?: number;
  /** How many it took at each draw. */
  drew?: number[];
}

/** One share of a divided pot: a half, a board, or a half of a board. */
interface Portion extends Verdict {
  /** Such as "Side pot, low". */
  label: string;
  /** From 0 for the main pot. */
  pot: number;
  isLow: boolean;
  cards: string[];
}

/** Who won a pot. */
interface Verdict {
  /** Such as "Ann wins 500". */
  text: string;
  /** The winning hand's name, or that the others folded. */
  why: string | null;
}

interface Scene {
  units: Units;
  /** Its number. */
  hand: number;
  street: string | null;
  seats: SceneSeat[];
  board: string[];
  /** The main pot, then the side pots. */
  pots: number[];
  /** The viewer's cards, the name of their hand, and whether they were in the showdown. */
  own: { cards: string[]; held: string; open: boolean } | null;
  /** After a showdown, the classes of each card that has any. */
  marks: Record<string, string>;
  /** The main pot's. */
  verdict: Verdict | null;
  /** What else there is to say of a result, the most telling first. */
  remarks: string[];

  /** The rest are set by `variants/`. */
  game?: Api["NamedGame"];
  family?: Api["GameView"]["family"];
  /** Whether the last hand was of another game, or this is the first of a mix. */
  isNewGame?: boolean;
  isBombPot?: boolean;
  /** How many a hand has. */
  draws?: number;
  secondBoard?: string[] | null;
  /** For each board, the cards that would have come. */
  rabbit?: string[][];
  /** Empty unless a pot was played for by half or by board. */
  portions?: Portion[];
}

/** How a game's hands become scenes and beats. */
interface Narrator {
  scene: (session: HoldemSession) => Scene;
  beats: (session: HoldemSession, since?: HoldemView) => Beat[];
  missed: () => Promise<Pick<typeof import("./missed.js"), "missedBeats">>;
}

/** What a screen draws with. `variants/` replaces these when the game is not plain Hold'em. */
interface ScreenParts {
  playback: Playback;
  tellNews: (session: HoldemSession, previous: HoldemView | null) => void;
  strip: (scene: Scene) => Child;
  centre: (scene: Scene, state: PokerState) => Child;
  /** Further classes for the whole screen. */
  look?: (scene: Scene) => Record<string, boolean>;
}

interface PhoneParts extends ScreenParts {
  controls: import("./moves.js").MoveControls;
  peek: import("./peek.js").Peek;
  tiles: (session: HoldemSession, scene: Scene, seats: SceneSeat[]) => Child;
  ownSeat: typeof import("./own-seat.js").ownSeat;
}

interface TableParts extends ScreenParts {
  cards: (scene: Scene, seat: SceneSeat) => Child;
  holdUp: (session: HoldemSession) => Child;
}

/** A game's stakes for the level strip, and how to write them. Null from `fact` means as blinds. */
type StripStakes = Api["GameStakes"] & {
  fact(kind: string, label: string, stakes: Api["BlindsView"]): Child;
};

/** One thing that happened in a hand. A `gap` stands for moves that there was no time to show. */
interface Beat {
  kind: "deal" | "move" | "street" | "result" | "gap";
  text: string;
  /** The table just after it. */
  scene: Scene;
  /** The cards that it turned over, and further lines, for the list of the hand's moves. */
  cards?: string[];
  details?: { text: string; cards: string[] }[];
  notes?: string[];
  sound?: "fold" | "check" | "chips";
  /** How long it is shown, where the server has allowed a time for it. */
  ms?: number;
}
