/** What a tap on the phone does. One that can do nothing now says why. */
import { h } from "../../ui/dom.js";
import { explain } from "../../ui/toast.js";
import { t, tc, tn } from "../../ui/words.js";
import { melds, stockAndPile } from "./felt.js";
import { fittingMelds, layOff, play } from "./plays.js";
import { named, said } from "./words.js";

const NO_STOCK = t("The stock is empty. Take from the pile, or pass to end the deal.");
const NOTHING_TO_LAY_OFF = t("First tap the cards in your hand that you want to add to a meld.");

/** @param {RummySession} session */
export const isSeated = (session) => session.player(session.view.you)?.left === false;

/** A latecomer, until the next deal. @param {RummySession} session */
export const isWaiting = ({ view }) => view.you !== null && view.state.waiting.includes(view.you);

/** From the stock, or from a pile that can be shuffled into one. @param {RummySession} session */
export function canDraw({ view }) {
  const { stock, pile, reshuffles_left } = view.state;
  return stock > 0 || (pile.length > 0 && reshuffles_left !== 0);
}

/** What this player's next play must be worth, or 0. @param {RummySession} session */
export const firstMeldDue = ({ view }) =>
  view.state.seats.find(({ player_id }) => player_id === view.you)?.first_meld_due ?? 0;

/** @param {RummySession} session @param {string} card */
function whyTooDeep(session, card) {
  const least = firstMeldDue(session);
  return least
    ? t(
        "You could not play the {card} in a first meld worth {least} or more, so you cannot take down to it.",
        { card, least },
      )
    : t("You could not play the {card}, so you cannot take down to it.", { card });
}

/** @param {RummySession} session */
export function undoButton(session) {
  const onclick = () => session.move({ type: "take_back" });
  return (
    session.alsoLegal("take_back") &&
    h("button.rummy-undo", { onclick, "aria-busy": session.busy }, tc("take back a move", "Undo"))
  );
}

/** @param {RummySession} session */
function whyNoMove(session) {
  if (isWaiting(session)) return t("You are dealt in from the next deal.");
  if (!isSeated(session)) return t("You are watching this game, so you have no moves.");
  return session.view.pause && t("The game is paused.");
}

/**
 * Why nothing can be done now that belongs to this part of a turn; falsy if it can.
 * @param {RummySession} session @param {"draw" | "play"} phase
 */
function whyNot(session, phase) {
  const { to_act, state } = session.view;
  if (!session.myTurn)
    return whyNoMove(session) || t("It is {name}’s turn.", { name: named(session, to_act) });
  if (state.phase === phase) return null;
  return phase === "draw"
    ? t("You have already picked up. Play cards if you like, then discard one.")
    : t("First pick up, from the stock or the pile.");
}

/**
 * A tap's handler, which explains itself instead of acting if there is a reason.
 * @param {string | null | false} reason @param {() => unknown} act
 */
const unless = (reason, act) => () => (reason ? explain(reason) : act());

/** @param {RummySession} session @param {RummyDraft} draft */
export function tappablePiles(session, draft) {
  const { pile } = session.view.state;
  const pickUp = session.legal("take") ?? session.legal("call_rummy");
  const notNow = whyNot(session, "draw");
  const draw = unless(notNow || (!canDraw(session) && NO_STOCK), () =>
    session.move({ type: "draw" }),
  );
  return stockAndPile(session, draw, (depth) => {
    const inReach = pickUp?.choices.includes(depth);
    const tooDeep = whyTooDeep(session, said(pile[pile.length - depth]));
    const choose = () => (draft.depth = depth === draft.depth ? 0 : depth);
    return {
      class: { "rummy-out-of-reach": pickUp && !inReach && depth > draft.depth },
      "aria-pressed": depth <= draft.depth,
      onclick: unless(!inReach && (notNow || tooDeep), choose),
    };
  });
}

/** @param {RummySession} session @param {RummyDraft} draft */
export function tappableMelds(session, { held: { chosen } }) {
  const reason = whyNot(session, "play") || (!chosen.length && NOTHING_TO_LAY_OFF);
  const fitting = reason || firstMeldDue(session) ? [] : fittingMelds(session, chosen);
  return melds(session, session.view.state.melds, (index) => ({
    class: { "rummy-fits": fitting.includes(index) },
    onclick: unless(reason, () => play(session, chosen, index)),
  }));
}

/** @param {RummySession} session @param {RummyDraft} draft */
export function buttons(session, draft) {
  const { to_act, you, state } = session.view;
  const isPlaying = to_act === you && state.phase === "play";
  return isPlaying ? toPlay(session, draft) : toPickUp(session, draft);
}

/**
 * @param {RummySession} session @param {string} text @param {string | null | false} reason
 * @param {() => unknown} act @param {Json} [marks]
 */
function button(session, text, reason, act, marks) {
  const onclick = unless(reason, act);
  const props = { class: { ...marks, "rummy-idle": reason }, "aria-busy": session.busy, onclick };
  return h("button", props, text);
}

/** @param {RummySession} session @param {RummyDraft} draft */
function toPlay(session, { held: { chosen } }) {
  const { length } = chosen;
  const paused = whyNoMove(session);
  const noMeld = length < 3 && t("A meld needs three cards or more. Tap them in your hand first.");
  const noDiscard = length
    ? length > 1 &&
      tn(
        "You discard one card, and {count} is chosen. Tap a card to put it back.",
        "You discard one card, and {count} are chosen. Tap a card to put it back.",
        length,
      )
    : t("First tap the card in your hand that you want to discard.");
  const discard = () => session.move({ type: "discard", card: chosen[0] });
  return [
    button(session, tc("Rummy move", "Meld"), paused || noMeld, () => play(session, chosen), {
      primary: !noMeld,
    }),
    button(
      session,
      tc("Rummy move", "Lay off"),
      paused || (!length && NOTHING_TO_LAY_OFF),
      () => layOff(session, chosen),
      {
        primary: !firstMeldDue(session) && fittingMelds(session, chosen).length > 0,
      },
    ),
    button(session, tc("Rummy move", "Discard"), paused || noDiscard, discard),
  ];
}

/** @param {RummySession} session @param {RummyDraft} draft */
function toPickUp(session, { depth }) {
  const { to_act, you, settings } = session.view;
  const paused = whyNoMove(session);
  const mayDraw = canDraw(session);
  const fromStock = () => session.move({ type: mayDraw ? "draw" : "pass" });
  const take = () => session.move({ type: "take", count: depth || 1 });
  const takeLabel = depth ? tc("Rummy", "Take {count}", { count: depth }) : tc("Rummy", "Take top");
  const call = () => session.move({ type: "call_rummy", count: depth || null });
  return [
    to_act === you && [
      button(
        session,
        mayDraw ? tc("Rummy move", "Draw") : tc("Rummy move", "Pass"),
        paused,
        fromStock,
      ),
      button(session, takeLabel, paused, take, { primary: depth > 0 }),
    ],
    settings.calling_rummy &&
      button(session, tc("Rummy move", "Rummy!"), paused, call, {
        "rummy-call": session.legal("call_rummy"),
      }),
  ];
}
