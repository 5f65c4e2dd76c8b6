/** The running balance, the payments that settle it, and those that were made. */
import { IN_MONEY } from "../games/holdem/units.js";
import { Refusal } from "../net/api.js";
import { closeDialog, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, select, typed } from "../ui/forms.js";
import { toast } from "../ui/toast.js";
import { t, tc } from "../ui/words.js";
import { button, line, loaded, pagedLines, panel } from "./parts.js";
import { openResult } from "./results.js";
import { apart, day, moment, money, net, titleOf } from "./words.js";

/** @param {Club} club */
export const moneyTab = (club) =>
  loaded(club, "/balances", (balances) => [settling(club, balances), everyone(club, balances)]);

/** @param {string | null} name Null for the cash that was handed over on a night. */
const party = (name) => name ?? t("The cash box");

/** @param {Api["PaymentDue"]} payment */
function owed({ from_name: payer, to_name: payee, amount }) {
  if (payer === null)
    return t("{name} takes {amount} from the cash box", {
      name: apart(party(payee)),
      amount: money(amount),
    });
  if (payee === null)
    return t("{name} puts {amount} in the cash box", {
      name: apart(payer),
      amount: money(amount),
    });
  return t("{payer} pays {payee} {amount}", {
    payer: apart(payer),
    payee: apart(payee),
    amount: money(amount),
  });
}

/** @param {Api["PaymentMade"]} payment */
function paid({ from_name: payer, to_name: payee, amount }) {
  if (payer === null)
    return t("{name} took {amount} from the cash box", {
      name: apart(party(payee)),
      amount: money(amount),
    });
  if (payee === null)
    return t("{name} put {amount} in the cash box", {
      name: apart(payer),
      amount: money(amount),
    });
  return t("{payer} paid {payee} {amount}", {
    payer: apart(payer),
    payee: apart(payee),
    amount: money(amount),
  });
}

/** @param {number | null} cents */
function headline(cents) {
  if (cents === null) return t("Settling up");
  if (!cents) return t("You are square");
  return cents > 0
    ? t("You are owed {amount}", { amount: money(cents) })
    : t("You owe {amount}", { amount: money(-cents) });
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
      due.can_confirm && h("button.small", marking, t("Mark paid")),
    );
  };
  return panel(
    headline(your_net),
    unreadable > 0 && h("p.problem", t("Some records are damaged, and were left out.")),
    payments.length
      ? [
          h("ul.lines.club-payments", ownFirst.map(payment)),
          h(
            "small",
            t("Pay as you like: tableside moves no money. Whoever is paid confirms it here."),
          ),
        ]
      : h("p.muted", t("Nobody owes anything.")),
    h(
      "div.menu",
      button(t("Past payments"), () => openPayments(club)),
      rows.length > 1 && button(t("Record another"), () => openOther(club, rows)),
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
    return line(
      party(name),
      kind === "guest" ? t("Guest") : t("Cash paid in on a night"),
      net(cents),
    );
  };
  return (
    rows.length > 0 &&
    panel(
      t("Balances"),
      h("small", t("Plus is owed to them. Tap a name for the nights and payments behind it.")),
      h("ul.lines.club-balances", rows.map(balance)),
    )
  );
}

/** @param {Club} club @param {FormData} data @param {Json} between */
async function record(club, data, between) {
  const amount = IN_MONEY.parse(typed(data, "amount"));
  if (!amount) throw new Refusal(t("Type an amount above zero, such as 20 or 20.50."));
  await club.act({ type: "confirm_payment", ...between, amount });
  closeDialog();
  toast(t("A payment of {amount} is recorded.", { amount: money(amount) }));
}

/** @param {string} [value] @param {string} [hint] */
const amountField = (value, hint) =>
  field(t("Amount"), { name: "amount", inputmode: "decimal", value }, hint);

/** @param {Club} club @param {Api["PaymentDue"]} due */
function openDue(club, due) {
  const { from, to, amount, earlier } = due;
  openDialog(t("Confirm a payment"), () =>
    form(
      t("Confirm"),
      (data) => record(club, data, { from, to, earlier }),
      h("p", owed(due)),
      amountField(IN_MONEY.asTyped(amount), t("Change it if only a part was paid.")),
    ),
  );
}

/** @param {Club} club @param {Api["BalanceRow"][]} rows */
function openOther(club, rows) {
  const { you, is_admin: isAdmin } = club.view;
  /** @type {[string | null | undefined, string][]} */
  const people = rows.map(({ member_id, name }) => [member_id, party(name)]);
  people.unshift([undefined, t("Choose…")]);
  /** @type {Json} */
  const between = { to: you?.member_id };
  const submit = (/** @type {FormData} */ data) => {
    if (between.from === undefined || between.to === undefined) {
      throw new Refusal(t("Choose who paid whom."));
    }
    return record(club, data, between);
  };
  openDialog(isAdmin ? t("Record a payment") : t("Record a payment to you"), () =>
    form(
      tc("verb", "Record"),
      submit,
      select(t("Paid by"), people, between.from, (id) => (between.from = id)),
      isAdmin && select(t("Paid to"), people, between.to, (id) => (between.to = id)),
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
      const detail = t("The amount is owed again. You can bring the payment back.");
      if (struck || (await confirm(t("Strike out this payment?"), detail, t("Strike out")))) {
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
          name
            ? t("Confirmed by {name}, {when}", { name: apart(name), when })
            : t("Confirmed by an admin, {when}", { when }),
        ),
        struck && h("small", t("Struck out")),
      ),
      payment.can_strike && button(struck ? t("Bring back") : t("Strike out"), strike, "small"),
    );
  };
  openDialog(t("Past payments"), () =>
    pagedLines(club, "/payments", ({ payments }) => payments.map(made), t("None is recorded yet.")),
  );
}

/** @param {Club} club @param {string | null} memberId @param {string} name */
function openStatement(club, memberId, name) {
  /** @param {Api["StatementLine"]} entry */
  const entry = ({ date, amount, balance, result, payment }) => {
    const after = h(
      "span.club-words",
      net(amount),
      h("small", t("Balance {amount}", { amount: money(balance) })),
    );
    if (result) return line(titleOf(result), day(date), after, () => openResult(club, result));
    const words = h("span.grow.club-words", payment && paid(payment), h("small", day(date)));
    return h("li", words, after);
  };
  const path = `/members/${memberId}/statement`;
  openDialog(t("{name}’s balance", { name }), () =>
    pagedLines(club, path, ({ lines }) => lines.map(entry), t("No night has added to it yet.")),
  );
}
