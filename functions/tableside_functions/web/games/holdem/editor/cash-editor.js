/** The editor's fields for a cash game. */
import { h } from "../../../ui/dom.js";
import { tabs } from "../../../ui/forms.js";
import { anteSwitch, stakingNote } from "./blinds-editor.js";
import { fieldsOf } from "./draft-fields.js";
import { stakingOf } from "./draft-levels.js";
import { STAKING } from "../staking.js";

/** @import { BlindsPlan } from "./blinds-plan.js" */

/** @type {[boolean, string][]} */
const UNITS = [
  [false, "In chips"],
  [true, "In money"],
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
    ? ["40% of usual", "Twice usual"]
    : ["40% of a stack", "Two stacks"];
  const unit = inMoney ? "" : ", in chips";
  const hasBlinds = stakingOf(draft) === "blinds";
  const { label } = STAKING[stakingOf(draft)];
  return [
    offers("show_money") && tabs("Amounts", UNITS, inMoney, (on) => (draft.show_money = on)),
    offers("buy_in") &&
      h(
        "small",
        inMoney
          ? "Stacks and bets are shown as money, and the ledger says who pays whom."
          : "The buy-in is the price of one starting stack, which sets the value of a chip.",
      ),
    h(
      "div.columns",
      hasBlinds && amount("levels", "Small blind", "small"),
      amount("levels", label, "big"),
      !inMoney && text("Starting stack", "starting_stack"),
      inMoney
        ? text("Usual buy-in", "buy_in", `100 ${label.toLowerCase()}s`, "decimal")
        : text("Buy-in", "buy_in", "No money", "decimal"),
      hasBlinds && amount("levels", "Ante", "ante", "None"),
    ),
    stakingNote(draft),
    h(
      "div.columns",
      amount("min_buy_in_chips", `Smallest buy-in${unit}`, "least", least),
      amount("max_buy_in_chips", `Largest buy-in${unit}`, "most", most),
    ),
    hasBlinds && offers("big_blind_ante") && anteSwitch(plan, [typed]),
    hasBlinds && onOff("Allow a straddle", "straddle"),
    onOff("Back within an hour? Bring what you left with", "return_with_stack"),
  ];
}
