/** Who paid in what, and who pays whom. */
import { PagedList, readEveryPage } from "../../net/paged-list.js";
import { h } from "../../ui/dom.js";
import { copy, saveFile } from "../../ui/share.js";
import { t, tc } from "../../ui/words.js";
import { money, signed } from "./amounts.js";
import { METHODS } from "./level.js";
import { entryFor } from "./scene.js";

/** @typedef {Api["Ledger"] & Partial<Api["LedgerPage"]>} Ledger The view's, or a page of the route's. */

const FITS_ONE_LIST = 12;

/** @type {WeakMap<Session, PagedList<Api["LedgerPage"]>>} */
const lists = new WeakMap();

/**
 * Null if the view's own ledger will do: it is there, is short, and has no bounties to show.
 * @param {HoldemSession} session
 */
function pagedLedger(session) {
  const { state, settings } = session.view;
  if (state.ledger && state.ledger.rows.length <= FITS_ONE_LIST && !settings.bounty) return null;
  const list = lists.get(session) ?? new PagedList(session, "/ledger");
  lists.set(session, list);
  return list;
}

/** A payment is on the pages of both its parties. @param {Api["LedgerPage"][]} pages @returns {Ledger} */
function joined(pages) {
  const payments = pages.flatMap((page) => page.payments ?? []);
  return {
    ...pages[0],
    rows: pages.flatMap((page) => page.rows),
    payments: [...new Map(payments.map((each) => [`${each.from} ${each.to}`, each])).values()],
  };
}

/** @param {Ledger} ledger @param {Api["Payment"]} payment */
function whoPaysWhom({ rows, names }, { from, to }) {
  const name = (/** @type {string} */ id) => names?.[id] ?? entryFor(rows, id)?.name;
  const [payer, payee] = [from, to].map((id) => (id && name(id)) ?? "");
  if (!from) return t("The cash box pays {payee}", { payee });
  return to
    ? t("{payer} pays {payee}", { payer, payee })
    : t("{payer} pays the cash box", { payer });
}

/** For a group chat. @param {string} name The game's. @param {Api["Ledger"]} ledger */
function asText(name, ledger) {
  const rows = ledger.rows.map((row) => {
    const values = {
      name: row.name,
      paidIn: money(row.paid_in),
      paidOut: money(row.paid_out),
      net: signed(row.net, money),
      cash: money(row.paid_in_cash),
    };
    return row.paid_in_cash
      ? t("{name}: in {paidIn}, out {paidOut}, net {net}, paid {cash} in cash", values)
      : t("{name}: in {paidIn}, out {paidOut}, net {net}", values);
  });
  const payments = (ledger.payments ?? []).map(
    (payment) => `${whoPaysWhom(ledger, payment)} ${money(payment.amount)}`,
  );
  return [ledger.final ? name : t("{name} (not final)", { name }), ...rows, "", ...payments]
    .join("\n")
    .trim();
}

/** @param {HoldemSession} session @param {Ledger} ledger @param {Api["LedgerRow"]} row */
function line(session, { bounties }, { player_id, name, paid_in, paid_out, net, paid_in_cash }) {
  const won = bounties?.[player_id];
  return h(
    "tr",
    h(
      "th",
      { scope: "row" },
      // Among many names, a shortened one is too easily taken for another.
      session.headCount > FITS_ONE_LIST || !session.player(player_id)
        ? h("div.whole-name", name)
        : h("div.named", session.fittedName(player_id)),
      won && h("div", h("small", t("{amount} in bounties", { amount: money(won) }))),
      paid_in_cash > 0 && h("small", t("{amount} in cash", { amount: money(paid_in_cash) })),
    ),
    h("td", money(paid_in)),
    h("td", money(paid_out)),
    h("td", h("b", { class: { good: net > 0, bad: net < 0 } }, signed(net, money))),
  );
}

/**
 * After an early end the host chooses how the pool is divided.
 * @param {HoldemSession} session @param {Api["Ledger"]} ledger
 */
function settling(session, ledger) {
  const settle = session.hostLegal("settle");
  if (!settle) {
    const unsettled = session.view.status === "finished" && !ledger.final;
    return (
      unsettled && h("p.advice", t("Ended early. This is a refund, unless the host picks a deal."))
    );
  }
  return [
    h("p.advice", t("The tournament ended early. Choose how to divide the prize pool.")),
    h(
      "div.row.fill",
      settle.methods.map((/** @type {string} */ method) =>
        h(
          "button",
          {
            "aria-pressed": ledger.final && ledger.settlement === method,
            onclick: () => session.hostAct({ type: "settle", method }),
          },
          METHODS[method],
        ),
      ),
    ),
  ];
}

/** A wrong row is noticed here, so its remedies are here too. @param {HoldemSession} session */
function hostButtons(session) {
  const { visit } = session;
  const purchases = async () =>
    (await visit.unlessLeft(import("./purchases.js"))).openPurchases(session);
  const merge = async () => (await visit.unlessLeft(import("./accounts.js"))).openMerging(session);
  return [
    session.hostLegal("strike_purchase") && h("button", { onclick: purchases }, t("Purchases")),
    session.hostLegal("merge_rows") && h("button", { onclick: merge }, t("Merge rows")),
  ];
}

/** @param {HoldemSession} session */
export function ledgerSheet(session) {
  const { view } = session;
  if (!view.state.has_money) return h("p.empty", t("This game has no money in it."));
  const list = pagedLedger(session);
  const ledger = list ? list.read() : view.state.ledger;
  if (!ledger) return list?.frame(t("Ledger"), null);
  const copyAll = async () => {
    const isWhole = !list || (list.isAtTop && !list.read()?.next_from);
    await copy(
      asText(view.name, isWhole ? ledger : joined(await readEveryPage(session, "/ledger"))),
    );
  };
  const download = async () => {
    const offset = -new Date().getTimezoneOffset();
    saveFile((await session.read(`/ledger.csv?utc_offset_minutes=${offset}`)).blob, "ledger.csv");
  };
  return [
    settling(session, ledger),
    view.status !== "finished" &&
      h("p.muted", t("So far, with each stack at what it is worth now.")),
    list ? list.frame(t("Ledger"), accounts(session, ledger)) : accounts(session, ledger),
    h(
      "div.menu",
      h("button", { onclick: copyAll }, t("Copy as text")),
      (session.isHost || session.seatView?.you) &&
        h("button", { onclick: download }, t("Download CSV")),
      hostButtons(session),
    ),
  ];
}

/** @param {HoldemSession} session @param {Ledger} ledger */
function accounts(session, ledger) {
  return [
    h(
      "table.ledger",
      h(
        "thead",
        h(
          "tr",
          [
            t("Player"),
            tc("money paid in", "In"),
            tc("money paid out", "Out"),
            tc("profit or loss", "Net"),
          ].map((title) => h("th", { scope: "col" }, title)),
        ),
      ),
      h(
        "tbody",
        ledger.rows.map((row) => line(session, ledger, row)),
      ),
    ),
    ledger.payments && [
      h("h3", t("To settle up")),
      ledger.payments.length === 0 &&
        ledger.rows.length > 0 &&
        h("p.muted", t("Nobody owes anything.")),
      session.view.club_id &&
        ledger.payments.length > 0 &&
        h("p.advice", t("This goes into the club’s balance. If you pay now, mark it paid there.")),
      h(
        "ul.lines.payments",
        ledger.payments.map((payment) =>
          h("li", h("span.grow", whoPaysWhom(ledger, payment)), h("b", money(payment.amount))),
        ),
      ),
    ],
  ];
}
