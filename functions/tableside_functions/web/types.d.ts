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

interface Player {
  player_id: string;
  name: string;
  bot: string | null;
  place: number | null;
}

interface LogEntry {
  number: number;
  at_ms: number;
  text: string;
}

/** See docs/api.md. */
interface View<State = any> {
  game_id: string;
  kind: string;
  name: string;
  settings: Json;
  version: number;
  status: "waiting" | "playing" | "paused" | "finished";
  pause: { reason: "host" | "idle" | "late"; turn_left_ms: number | null } | null;
  turn: number;
  to_act: string | null;
  you: string | null;
  role: "host" | "player" | "public";
  legal: Action[];
  now_ms: number;
  deadline_ms: number | null;
  next_change_ms: number | null;
  players: Player[];
  min_players: number;
  max_players: number;
  can_join: boolean;
  bots?: { strategy: string; label: string }[];
  log: LogEntry[];
  next_game_id: string | null;
  state: State;
}

interface Config {
  websocket_url: string | null;
  public_url: string | null;
  loopback_only: boolean;
  create_key_required: boolean;
}

type Session<State = any> = import("./net/session.js").Session<State>;
type Visit = import("./shell/visit.js").Visit;

interface Preset {
  name: string;
  blurb: string;
  settings: Json;
  usual?: boolean;
}

/** What a game's `setup.js` exports. */
interface GameSetup {
  /** The one marked `usual`, or else the first, starts out chosen. */
  presets: Preset[] | ((visit: Visit) => Promise<Preset[]>);
  /** "Practise against bots": the settings, and each bot's strategy. */
  practice: { settings: Json; bots: string[] };
  /** Settings offered as lists under the presets. Each choice is a value and its label. */
  options?: { setting: string; label: string; choices: [unknown, string][] }[];
  /** Loads an editor of the game's own, for the "Customise" button. */
  loadEditor?(visit: Visit): Promise<SettingsEditor>;
}

interface SettingsEditor {
  /** Starts from the chosen preset's settings. */
  open(settings: Json, create: (settings: Json) => Promise<void>): void;
}

/**
 * What `createScreen(session)` in a game's `phone.js` and `table.js` returns. One is made for each
 * game that is opened, and it holds whatever the player has half done in that game.
 */
interface GameScreen {
  /** The game in play or paused. */
  render(): Child;
  /** Called with each newer view, before it is drawn; `previous` is null for the first. */
  onView?(previous: View | null): void;
  /** True while the last move is still being shown, which holds back the standings. */
  lingers?(): boolean;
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
  hostTools?(): Promise<HostTools>;
}

interface HostTools {
  forGame(session: Session): Child;
  forPlayer?(session: Session, playerId: string): Child;
}
