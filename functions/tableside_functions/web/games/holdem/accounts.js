/** The host's changes to rows of the ledger: cash paid, odd amounts, and two rows for one person. */
import { Refusal } from "../../net/api.js";
import { mayBeCut } from "../../net/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, form, select, typed } from "../../ui/forms.js";
import { t } from "../../ui/words.js";
import { money } from "./amounts.js";
import { perform } from "./host-actions.js";
import { entryFor } from "./scene.js";
import { replacedByTyping } from "./typing.js";
import { IN_MONEY } from "./units.js";

/** A large field's view has no ledger. @param {HoldemSession} session @param {string} playerId */
async function rowOf(session, playerId) {
  const listed = entryFor(session.view.state.ledger?.rows ?? [], playerId);
  if (listed) return listed;
  const query = new URLSearchParams({ find: session.nameOf(playerId) });
  /** @type {Api["LedgerPage"]} */
  const { rows } = await session.get(`/ledger?${query}`);
  return entryFor(rows, playerId);
}

/**
 * @param {HoldemSession} session @param {Action} action Complete but for its `amount`.
 * @param {Api["LedgerRow"] | undefined} row
 * @param {string} label @param {number} usual @param {string} hint
 */
function amountForm(session, action, row, label, usual, hint) {
  return form(
    label,
    (data) => perform(session, { ...action, amount: typed(data, "amount") }),
    row &&
      h(
        "p",
        t("{name} has bought in for {amount}.", { name: row.name, amount: money(row.paid_in) }),
      ),
    field(
      t("Amount"),
      {
        name: "amount",
        inputmode: "decimal",
        value: IN_MONEY.asTyped(usual),
        ...replacedByTyping(),
      },
      hint,
    ),
  );
}

/** @param {HoldemSession} session @param {string} player_id */
export async function openMarkPaid(session, player_id) {
  const row = await rowOf(session, player_id);
  const usual = row?.paid_in ?? 0;
  const hint = t("All they have put in the cash box. 0 clears it.");
  openDialog(t("Paid in cash"), () =>
    amountForm(session, { type: "mark_paid", player_id }, row, t("Mark it paid"), usual, hint),
  );
}

/** @param {HoldemSession} session @param {string} player_id */
export async function openVoid(session, player_id) {
  const row = await rowOf(session, player_id);
  const usual =
    session.hostLegal("void_buy_in")?.usual_amounts[player_id] ?? session.view.settings.buy_in;
  const effect =
    session.view.state.format === "cash"
      ? t("The chips it bought go too.")
      : t("The prize pool shrinks, and the chips stay.");
  const hint = `${effect} ${t("To take back a whole purchase, strike it out under Purchases.")}`;
  openDialog(t("Void an amount"), () =>
    amountForm(session, { type: "void_buy_in", player_id }, row, t("Void it"), usual, hint),
  );
}

/** @param {HoldemSession} session */
export function openMerging(session) {
  /** @type {{player_id: string | null, into: string | null}} */
  const chosen = { player_id: null, into: null };
  const merge = async () => {
    if (!chosen.player_id || !chosen.into) throw new Refusal(t("Choose both rows."));
    await session.hostAct({ type: "merge_rows", ...chosen });
    chosen.player_id = chosen.into = null;
  };
  openDialog(t("Merge rows"), () => {
    const offer = session.hostLegal("merge_rows");
    if (!offer) return h("p.empty", t("There are no rows to merge."));
    const ids = new Set([
      ...(mayBeCut(offer.players) ? session.others.keys() : []),
      ...offer.players,
    ]);
    /** @type {[string | null, string][]} */
    const rows = [...ids].map((id) => [id, session.nameOf(id)]);
    rows.unshift([null, t("Choose…")]);
    return [
      h("p.muted", t("When one person has two rows in the ledger. No chips move.")),
      h(
        "ul.lines.wrapping",
        Object.entries(offer.merged).map(([id, holder]) => mergedLine(session, id, holder)),
      ),
      offer.players.length > 1 &&
        form(
          t("Merge them"),
          merge,
          select(t("Add the row of"), rows, chosen.player_id, (id) => (chosen.player_id = id)),
          select(t("To the row of"), rows, chosen.into, (id) => (chosen.into = id)),
        ),
    ];
  });
}

/** @param {HoldemSession} session @param {string} player_id @param {string} holder */
function mergedLine(session, player_id, holder) {
  const name = session.nameOf(player_id);
  const onclick = () => session.hostAct({ type: "merge_rows", player_id, into: null });
  return h(
    "li",
    { key: player_id },
    h("span.grow", t("{name} is in {holder}’s row", { name, holder: session.nameOf(holder) })),
    h(
      "button.small",
      { onclick, "aria-label": t("Part again: {name}", { name }) },
      t("Part again"),
    ),
  );
}
