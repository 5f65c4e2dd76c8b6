/** The editor's fields for a tournament. */
import { h } from "../../../ui/dom.js";
import { seconds } from "../../../ui/text.js";
import { isOverDays } from "../../../ui/turn-lengths.js";
import { t } from "../../../ui/words.js";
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
    level === THROUGHOUT
      ? t("Throughout")
      : level
        ? t("To end of level {level}", { level })
        : t("None");
  const during = (/** @type {number} */ level) =>
    level ? t("In level {level}", { level }) : t("None");
  return [
    h(
      "div.columns",
      { oninput: () => plan.refresh() },
      text(t("Starting stack"), "starting_stack"),
      text(t("Buy-in"), "buy_in", t("No money"), "decimal"),
    ),
    offers("levels") && blindsEditor(plan),
    h("h3", t("Prizes and entries")),
    text(
      t("Payouts, in percent from first place"),
      "payouts",
      t("Automatic, or 50 / 30 / 20"),
      "text",
    ),
    h(
      "div.columns.entries",
      choice(t("Late entry"), "late_entry_levels", windows, until),
      choice(t("Rebuys"), "rebuy_levels", windows, until),
      draft.rebuy_levels > 0 && [
        choice(
          t("Most for each player"),
          "max_rebuys",
          [null, 1, 2, 3],
          (n) => `${n ?? t("No limit")}`,
        ),
        !isOverDays(draft) &&
          choice(t("Time to decide"), "rebuy_seconds", [15, 30, 60, 120], seconds),
      ],
      choice(t("Add-on"), "add_on_level", addOnLevels, during),
      draft.add_on_level > 0 && [
        text(t("Add-on chips"), "add_on_chips", t("A starting stack")),
        text(t("Add-on price"), "add_on_price", t("The buy-in"), "decimal"),
      ],
    ),
  ];
}
