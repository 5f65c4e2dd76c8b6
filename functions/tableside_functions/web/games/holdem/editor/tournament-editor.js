/** The editor's fields for a tournament. */
import { h } from "../../../ui/dom.js";
import { blindsEditor } from "./blinds-editor.js";
import { fieldsOf } from "./draft-fields.js";
import { THROUGHOUT } from "./draft-levels.js";

/** @import { BlindsPlan } from "./blinds-plan.js" */

/** @param {BlindsPlan} plan @param {(setting: string) => boolean} offers */
export function tournamentEditor(plan, offers) {
  const { draft } = plan;
  const { text, choice } = fieldsOf(draft, offers);
  const beforeLast = [...draft.levels.keys()];
  const windows = [...beforeLast, THROUGHOUT];
  const addOnLevels = [...beforeLast, draft.levels.length];
  /** @param {number} level */
  const until = (level) =>
    level === THROUGHOUT ? "Throughout" : level ? `To end of level ${level}` : "None";
  const during = (/** @type {number} */ level) => (level ? `In level ${level}` : "None");
  return [
    h(
      "div.columns",
      { oninput: () => plan.refresh() },
      text("Starting stack", "starting_stack"),
      text("Buy-in", "buy_in", "No money", "decimal"),
    ),
    offers("levels") && blindsEditor(plan),
    h("h3", "Prizes and entries"),
    text("Payouts, in percent from first place", "payouts", "Automatic, or 50 / 30 / 20", "text"),
    h(
      "div.columns.entries",
      choice("Late entry", "late_entry_levels", windows, until),
      choice("Rebuys", "rebuy_levels", windows, until),
      draft.rebuy_levels > 0 && [
        choice("Most for each player", "max_rebuys", [null, 1, 2, 3], (n) => `${n ?? "No limit"}`),
        choice("Time to decide", "rebuy_seconds", [15, 30, 60, 120], (n) => `${n} seconds`),
      ],
      choice("Add-on", "add_on_level", addOnLevels, during),
      draft.add_on_level > 0 && [
        text("Add-on chips", "add_on_chips", "A starting stack"),
        text("Add-on price", "add_on_price", "The buy-in", "decimal"),
      ],
    ),
  ];
}
