/** What Hold'em adds to the final standings. */
import { h } from "../../ui/dom.js";
import { shorten } from "../../ui/names.js";
import { t } from "../../ui/words.js";
import { money, signed } from "./amounts.js";
import { ledgerSheet } from "./ledger.js";
import { undoAwardButton } from "./mistakes.js";
import { entryFor } from "./scene.js";
import { Standings } from "./standings.js";
import { unitsOf } from "./units.js";
import { ordinal } from "../../ui/text.js";

export class Ending {
  /** @type {string[]} Kept from the first page, through a search or a turn of the page. */
  #winners = [];

  /** @param {HoldemSession} session */
  constructor(session) {
    this.session = session;
    this.standings = new Standings(session);
  }

  /**
   * Nothing if the shell's own list will do. It has neither a whole field nor bounties.
   * @param {(winners: string[]) => string} headline
   */
  places(headline) {
    const { session, standings } = this;
    const { state, settings, you } = session.view;
    if (!state.tournament && !(settings.bounty && state.has_money)) return null;
    const first = standings.list.read()?.rows.filter(({ place }) => place === 1) ?? [];
    if (first.length && standings.list.isAtTop) this.#winners = first.map(({ name }) => name);
    const own = state.tournament && session.player(you)?.place;
    return [
      h("h2", headline(this.#winners.map((name) => shorten(name, this.#winners, 18)))),
      own &&
        h(
          "p",
          t("You came {place} of {entrants}.", {
            place: ordinal(own),
            entrants: session.headCount,
          }),
        ),
      standings.render(),
    ];
  }

  /** @param {string} playerId */
  score(playerId) {
    const { view } = this.session;
    const { state } = view;
    const net = state.ledger && entryFor(state.ledger.rows, playerId)?.net;
    if (typeof net === "number") return h("b", { class: { good: net > 0 } }, signed(net, money));
    const stack = entryFor(state.seats, playerId)?.stack ?? 0;
    return stack > 0 && h("span.muted", unitsOf(view).named(stack));
  }

  /** @param {Child} historyButtons */
  results(historyButtons) {
    const { session } = this;
    const { has_money } = session.view.state;
    return (
      (has_money || historyButtons) &&
      h(
        "section.panel.stack",
        undoAwardButton(session),
        has_money && [h("h2", t("Ledger")), ledgerSheet(session)],
        historyButtons && [h("h3", t("Look back")), h("div.menu", historyButtons)],
      )
    );
  }
}
