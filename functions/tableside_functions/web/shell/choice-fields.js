/** A game's presets and options, as offered on the home page and when its settings are changed. */
import { h } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { t } from "../ui/words.js";

/** @typedef {import("./game-choice.js").GameChoice} GameChoice */

/** @param {GameChoice} choice */
export function presetButtons(choice) {
  /** @param {Preset} preset */
  const button = (preset) =>
    h(
      "button.preset",
      {
        type: "button",
        "aria-pressed": choice.isChosen(preset),
        onclick: () => choice.choosePreset(preset),
      },
      h("strong", preset.name),
      h("small", preset.blurb),
    );
  return h("div.presets", { role: "group", "aria-label": t("Preset") }, choice.presets.map(button));
}

/** @param {GameChoice} choice */
export function varietyList(choice) {
  const { varieties, variety } = choice;
  if (!varieties) return null;
  /** @type {[Variety, string][]} */
  const choices = varieties.offered.map((each) => [each, each.name]);
  return select(varieties.label, choices, variety, (each) => (choice.variety = each));
}

/** @param {GameChoice} choice */
export function optionLists({ lists, settings, options }) {
  return lists.map(({ setting, label, choices }) => {
    const chosen = settings[setting];
    // A game made through the API can have a value that is not on offer here.
    const isListed = chosen === undefined || choices.some(([value]) => value === chosen);
    /** @type {[unknown, string][]} */
    const shown = isListed ? choices : [...choices, [chosen, String(chosen)]];
    return select(label, shown, chosen, (value) => (options[setting] = value));
  });
}
