/** The running balance, the payments that settle it, and those that were made. */
import { IN_MONEY } from "../games/holdem/units.js";
import { Refusal } from "../net/api.js";
import { closeDialog, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, select, typed } from "../ui/forms.js";
import { toast } from "../ui/toast.js";
import { button, line, loaded, pagedLines, panel } from "./parts.js";
import { openResult } from "./results.js";
import { apart, day, moment, money, net, titleOf } from "./words.js";

/** @param {Club} club */
export const moneyTab = (club) =>
  loaded(club, "/balances", (balances) => [settling(club, balances), everyone(club, balances)]);

/** @param {string | null} name Null for the cash that was handed over on a night. */
const party = (name) => name ?? "The cash box";

/** @param {Api["PaymentDue"]} payment */
function owed({ from_name: payer, to_name: payee, amount }) {
  if (payer === null) return `${apart(party(payee))} takes ${money(amount)} from the cash box`;
  if (payee === null) return `${apart(payer)} puts ${money(amount)} in the cash box`;
  return `${apart(payer)} pays ${apart(payee)} ${money(amount)}`;
}

/** @param {Api["PaymentMade"]} payment */
function paid({ from_name: payer, to_name: payee, amount }) {
  if (payer === null) return `${apart(party(payee))} took ${money(amount)} from the cash box`;
  if (payee === null) return `${apart(payer)} put ${money(amount)} in the cash box`;
  return `${apart(payer)} paid ${apart(payee)} ${money(amount)}`;
}

/** @param {number | null} cents */
function headline(cents) {
  if (cents === null) return "Settling up";
  if (!cents) return "You are square";
  return cents > 0 ? `You are owed ${money(cents)}` : `You owe ${money(-cents)}`;
}

/** @param {Club} club @param {Api["Balances"]} balances */
function settling(club, { payments, rows, your_net, unreadable }) {
  const ownFirst = [...payments].sort((a, b) => Number(b.is_yours) - Number(a.is_yours));
  /** @param {Api["PaymentDue"]} due */
  const payment = (due) => {
    const id = `due-${due.from}-${due.to}`;
    const marking = { "aria-describedby": id, onclick: () => openDue(club, due) };
    return h(
      "li",
      { key: id },
      h(due.is_yours ? "b.grow.club-words" : "span.grow.club-words", { id }, owed(due)),
      due.can_confirm && h("button.small", marking, "Mark paid"),
    );
  };
  return panel(
    headline(your_net),
    unreadable > 0 && h("p.problem", "Some records are damaged, and were left out."),
    payments.length
      ? [
          h("ul.lines.club-payments", ownFirst.map(payment)),
          h(
            "small",
            "Pay as you like: tableside moves no money. Whoever is paid confirms it here.",
          ),
        ]
      : h("p.muted", "Nobody owes anything."),
    h(
      "div.menu",
      button("Past payments", () => openPayments(club)),
      rows.length > 1 && button("Record another", () => openOther(club, rows)),
    ),
  );
}

/** @param {Club} club @param {Api["Balances"]} balances */
function everyone(club, { rows }) {
  /** @param {Api["BalanceRow"]} row */
  const balance = ({ member_id, name, party: kind, net: cents }) => {
    if (kind === "member") {
      return line(party(name), "", net(cents), () => openStatement(club, member_id, party(name)));
    }
    return line(party(name), kind === "guest" ? "Guest" : "Cash paid in on a night", net(cents));
  };
  return (
    rows.length > 0 &&
    panel(
      "Balances",
      h("small", "Plus is owed to them. Tap a name for the nights and payments behind it."),
      h("ul.lines.club-balances", rows.map(balance)),
    )
  );
}

/** @param {Club} club @param {FormData} data @param {Json} between */
async function record(club, data, between) {
  const amount = IN_MONEY.parse(typed(data, "amount"));
  if (!amount) throw new Refusal("Type an amount above zero, such as 20 or 20.50.");
  await club.act({ type: "confirm_payment", ...between, amount });
  closeDialog();
  toast(`A payment of ${money(amount)} is recorded.`);
}

/** @param {string} [value] @param {string} [hint] */
const amountField = (value, hint) =>
  field("Amount", { name: "amount", inputmode: "decimal", value }, hint);

/** @param {Club} club @param {Api["PaymentDue"]} due */
function openDue(club, due) {
  const { from, to, amount, earlier } = due;
  openDialog("Confirm a payment", () =>
    form(
      "Confirm",
      (data) => record(club, data, { from, to, earlier }),
      h("p", owed(due)),
      amountField(IN_MONEY.asTyped(amount), "Change it if only a part was paid."),
    ),
  );
}

/** @param {Club} club @param {Api["BalanceRow"][]} rows */
function openOther(club, rows) {
  const { you, is_admin: isAdmin } = club.view;
  /** @type {[string | null | undefined, string][]} */
  const people = rows.map(({ member_id, name }) => [member_id, party(name)]);
  people.unshift([undefined, "Choose…"]);
  /** @type {Json} */
  const between = { to: you?.member_id };
  const submit = (/** @type {FormData} */ data) => {
    if (between.from === undefined || between.to === undefined) {
      throw new Refusal("Choose who paid whom.");
    }
    return record(club, data, between);
  };
  openDialog(isAdmin ? "Record a payment" : "Record a payment to you", () =>
    form(
      "Record",
      submit,
      select("Paid by", people, between.from, (id) => (between.from = id)),
      isAdmin && select("Paid to", people, between.to, (id) => (between.to = id)),
      amountField(),
    ),
  );
}

/** @param {Club} club */
function openPayments(club) {
  /** @param {Api["PaymentMade"]} payment */
  const made = (payment) => {
    const { payment_id, struck, confirmed_by: name, at_ms } = payment;
    const strike = async () => {
      const detail = "The amount is owed again. You can bring the payment back.";
      if (struck || (await confirm("Strike out this payment?", detail, "Strike out"))) {
        await club.act({ type: "strike_payment", payment_id, struck: !struck });
      }
    };
    const when = moment(at_ms);
    return h(
      "li",
      h(
        "span.grow.club-words",
        h(struck ? "s" : "span", paid(payment)),
        h(
          "small",
          name ? `Confirmed by ${apart(name)}, ${when}` : `Confirmed by an admin, ${when}`,
        ),
        struck && h("small", "Struck out"),
      ),
      payment.can_strike && button(struck ? "Bring back" : "Strike out", strike, "small"),
    );
  };
  openDialog("Past payments", () =>
    pagedLines(club, "/payments", ({ payments }) => payments.map(made), "None is recorded yet."),
  );
}

/** @param {Club} club @param {string | null} memberId @param {string} name */
function openStatement(club, memberId, name) {
  /** @param {Api["StatementLine"]} entry */
  const entry = ({ date, amount, balance, result, payment }) => {
    const after = h("span.club-words", net(amount), h("small", `Balance ${money(balance)}`));
    if (result) return line(titleOf(result), day(date), after, () => openResult(club, result));
    const words = h("span.grow.club-words", payment && paid(payment), h("small", day(date)));
    return h("li", words, after);
  };
  const path = `/members/${memberId}/statement`;
  openDialog(`${name}’s balance`, () =>
    pagedLines(club, path, ({ lines }) => lines.map(entry), "No night has added to it yet."),
  );
}
