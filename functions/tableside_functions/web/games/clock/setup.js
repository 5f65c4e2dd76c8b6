/** A night with real chips on the home page. */
import { request } from "../../net/api.js";
import { recall } from "../../net/memory.js";
import { loadStyle } from "../../ui/styles.js";
import { t, tn } from "../../ui/words.js";

/** @typedef {import("../holdem/editor/known-evenings.js").Evening} Evening */

const OWN_SETTINGS = "clock.settings";
const EVENINGS = [
  { name: t("One table"), players: 9, minutes: 180 },
  { name: t("Two tables"), players: 18, minutes: 240 },
  { name: t("A hall"), players: 50, minutes: 300 },
];

/** @param {Visit} visit @returns {Promise<(Preset & {evening: Evening})[]>} */
function suggested(visit) {
  const preset = async (/** @type {(typeof EVENINGS)[0]} */ { name, players, minutes }) => {
    const evening = { players, minutes, break_every_minutes: 60 };
    const starting_stack = 10_000;
    // Round blinds, which suit the usual case of chips even if the host does not describe it.
    const chip_set = [25, 100, 500, 1000].map((value) => ({ value, count: 1000 }));
    const body = { ...evening, settings: { starting_stack, chip_set } };
    const { levels } = await request("/clock/plan", { visit, body });
    const blurb = tn(
      "About {count} hour for {players} players",
      "About {count} hours for {players} players",
      minutes / 60,
      { players },
    );
    return { name, blurb, evening, settings: { starting_stack, levels, late_entry_levels: 3 } };
  };
  return Promise.all(EVENINGS.map(preset));
}

/** @param {Visit} visit */
export async function presets(visit) {
  const settings = recall(OWN_SETTINGS);
  const own = {
    name: t("Your own"),
    blurb: t("The night that you last set up"),
    settings,
    usual: true,
  };
  return [...(await suggested(visit)), ...(settings ? [own] : [])];
}

/** @param {Visit} visit */
export async function loadEditor(visit) {
  const style = loadStyle(visit, new URL("./editor.css", import.meta.url));
  const parts = Promise.all([import("./editor.js"), suggested(visit), style]);
  const [{ Editor }, known] = await visit.unlessLeft(parts);
  return new Editor(visit, known, OWN_SETTINGS);
}
