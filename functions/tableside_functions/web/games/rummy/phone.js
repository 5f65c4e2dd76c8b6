/** Rummy on a phone: the table above, and the story, the hand and its buttons below. */
import { prefer, preferences } from "../../net/memory.js";
import { shotClock } from "../../ui/clock.js";
import { closeDialog } from "../../ui/dialog.js";
import { h, redraw } from "../../ui/dom.js";
import { toggle } from "../../ui/forms.js";
import { sound } from "../../ui/sound.js";
import { t, tn } from "../../ui/words.js";
import { Archive, presentOf } from "./archive.js";
import {
  buttons,
  canDraw,
  firstMeldDue,
  isSeated,
  isWaiting,
  tappableMelds,
  tappablePiles,
  undoButton,
} from "./controls.js";
import { knownCards, noteOnTarget, playerTag, totalOf, whoseTurn } from "./felt.js";
import { fitFelt, scroller } from "./fit.js";
import { Flights } from "./flights.js";
import { fitHand, HeldCards } from "./hand.js";
import { leftOffAt, notePresence, openMissed, openMoves } from "./moves.js";
import { Narrator } from "./narrator.js";
import { commonScreen, menu, openScores } from "./scores.js";
import { allSaid, said } from "./words.js";

const CARD_WIDTHS_REM = [4.2, 3.6, 3.1, 2.7, 2.4, 2.1, 1.8, 1.6, 1.4];
/** No card in a meld is wider than this share of the screen's shorter side. */
const WIDEST_SHARE = 0.115;

/** @param {RummySession} session @returns {GameScreen<RummyView>} */
export function createScreen(session) {
  const archive = new Archive(session);
  const phone = new Phone(session, archive);
  session.visit.listen(window, "resize", () => phone.onResize());
  session.visit.listen(document, "visibilitychange", () => phone.onVisibility());
  return {
    ...commonScreen(session, archive),
    menu: () => [
      menu(session, archive),
      toggle(t("Beginner mode"), preferences.beginner, (beginner) => prefer({ beginner })),
    ],
    joinFields: () =>
      session.view.status !== "waiting" &&
      h(
        "p",
        t(
          "A deal is being played. You can watch it, and are dealt in from the next, level with the lowest total.",
        ),
      ),
    onView: (previous) => phone.onView(previous),
    render: () => phone.render(),
  };
}

class Phone {
  #session;
  #archive;
  #narrator;
  #flights;
  /** @type {RummyDraft} */
  #draft = { held: new HeldCards(), depth: 0 };
  /** @type {number | null} The turn at which the page was hidden, until it has caught up. */
  #hiddenAt = null;
  #isCatchingUp = false;
  #scoresAreOpen = false;
  #mustScroll = true;

  /** @param {RummySession} session @param {RummyArchive} archive */
  constructor(session, archive) {
    this.#session = session;
    this.#archive = archive;
    this.#narrator = new Narrator(session, archive);
    this.#flights = new Flights(session);
  }

  /** @param {RummyView | null} previous */
  onView(previous) {
    const { view } = this.#session;
    this.#archive.follow();
    this.#draft.held.follow(view, previous);
    notePresence(this.#session);
    if (!previous) return void this.#catchUp();
    if (view.turn === previous.turn) return;
    this.#draft.depth = 0;
    const concernsMe = [view.to_act, previous.to_act].includes(view.you);
    this.#mustScroll ||= concernsMe || Boolean(this.#session.legal("call_rummy"));
    if (this.#hiddenAt !== null || view.status === "finished") return;
    const isSameDeal = view.state.deal_number === previous.state.deal_number;
    if (isSameDeal) this.#flights.showMovesSince(previous);
    else this.#beginDeal(previous);
  }

  onResize() {
    this.#mustScroll = true;
    redraw();
  }

  async onVisibility() {
    const session = this.#session;
    if (document.hidden) return void (this.#hiddenAt ??= session.view.turn);
    await session.visit.unlessLeft(session.refresh());
    if (document.hidden) return;
    const hasMissed = (this.#hiddenAt ?? session.view.turn) !== session.view.turn;
    this.#hiddenAt = null;
    redraw();
    if (hasMissed) await this.#catchUp();
  }

  /** @param {RummyView} previous */
  async #beginDeal(previous) {
    const session = this.#session;
    const { you, state } = session.view;
    // A connection can be lost for longer than a deal.
    if (state.deal_number > previous.state.deal_number + 1) return this.#catchUp();
    this.#narrator.skipTo({ deal: state.deal_number, move: 0 });
    if (state.sheet.length > previous.state.sheet.length) {
      if (you && state.sheet[state.sheet.length - 1].went_out === you) sound("win");
      // One that is still open stays current.
      if (this.#scoresAreOpen) return;
      const next = () => h("button.primary", { onclick: closeDialog }, t("Next deal"));
      await this.#showScores(next);
    }
    if (session.view.state.deal_number === state.deal_number) this.#flights.showDealing();
  }

  /** @param {() => Child} [foot] */
  async #showScores(foot) {
    this.#scoresAreOpen = true;
    await this.#session.visit.unlessLeft(openScores(this.#session, this.#archive, foot));
    this.#scoresAreOpen = false;
  }

  /** A finished game needs none of this: its results tell how it ended. */
  async #catchUp() {
    const session = this.#session;
    const inPlay = () => ["playing", "paused"].includes(session.view.status);
    if (this.#isCatchingUp || !isSeated(session) || isWaiting(session) || !inPlay()) return;
    this.#isCatchingUp = true;
    const from = await session.visit.unlessLeft(leftOffAt(session, this.#archive));
    if (from && inPlay()) {
      await openMissed(session, this.#archive, from);
      this.#narrator.skipTo(presentOf(session.view));
      redraw();
    }
    this.#isCatchingUp = false;
  }

  render() {
    const [session, archive, draft] = [this.#session, this.#archive, this.#draft];
    const waiting = isWaiting(session);
    queueMicrotask(() => this.#fit());
    return h(
      "div.rummy-phone",
      scroller(
        "div.rummy-felt",
        { "aria-label": t("The table") },
        players(session),
        noteOnTarget(session),
        tappablePiles(session, draft),
        tappableMelds(session, draft),
        knownCards(session),
      ),
      h(
        "div.rummy-dock",
        h(
          "div.rummy-news",
          this.#narrator.render(() => openMoves(session, archive)),
          h("button.small.rummy-tool", { onclick: () => this.#showScores() }, t("Scores")),
        ),
        h(
          "div.rummy-ask",
          h(
            "p.rummy-prompt",
            session.myTurn ? [h("b", prompt(session)), shotClock(session)] : whoseTurn(session),
          ),
          undoButton(session),
        ),
        waiting &&
          h(
            "p.rummy-note",
            t("You’re in. You get cards at the next deal, and start level with the lowest total."),
          ),
        isSeated(session) &&
          !waiting && [
            draft.held.render(session.view),
            h("div.rummy-buttons", draft.held.sortButton(), buttons(session, draft)),
          ],
      ),
      this.#flights.render(),
    );
  }

  /** To be called once the screen is drawn. */
  #fit() {
    const { view } = this.#session;
    const widestRem = (Math.min(innerWidth, innerHeight) * WIDEST_SHARE) / 16;
    fitHand();
    fitFelt(
      CARD_WIDTHS_REM.filter((width, at, all) => width <= widestRem || at === all.length - 1),
      view.version,
    );
    if (this.#mustScroll) showWhatIsNeeded(this.#session);
    this.#mustScroll = false;
  }
}

/**
 * Where not everything fits, scroll to what this part of a turn is played with.
 * @param {RummySession} session
 */
function showWhatIsNeeded({ myTurn, view }) {
  const needed =
    myTurn && view.state.phase === "play"
      ? [".rummy-felt > .rummy-melds", ".rummy-felt .rummy-meld", ".rummy-hand .rummy-owed"]
      : [".rummy-players", ".rummy-pile > :last-child"];
  for (const part of needed) document.querySelector(part)?.scrollIntoView({ block: "nearest" });
}

/** @param {RummySession} session */
function players(session) {
  const { to_act, state } = session.view;
  return h(
    "ul.rummy-players",
    { class: { many: state.seats.length > 3 } },
    state.seats.map(({ player_id, card_count, melded }, at) =>
      h(
        "li",
        { "aria-current": player_id === to_act, "data-seat": player_id },
        playerTag(session, player_id),
        h(
          "small",
          h(
            "span.rummy-held",
            { role: "img", "aria-label": tn("{count} card", "{count} cards", card_count) },
            card_count,
          ),
          h("span", totalOf(session, state.seats[at]), melded > 0 && h("span.good", `+${melded}`)),
        ),
      ),
    ),
  );
}

/** @param {RummySession} session */
function prompt(session) {
  const { phase, stock, owed } = session.view.state;
  const hint = preferences.beginner && suggestion(session);
  const least = firstMeldDue(session);
  if (owed) {
    const card = said(owed);
    const owing = least
      ? t("First meld the {card}, for {least} points or more", { card, least })
      : t("First meld or lay off the {card}", { card });
    return hint ? `${owing} · ${hint}` : owing;
  }
  if (phase === "play" && least)
    return hint || t("Meld {least} points or more, or just discard", { least });
  if (phase === "play") return hint || t("Tap cards to play, then discard");
  if (stock) return hint || t("Draw, or tap a card in the pile");
  return canDraw(session)
    ? t("No stock: take, or draw to reshuffle the pile")
    : t("No stock: take, or pass to end the deal");
}

/** One thing that a beginner could do now. @param {RummySession} session */
function suggestion(session) {
  const [take, meld, layOff] = ["take", "meld", "lay_off"].map((type) => session.legal(type));
  const { pile, phase } = session.view.state;
  const depth = take?.choices.find((/** @type {number} */ count) => count > 1);
  if (depth)
    return t("Draw, or take down to the {card} and play it", {
      card: said(pile[pile.length - depth]),
    });
  if (meld) return t("You can meld {cards}", { cards: allSaid(meld.cards) });
  if (layOff) return t("You can lay off {cards}", { cards: allSaid(layOff.cards) });
  return phase === "play" && t("Nothing to meld. Tap a card, then Discard");
}
