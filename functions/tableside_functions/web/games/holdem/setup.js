/** Poker on the home page. */
import { request } from "../../net/api.js";
import { loadStyle } from "../../ui/styles.js";
import { loadCatalogue } from "./catalogue.js";
import { recallOwnSettings } from "./own-settings.js";

/** @param {Visit} visit @returns {Promise<Json[]>} */
const servedPresets = async (visit) => (await request("/holdem/presets", { visit })).presets;

/** @param {Visit} visit */
export async function presets(visit) {
  const served = await servedPresets(visit);
  const own = recallOwnSettings();
  const cash = {
    format: "cash",
    starting_stack: 1000,
    levels: [{ small_blind: 5, big_blind: 10 }],
  };
  return [
    ...served.map(({ name, label, description, settings }) => ({
      name: label,
      blurb: description,
      settings,
      usual: name === "standard" && !own,
    })),
    { name: "Cash game", blurb: "The stakes never rise; come and go", settings: cash },
    ...(own ? [{ name: "Your own", blurb: describe(own), settings: own, usual: true }] : []),
  ];
}

/** @param {Json} settings */
function describe({ format, buy_in, table_size }) {
  const kind = format === "cash" ? "cash game" : `${table_size ? "large " : ""}tournament`;
  const price = typeof buy_in === "number" ? (buy_in / 100).toFixed(2) : buy_in;
  return `The ${kind} that you last set up${buy_in ? `, with a buy-in of ${price}` : ""}`;
}

export const loadVarieties = loadCatalogue;

export const forLargeGroup = { label: "More than 10 players?", settings: { table_size: 9 } };

export const practice = {
  settings: { starting_stack: 3000 },
  required: { table_size: null, real_cards: false, wait_between_hands: true },
  preferences: { beginner: true, faceUp: true },
  bots: ["expert", "call", "expert"],
};

/** @param {Visit} visit */
export async function loadEditor(visit) {
  const style = loadStyle(visit, new URL("./editor/editor.css", import.meta.url));
  const parts = Promise.all([
    import("./editor/editor.js"),
    servedPresets(visit),
    loadCatalogue(visit),
    style,
  ]);
  const [{ Editor }, served, catalogue] = await visit.unlessLeft(parts);
  return new Editor(visit, served, catalogue);
}
