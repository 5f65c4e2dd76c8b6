/** One poker game's rules, in five lines. */
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";
import { loadCatalogue } from "./catalogue.js";

/** @import { Catalogue, PokerGame } from "./catalogue.js" */

/** @param {Catalogue} catalogue @param {PokerGame} game */
export const fiveLines = (catalogue, game) => catalogue.fiveLines(game).map((line) => h("p", line));

const gotIt = () => h("button.primary", { onclick: closeDialog }, t("Got it"));

/** @param {PokerGame} game @param {Visit} [visit] With it, nothing opens once the player has left. */
export async function openGameRules(game, visit) {
  const catalogue = await loadCatalogue(visit);
  openDialog(catalogue.title(game), () => fiveLines(catalogue, game), gotIt);
}

/** A button for each game's rules. @param {Catalogue} catalogue @param {PokerGame[]} games */
export function rulesButtons(catalogue, games) {
  const byTitle = new Map(games.map((game) => [catalogue.title(game), game]));
  return h(
    "div.menu",
    [...byTitle].map(([title, game]) => h("button", { onclick: () => openGameRules(game) }, title)),
  );
}

/** @param {Catalogue} catalogue @param {PokerGame[]} games */
export function openRulesOfEach(catalogue, games) {
  openDialog(t("The rules of each game"), () => rulesButtons(catalogue, games));
}
