/** Poker on the home page. */
import { request } from "../../net/api.js";
import { loadStyle } from "../../ui/styles.js";
import { recallOwnSettings, recallOwnVariety } from "./own-settings.js";
import { gamesIn, varietiesOf } from "./varieties.js";

/** It is the same for every game, so it is read once. @type {{reply?: Json}} */
const kept = {};

/** @param {Visit} visit @returns {Promise<Json>} */
const served = async (visit) => (kept.reply ??= await request("/holdem/presets", { visit }));

/** @param {Visit} visit */
export async function presets(visit) {
  /** @type {Json[]} */
  const ready = (await served(visit)).presets;
  const own = recallOwnSettings();
  const cash = {
    format: "cash",
    starting_stack: 1000,
    levels: [{ small_blind: 5, big_blind: 10 }],
  };
  return [
    ...ready.map(({ name, label, description, settings }) => ({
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

/** The host's own choice is the usual one, and is added if it has no name here. @param {Visit} visit */
export async function loadVarieties(visit) {
  const offered = varietiesOf((await served(visit)).games);
  const [own, ownName] = [recallOwnSettings(), recallOwnVariety()];
  if (own && ownName && !offered.some(({ name }) => name === ownName)) {
    offered.push({ name: ownName, settings: gamesIn(own) });
  }
  const usual = offered.find(({ name }) => name === ownName) ?? offered[0];
  return { label: "Hold’em, Omaha and more", offered, usual };
}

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
  const parts = Promise.all([import("./editor/editor.js"), style]);
  const [{ createEditor }] = await visit.unlessLeft(parts);
  const { presets: ready, games } = await served(visit);
  return createEditor(visit, ready, varietiesOf(games));
}
