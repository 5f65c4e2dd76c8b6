/** The game that is being put together on the home page, or whose settings are being changed. */
import { loadSetup, TITLES } from "../games/registry.js";

export class GameChoice {
  kind = "";
  /** @type {GameSetup} */
  setup = /** @type {any} */ (null);
  /** @type {Preset[]} */
  presets = [];
  presetName = "";
  /** @type {Json} Settings chosen from the lists under the presets. */
  options = {};
  typedName = "";
  /** @type {Record<string, SettingsEditor | undefined>} Kept, since each holds the host's draft. */
  #editors = {};

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
  }

  /** @param {string} kind */
  async chooseKind(kind) {
    const setup = await this.visit.unlessLeft(loadSetup(kind));
    const presets = Array.isArray(setup.presets) ? setup.presets : await setup.presets(this.visit);
    this.kind = kind;
    this.setup = setup;
    this.presets = presets;
    this.presetName = (presets.find((preset) => preset.usual) ?? presets[0]).name;
    this.options = {};
  }

  /** Start from the settings of a game that exists. @param {Json} settings */
  startFrom(settings) {
    const fits = (/** @type {Preset} */ preset) =>
      Object.entries(preset.settings).every(([name, value]) => settings[name] === value);
    this.presetName = this.presets.find(fits)?.name ?? "";
    for (const { setting } of this.setup.options ?? []) this.options[setting] = settings[setting];
  }

  get title() {
    return TITLES[this.kind];
  }

  get defaultName() {
    return `${this.title} night`;
  }

  get name() {
    return this.typedName.trim() || this.defaultName;
  }

  /** @returns {Json} */
  get settings() {
    const preset = this.presets.find(({ name }) => name === this.presetName);
    return { ...preset?.settings, ...this.options };
  }

  /** @param {(settings: Json) => Promise<void>} create */
  async customise(create) {
    const { visit, kind, setup, settings } = this;
    const editor = (this.#editors[kind] ??= await setup.loadEditor?.(visit));
    editor?.open(settings, create);
  }
}
