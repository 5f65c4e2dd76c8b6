/** The buttons for what Hold'em never asks: a bring-in, discards, running it twice, the next game. */
import { shotClock } from "../../../ui/clock.js";
import { closeAllDialogs, openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { say } from "../../../ui/message.js";
import { explain } from "../../../ui/toast.js";
import { t, tc } from "../../../ui/words.js";
import { MoveControls } from "../moves.js";
import { Discards } from "./discards.js";
import { openRules } from "./strip.js";
import { whoIsAsked } from "./words.js";

export class VariantControls extends MoveControls {
  #isChoosingGame = false;

  /** @param {HoldemSession} session */
  constructor(session) {
    super(session);
    this.discards = new Discards(session);
  }

  /** @override @param {HoldemView | null} previous */
  follow(previous) {
    super.follow(previous);
    if (this.#isChoosingGame && !this.session.legal("choose_variant")) closeAllDialogs();
  }

  /** @override */
  labels() {
    const { high_bet, big_blind, street, actions, game } = this.session.view.state;
    const [call, verb] = super.labels();
    const isUnraised = street === "third" && !actions.some(({ type }) => type === "raise");
    const whole =
      isUnraised && high_bet < big_blind
        ? tc("poker move", "Complete")
        : high_bet
          ? tc("poker move", "Raise to")
          : tc("poker move", "Bet");
    return game.asking === "bring_in"
      ? [tc("poker move", "Bring in"), tc("poker move", "Bet"), whole]
      : [call, verb, whole];
  }

  /** @override @param {Child} status @returns {ReturnType<MoveControls["render"]>} */
  render(status) {
    const { session } = this;
    if (!session.myTurn) {
      const asked = whoIsAsked(session);
      if (!asked) return super.render(status);
      // Nothing can be chosen ahead until the betting is open.
      const onclick = () =>
        explain(
          session.view.state.game.asking === "run_twice"
            ? asked
            : t("{sentence}.", { sentence: asked }),
        );
      const inPlay = session.view.state.street;
      return [inPlay && h("div.ahead"), h("p.status", { onclick }, h("span", asked))];
    }
    const [discard, choice] = [session.legal("discard"), session.legal("choose_variant")];
    if (discard) return this.discards.buttons(discard);
    if (choice) return this.#ask(t("You choose the next game"), this.#chooseButton());
    if (!session.legal("run_twice")) return super.render(status);
    return this.#ask(
      t("Run it twice?"),
      this.#answer("run_once", t("Once"), t("one board")),
      this.#answer("run_twice", t("Twice"), t("two boards")),
    );
  }

  /** @param {string} question @param {...Child} buttons */
  #ask(question, ...buttons) {
    return [h("p.prompt", question, " ", shotClock(this.session)), h("div.moves", buttons)];
  }

  /** @param {string} type @param {string} label @param {string} meaning */
  #answer(type, label, meaning) {
    const { session } = this;
    const props = { key: type, onclick: () => session.move({ type }), "aria-busy": session.busy };
    return h("button", props, label, " ", h("small", meaning));
  }

  #chooseButton() {
    const onclick = async () => {
      this.#isChoosingGame = true;
      await openDialog(t("Choose the next game"), () => this.#games());
      this.#isChoosingGame = false;
    };
    return h("button.primary", { key: "choose", onclick }, t("Choose a game"));
  }

  #games() {
    const { session } = this;
    /** @type {Api["NamedGame"][]} */
    const games = session.legal("choose_variant")?.choices ?? [];
    const line = (/** @type {Api["NamedGame"]} */ { variant, limit, message }) => {
      const choose = () => session.move({ type: "choose_variant", variant, limit });
      const rules = () => openRules(session, { variant, limit });
      return h(
        "li",
        h("button.grow", { onclick: choose }, say(message)),
        h(
          "button.small.quiet",
          { onclick: rules, "aria-label": t("Rules of {game}", { game: say(message) }) },
          t("Rules"),
        ),
      );
    };
    return [
      h("p.muted", `${t("It is played for one round of the table.")} `, shotClock(session)),
      h("ul.lines.game-choices", games.map(line)),
    ];
  }
}
