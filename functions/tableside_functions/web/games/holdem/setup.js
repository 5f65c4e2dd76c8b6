/** Poker on the home page. */
import { request } from "../../net/api.js";
import { loadStyle } from "../../ui/styles.js";
import { t, tc } from "../../ui/words.js";
import { money } from "./amounts.js";
import { recallOwnSettings } from "./own-settings.js";
import { gamesIn, varietiesOf } from "./varieties.js";

/** By the server's name for each. @type {Record<string, {name: string, blurb: string}>} */
const PRESETS = {
  quick: { name: tc("tournament", "Quick"), blurb: t("About an hour for six players") },
  standard: { name: tc("tournament", "Standard"), blurb: t("About 2 hours for six players") },
  deep: { name: tc("tournament", "Deep"), blurb: t("About 4 hours for six players") },
};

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
    ...ready.map(({ name, settings }) => ({
      ...PRESETS[name],
      settings,
      usual: name === "standard" && !own,
    })),
    { name: t("Cash game"), blurb: t("The stakes never rise; come and go"), settings: cash },
    ...(own ? [{ name: t("Your own"), blurb: describe(own), settings: own, usual: true }] : []),
  ];
}

/** @param {Json} settings */
function describe({ format, buy_in, table_size }) {
  const price = typeof buy_in === "number" ? money(buy_in) : buy_in;
  if (format === "cash") {
    return buy_in
      ? t("The cash game that you last set up, with a buy-in of {price}", { price })
      : t("The cash game that you last set up");
  }
  if (table_size) {
    return buy_in
      ? t("The large tournament that you last set up, with a buy-in of {price}", { price })
      : t("The large tournament that you last set up");
  }
  return buy_in
    ? t("The tournament that you last set up, with a buy-in of {price}", { price })
    : t("The tournament that you last set up");
}

/** The host's own choice is the usual one, and is added if it has no name here. @param {Visit} visit */
export async function loadVarieties(visit) {
  const offered = varietiesOf((await served(visit)).games);
  const own = gamesIn(recallOwnSettings() ?? {});
  let usual = offered.find(({ settings }) => JSON.stringify(settings) === JSON.stringify(own));
  if (!usual) {
    const { loadCatalogue } = await visit.unlessLeft(import("./catalogue.js"));
    const name = (await loadCatalogue(visit)).fullName(own);
    usual = offered.find((each) => each.name === name);
    if (!usual) offered.push((usual = { name, settings: own }));
  }
  return { label: t("Hold’em, Omaha and more"), offered, usual };
}

export const forLargeGroup = { label: t("More than 10 players?"), settings: { table_size: 9 } };

export const practice = {
  settings: { starting_stack: 3000 },
  required: { table_size: null, real_cards: false, wait_between_hands: true },
  preferences: { beginner: true, faceUp: true },
  bots: ["expert", "novice", "expert"],
};

/** @param {Visit} visit */
export async function loadEditor(visit) {
  const style = loadStyle(visit, new URL("./editor/editor.css", import.meta.url));
  const parts = Promise.all([import("./editor/editor.js"), style]);
  const [{ createEditor }] = await visit.unlessLeft(parts);
  return createEditor(visit, (await served(visit)).presets);
}
