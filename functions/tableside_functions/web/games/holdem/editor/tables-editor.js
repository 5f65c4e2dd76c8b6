/** The editor's fields for a tournament of several tables. */
import { h } from "../../../ui/dom.js";
import { select, tabs, toggle } from "../../../ui/forms.js";
import { seconds } from "../../../ui/text.js";
import { t, tn } from "../../../ui/words.js";
import { USUAL_TABLE_SIZE } from "./blinds-plan.js";
import { fieldsOf } from "./draft-fields.js";

/** @import { BlindsPlan } from "./blinds-plan.js" */

/** @type {[boolean, string][]} */
const KINDS = [
  [false, t("One table")],
  [true, t("Several tables")],
];
const TABLE_SIZES = [10, 9, 8, 7, 6, 5, 4, 3, 2];
const USUAL_ARRIVAL_SECONDS = 60;
export const LARGE_EVENING = { players: 18, minutes: 180 };

/** @param {BlindsPlan} plan */
export function tablesEditor(plan) {
  const { draft } = plan;
  const { choice } = fieldsOf(draft);
  const isSeveral = draft.table_size !== null;
  const choose = async (/** @type {boolean} */ several) => {
    if (several === isSeveral) return;
    draft.table_size = several ? USUAL_TABLE_SIZE : null;
    if (plan.isFollowed && several !== plan.evening.players > plan.seats) {
      await plan.change({ players: several ? LARGE_EVENING.players : plan.seats });
    }
  };
  const inOneRoom = (/** @type {boolean} */ on) =>
    (draft.arrival_seconds = on ? USUAL_ARRIVAL_SECONDS : 0);
  /** @type {[number, string][]} */
  const sizes = TABLE_SIZES.filter((size) => size <= plan.seats).map((size) => [size, `${size}`]);
  const { players } = plan.evening;
  return [
    tabs(t("Tables"), KINDS, isSeveral, choose),
    !isSeveral &&
      plan.isFollowed &&
      players > plan.seats &&
      h(
        "small.bad",
        { role: "status" },
        tn(
          "For {count} player, this game needs several tables.",
          "For {count} players, this game needs several tables.",
          players,
        ),
      ),
    isSeveral && [
      h(
        "small",
        t("Up to 1,000 join with one code. Tables are opened, balanced and broken for you."),
      ),
      toggle(t("Everyone is in one room"), draft.arrival_seconds > 0, inOneRoom),
      h(
        "div.columns",
        select(t("Seats at a table"), sizes, plan.tableSize, (size) => (draft.table_size = size)),
        draft.arrival_seconds > 0 &&
          choice(t("Time to arrive"), "arrival_seconds", [30, 60, 120, 300], seconds),
      ),
      draft.arrival_seconds > 0 &&
        h("small", t("A moved player is dealt in once they tap “I’m there”, or after this time.")),
    ],
  ];
}
