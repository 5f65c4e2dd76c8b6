/** Rummy 500 on the home page. */
import { t, tc } from "../../ui/words.js";
import { recallOwnRules, USUAL_RULES } from "./own-rules.js";

/** The API's defaults keep latecomers out and bots prompt, as its older clients expect. */
export const newGame = { latecomers: true, take_back_seconds: 3 };

/** @returns {Promise<Preset[]>} */
export async function presets() {
  const own = recallOwnRules();
  const upTo = (/** @type {number} */ target, /** @type {string} */ blurb) => ({
    // Translators: a game of Rummy that is played to this many points.
    name: t("To {target}", { target }),
    blurb,
    settings: { ...USUAL_RULES, target_score: target },
  });
  const ready = [
    upTo(500, t("2 to 8 players, over several deals")),
    upTo(250, t("The same game, half as long")),
  ];
  if (!own) return ready;
  const blurb = t("The house rules that you last chose, to {target}", { target: own.target_score });
  return [...ready, { name: t("Your own"), blurb, settings: own, usual: true }];
}

/** @type {GameSetup["options"]} */
export const options = [
  {
    setting: "jokers",
    label: t("Jokers"),
    choices: [
      [false, tc("jokers", "None")],
      [true, tc("jokers", "Wild")],
    ],
  },
  {
    setting: "hand_size",
    label: t("Cards each"),
    choices: [
      [null, t("7, or 13 for two")],
      [7, "7"],
      [10, "10"],
      [13, "13"],
    ],
  },
];

/** @type {GameSetup["practice"]} */
export const practice = { settings: {}, bots: ["greedy"], preferences: { beginner: true } };

/** @param {Visit} visit */
export async function loadHouseRules(visit) {
  return (await visit.unlessLeft(import("./editor.js"))).createEditor();
}
