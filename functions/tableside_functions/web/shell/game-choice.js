/** The game that is being put together on the home page, or whose settings are being changed. */
import { loadSetup, TITLES } from "../games/registry.js";
import { duration, isOverDays, LONG_TURNS } from "../ui/turn-lengths.js";
import { t } from "../ui/words.js";

/** @param {number[]} lengths In seconds. @returns {[number, string][]} */
const named = (lengths) => lengths.map((seconds) => [seconds, duration(seconds)]);

/** @type {SettingList} Offered for a game that has no editor to set it in. */
const SHOT_CLOCK = {
  setting: "turn_seconds",
  label: t("Time for a move"),
  choices: [[null, t("No limit")], ...named([20, 30, 60, ...LONG_TURNS])],
};

/** @type {SettingList} Offered with any game's shot clock. */
const TIME_BANK = {
  setting: "time_bank_seconds",
  label: t("Time bank each"),
  choices: [[0, t("None")], ...named([30, 60, 120, 300])],
};

export class GameChoice {
  kind = "";
  /** @type {GameSetup} */
  setup = /** @type {any} */ (null);
  /** @type {Preset[]} */
  presets = [];
  presetName = "";
  /** @type {Varieties | undefined} */
  varieties;
  /** @type {Variety | undefined} */
  variety;
  /** @type {Json} Settings chosen from the lists under the presets. */
  options = {};
  typedName = "";
  /** @type {Record<string, SettingsEditor | undefined>} Kept, since each holds the host's draft. */
  #editors = {};
  /** @type {Json} For what no preset or list sets. */
  #beneath = {};

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
  }

  /** @param {string} kind */
  async chooseKind(kind) {
    const setup = await this.visit.unlessLeft(loadSetup(kind));
    const presets = Array.isArray(setup.presets) ? setup.presets : await setup.presets(this.visit);
    this.varieties = await setup.loadVarieties?.(this.visit);
    this.variety = this.varieties?.usual;
    this.kind = kind;
    this.setup = setup;
    this.#beneath = setup.newGame ?? {};
    this.presets = presets;
    this.presetName = (presets.find((preset) => preset.usual) ?? presets[0]).name;
    this.options = {};
  }

  /** Start from the settings of a game that exists. @param {Json} settings */
  startFrom(settings) {
    this.#beneath = {};
    const fits = (/** @type {Preset} */ preset) =>
      Object.entries(preset.settings).every(([name, value]) => settings[name] === value);
    this.presetName = this.presets.find(fits)?.name ?? "";
    for (const { setting } of this.#possibleLists) this.options[setting] = settings[setting];
  }

  /** @param {Preset} preset */
  choosePreset({ name, settings }) {
    this.presetName = name;
    for (const setting of Object.keys(settings)) delete this.options[setting];
  }

  /** Not once a list has changed something that the preset sets. @param {Preset} preset */
  isChosen({ name, settings }) {
    const isChanged = (/** @type {string} */ setting) =>
      setting in settings && this.options[setting] !== settings[setting];
    return name === this.presetName && !Object.keys(this.options).some(isChanged);
  }

  get title() {
    return TITLES[this.kind];
  }

  get defaultName() {
    return t("{game} night", { game: this.title });
  }

  get name() {
    return this.typedName.trim() || this.defaultName;
  }

  /** @returns {Json} */
  get settings() {
    const preset = this.presets.find(({ name }) => name === this.presetName);
    const chosen = {
      ...this.#beneath,
      ...preset?.settings,
      ...this.variety?.settings,
      ...this.options,
    };
    return isOverDays(chosen) ? { ...chosen, time_bank_seconds: 0 } : chosen;
  }

  /** The game's own lists, and those of the shell's that it has no other way to set. */
  get #possibleLists() {
    const { options: own = [], loadEditor } = this.setup;
    return [...own, ...(loadEditor ? [TIME_BANK] : [SHOT_CLOCK, TIME_BANK])];
  }

  /** The settings that are offered as lists. */
  get lists() {
    const hasClock = Boolean(this.settings.turn_seconds) && !isOverDays(this.settings);
    return this.#possibleLists.filter(({ setting }) => hasClock || setting !== TIME_BANK.setting);
  }

  /** The same choice, as a game against bots. */
  get practice() {
    const { settings: fallbacks, bots = [], required } = this.setup.practice ?? {};
    const name = this.typedName.trim() || t("{game} practice", { game: this.title });
    return {
      kind: this.kind,
      name,
      settings: { ...fallbacks, ...this.settings, ...required },
      bots,
    };
  }

  /** @param {(settings: Json) => Promise<void>} create @param {Json} [base] In place of the preset. */
  async customise(create, base) {
    const settings = base ? { ...base, ...this.variety?.settings } : this.settings;
    const { visit, kind, setup } = this;
    const editor = (this.#editors[kind] ??= await (setup.loadEditor ?? setup.loadHouseRules)?.(
      visit,
    ));
    editor?.open(settings, create);
  }
}
