/** Stones on the home page. */
import { t } from "../../ui/words.js";

/** @type {GameSetup["presets"]} */
export const presets = [
  { name: t("Relaxed"), blurb: t("2 to 5 players, no clock"), settings: { turn_seconds: null } },
  {
    name: t("Brisk"),
    blurb: t("2 to 5 players, 20 seconds a move"),
    settings: { turn_seconds: 20 },
  },
];

/** @type {GameSetup["practice"]} */
export const practice = { settings: {}, bots: ["random"] };
