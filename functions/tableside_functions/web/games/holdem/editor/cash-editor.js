/** The editor's fields for a cash game. */
import { h } from "../../../ui/dom.js";
import { tabs } from "../../../ui/forms.js";
import { t } from "../../../ui/words.js";
import { anteSwitch, stakingNote } from "./blinds-editor.js";
import { fieldsOf } from "./draft-fields.js";
import { stakingOf } from "./draft-levels.js";
import { STAKING } from "../staking.js";

/** @import { BlindsPlan } from "./blinds-plan.js" */

/** @type {[boolean, string][]} */
const UNITS = [
  [false, t("In chips")],
  [true, t("In money")],
];

/** @param {BlindsPlan} plan @param {(setting: string) => boolean} offers */
export function cashEditor(plan, offers) {
  const { draft } = plan;
  const { text, onOff } = fieldsOf(draft, offers);
  const inMoney = draft.show_money;
  const typed = inMoney ? draft.inMoney : draft.inChips;
  /** @param {string} setting @param {string} label @param {string} name @param {string} [blank] */
  const amount = (setting, label, name, blank) =>
    offers(setting) && fieldsOf(typed).text(label, name, blank, "decimal");
  const [least, most] = inMoney
    ? [t("40% of usual"), t("Twice usual")]
    : [t("40% of a stack"), t("Two stacks")];

  const hasBlinds = stakingOf(draft) === "blinds";
  const { label, times } = STAKING[stakingOf(draft)];
  return [
    offers("show_money") && tabs(t("Amounts"), UNITS, inMoney, (on) => (draft.show_money = on)),
    offers("buy_in") &&
      h(
        "small",
        inMoney
          ? t("Stacks and bets are shown as money, and the ledger says who pays whom.")
          : t("The buy-in is the price of one starting stack, which sets the value of a chip."),
      ),
    h(
      "div.columns",
      hasBlinds && amount("levels", t("Small blind"), "small"),
      amount("levels", label, "big"),
      !inMoney && text(t("Starting stack"), "starting_stack"),
      inMoney
        ? text(t("Usual buy-in"), "buy_in", times(100), "decimal")
        : text(t("Buy-in"), "buy_in", t("No money"), "decimal"),
      hasBlinds && amount("levels", t("Ante"), "ante", t("None")),
    ),
    stakingNote(draft),
    h(
      "div.columns",
      amount(
        "min_buy_in_chips",
        inMoney ? t("Smallest buy-in") : t("Smallest buy-in, in chips"),
        "least",
        least,
      ),
      amount(
        "max_buy_in_chips",
        inMoney ? t("Largest buy-in") : t("Largest buy-in, in chips"),
        "most",
        most,
      ),
    ),
    hasBlinds && offers("big_blind_ante") && anteSwitch(plan, [typed]),
    hasBlinds && onOff(t("Allow a straddle"), "straddle"),
    onOff(t("Back within an hour? Bring what you left with"), "return_with_stack"),
  ];
}
