/** One poker game's rules, in five lines. */
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { loadCatalogue } from "./catalogue.js";

/** @import { Catalogue, PokerGame } from "./catalogue.js" */

/** @param {Catalogue} catalogue @param {PokerGame} game */
export const fiveLines = (catalogue, game) => catalogue.fiveLines(game).map((line) => h("p", line));

/** @param {PokerGame} game @param {Visit} [visit] With it, nothing opens once the player has left. */
export async function openGameRules(game, visit) {
  const catalogue = await loadCatalogue(visit);
  openDialog(
    catalogue.title(game),
    () => fiveLines(catalogue, game),
    () => h("button.primary", { onclick: closeDialog }, "Got it"),
  );
}
