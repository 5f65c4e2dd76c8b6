/** Who paid in what, and who pays whom. */
import { PagedList, readEveryPage } from "../../net/paged-list.js";
import { h } from "../../ui/dom.js";
import { copy, saveFile } from "../../ui/share.js";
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
  return `${from ? name(from) : "The cash box"} pays ${to ? name(to) : "the cash box"}`;
}

/** For a group chat. @param {string} name The game's. @param {Api["Ledger"]} ledger */
function asText(name, ledger) {
  const rows = ledger.rows.map(
    (row) =>
      `${row.name}: in ${money(row.paid_in)}, out ${money(row.paid_out)}, net ${signed(row.net, money)}` +
      (row.paid_in_cash ? `, paid ${money(row.paid_in_cash)} in cash` : ""),
  );
  const payments = (ledger.payments ?? []).map(
    (payment) => `${whoPaysWhom(ledger, payment)} ${money(payment.amount)}`,
  );
  return [`${name}${ledger.final ? "" : " (not final)"}`, ...rows, "", ...payments]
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
      won && h("div", h("small", `${money(won)} in bounties`)),
      paid_in_cash > 0 && h("small", `${money(paid_in_cash)} in cash`),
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
      unsettled && h("p.advice", "Ended early. This is a refund, unless the host picks a deal.")
    );
  }
  return [
    h("p.advice", "The tournament ended early. Choose how to divide the prize pool."),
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
    session.hostLegal("strike_purchase") && h("button", { onclick: purchases }, "Purchases"),
    session.hostLegal("merge_rows") && h("button", { onclick: merge }, "Merge rows"),
  ];
}

/** @param {HoldemSession} session */
export function ledgerSheet(session) {
  const { view } = session;
  if (!view.state.has_money) return h("p.empty", "This game has no money in it.");
  const list = pagedLedger(session);
  const ledger = list ? list.read() : view.state.ledger;
  if (!ledger) return list?.frame("Ledger", null);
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
    view.status !== "finished" && h("p.muted", "So far, with each stack at what it is worth now."),
    list ? list.frame("Ledger", accounts(session, ledger)) : accounts(session, ledger),
    h(
      "div.menu",
      h("button", { onclick: copyAll }, "Copy as text"),
      (session.isHost || session.seatView?.you) &&
        h("button", { onclick: download }, "Download CSV"),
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
          ["Player", "In", "Out", "Net"].map((title) => h("th", { scope: "col" }, title)),
        ),
      ),
      h(
        "tbody",
        ledger.rows.map((row) => line(session, ledger, row)),
      ),
    ),
    ledger.payments && [
      h("h3", "To settle up"),
      ledger.payments.length === 0 &&
        ledger.rows.length > 0 &&
        h("p.muted", "Nobody owes anything."),
      session.view.club_id &&
        ledger.payments.length > 0 &&
        h("p.advice", "This goes into the club’s balance. If you pay now, mark it paid there."),
      h(
        "ul.lines.payments",
        ledger.payments.map((payment) =>
          h("li", h("span.grow", whoPaysWhom(ledger, payment)), h("b", money(payment.amount))),
        ),
      ),
    ],
  ];
}
