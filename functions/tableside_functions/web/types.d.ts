/** Types that every module may name. This file is for tsc alone, and is never served. */

type Json = Record<string, any>;

interface VNode {
  selector: string;
  props: Json;
  children: VNode[];
  dom?: Element | Text;
}
type Child = VNode | string | number | boolean | null | undefined | Child[];

interface Action extends Json {
  type: string;
}

/** The server's shapes, by their names in OpenAPI. `make web-types` generates the file. */
type Api = import("../../../build/web/api.js").components["schemas"];

/** A view of any kind of game. Each game's `types.d.ts` names its own. */
type View = Api["View"];

type Session<V extends View = View> = import("./net/session.js").Session<V>;
type Visit = import("./shell/visit.js").Visit;

interface Preset {
  name: string;
  blurb: string;
  settings: Json;
  usual?: boolean;
}

/** A setting offered as a list. Each choice is a value and its label. */
interface SettingList {
  setting: string;
  label: string;
  choices: [unknown, string][];
}

/** One of the games of a kind, such as Omaha, and the settings that choose it. */
interface Variety {
  name: string;
  settings: Json;
}

interface Varieties {
  label: string;
  offered: Variety[];
  usual: Variety;
}

/** What a game's `setup.js` exports. */
interface GameSetup {
  /** The one marked `usual`, or else the first, starts out chosen. */
  presets: Preset[] | ((visit: Visit) => Promise<Preset[]>);
  /**
   * "Practise against bots": `settings` for what the host's choices leave out, those `required`
   * whatever they are, the bots, and the `preferences` that a learner starts with.
   */
  practice?: { settings: Json; bots: string[]; required?: Json; preferences?: Json };
  /** Offered under the presets. The shell adds the shot clock and the time bank if they are missing. */
  options?: SettingList[];
  /** For a kind that is several games. Any of them goes with any preset. */
  loadVarieties?(visit: Visit): Promise<Varieties>;
  /** A button under the rest, which opens the editor on these settings. */
  forLargeGroup?: { label: string; settings: Json };
  /** Loads an editor of the game's own, for the "Customise" button. */
  loadEditor?(visit: Visit): Promise<SettingsEditor>;
  /** The same, for an editor that adds to the presets and lists, and leaves the clocks to them. */
  loadHouseRules?(visit: Visit): Promise<SettingsEditor>;
  /** Settings that a new game has unless the host chooses otherwise. */
  newGame?: Json;
}

/** What a game's `rules.js` exports. */
interface GameRules {
  /** The complete rules, for a sheet. It is called at every redraw. */
  howToPlay(session: Session): Child;
}

interface SettingsEditor {
  /**
   * Starts from the chosen preset's settings. With `changeable`, it edits a game that exists: it
   * offers only the settings of those names, and its button saves instead of creating.
   * `seated` is how many players that game has.
   */
  open(
    settings: Json,
    submit: (settings: Json) => Promise<void>,
    changeable?: string[],
    seated?: number,
  ): void;
}

/**
 * What `createScreen(session)` in a game's `phone.js` and `table.js` returns. One is made for each
 * game that is opened, and it holds whatever the player has half done in that game.
 */
interface GameScreen<V extends View = View> {
  /** The game in play or paused. */
  render(shell: ShellParts): Child;
  /** In the title bar, in place of the game's name. */
  title?(): Child;
  /** Under the title bar, at any stage. */
  banner?(): Child;
  /** In the lobby, under the latest few players when there are too many to list. */
  wholeRoster?(): Child;
  /** The final standings, in place of the shell's. `headline` words the winners' names. */
  places?(headline: (winners: string[]) => string): Child;
  /** For a game whose players need no device. It draws the lobby and the standings as well. */
  everyStage?(shell: ShellParts): Child;
  /** Called with each newer view, before it is drawn; `previous` is null for the first. */
  onView?(previous: V | null): void;
  /** True while the last move is still being shown, which holds back the standings. */
  lingers?(): boolean;
  /** For the host's "Are you sure?": what ending the game now would do to the hand or deal. */
  endingNote?(): string;
  /** Likewise in play, what leaving or removal would do to this player's cards or chips. */
  leavingNote?(playerId: string): string;
  /** What a purchase is, such as "5,000 chips for 20.00". */
  purchaseText?(chips: number, price: number): string;
  /** Shown in the lobby: the settings in a few words. */
  summary?(): Child;
  /** Shown to a seated player in the lobby. */
  whileWaiting?(): Child;
  /** Shown above the Join button, and the join request's fields read from it. */
  joinFields?(): Child;
  joinOptions?(form: FormData): Json;
  /** Beside a name in the final standings, and under them. */
  score?(playerId: string): Child;
  results?(): Child;
  /** Buttons for the menu. */
  menu?(): Child;
  /** Loads the game's part of the host's controls. */
  hostTools?(): Promise<HostTools<V>>;
}

/** The shell's own parts, for a game to draw with. A button is left out for whoever cannot use it. */
interface ShellParts {
  aboveBar(content: Child, bar: Child): Child;
  invitation(): Child;
  joinButton(label: string): Child;
  settingsButton(): Child;
  nextGameButton(): Child;
  openPlayer(playerId: string): Promise<void>;
}

interface HostTools<V extends View = View> {
  forGame(session: Session<V>, openPlayer: (playerId: string) => void): Child;
  forPlayer?(session: Session<V>, playerId: string): Child;
}
