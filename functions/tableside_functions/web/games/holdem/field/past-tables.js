/** Asks whose hands to look back at. Broken tables keep theirs. */
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { t } from "../../../ui/words.js";
import { meetEveryone } from "./names.js";

/** @param {HoldemSession} session @param {(table: number) => Promise<void>} open */
export async function chooseTable(session, open) {
  const [, page] = await Promise.all([meetEveryone(session), session.get("/hands?from=1&to=1")]);
  const { state } = session.view;
  // A player is offered those that they have sat at, and anyone else all of them.
  /** @type {number[]} */
  const tables = [...new Set([1, state.table ?? 1, ...(page.tables ?? [])])].sort((a, b) => a - b);
  if (tables.length === 1) return open(1);
  /** @param {number} table */
  const button = (table) =>
    h(
      "button",
      { class: { primary: table === state.table }, onclick: () => open(table) },
      t("Table {table}", { table }),
    );
  return openDialog(t("Which table?"), () => [
    h("p.muted", t("Each table numbers its own hands. Table 1 is the final table.")),
    h("div.menu", tables.map(button)),
  ]);
}
