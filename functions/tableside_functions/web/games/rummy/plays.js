/** Laying down the chosen cards. The player is asked only where there is a choice. */
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { explain } from "../../ui/toast.js";
import { t } from "../../ui/words.js";
import { fan, meldOnTable } from "./felt.js";
import { readings } from "./melds.js";

/** @param {RummySession} session @param {string[]} cards */
export function fittingMelds({ view }, cards) {
  const fits = (/** @type {Api["MeldView"]} */ meld) =>
    readings(cards, meld.cards, view.settings.round_the_corner).length > 0;
  return cards.length ? view.state.melds.flatMap((meld, index) => (fits(meld) ? [index] : [])) : [];
}

/**
 * Cards that make no meld are still sent, so that the server explains the refusal.
 * @param {RummySession} session @param {string[]} cards @param {number} [meld]
 */
export async function play(session, cards, meld) {
  const { settings, state } = session.view;
  const beside = meld === undefined ? [] : state.melds[meld].cards;
  const ways = readings(cards, beside, settings.round_the_corner);
  const named =
    ways.length > 1
      ? await ask(session, t("What does the joker stand for?"), ways, (way, onclick) =>
          h("button.rummy-meld", { onclick }, fan(way)),
        )
      : (ways[0] ?? cards);
  if (named)
    await session.move({ type: meld === undefined ? "meld" : "lay_off", cards: named, meld });
}

/** @param {RummySession} session @param {string[]} cards */
export async function layOff(session, cards) {
  const { melds } = session.view.state;
  const fitting = fittingMelds(session, cards);
  if (!fitting.length) {
    return explain(
      melds.length
        ? t("No meld fits. A set takes its own rank, and a run the next card of its suit.")
        : t("There is no meld on the table to add to yet."),
    );
  }
  const meld =
    fitting.length > 1
      ? await ask(session, t("On which meld?"), fitting, (index, onclick) =>
          meldOnTable(session, melds[index], { onclick }),
        )
      : fitting[0];
  if (meld !== undefined) await play(session, cards, meld);
}

/**
 * @template T
 * @param {RummySession} session @param {string} question @param {T[]} choices
 * @param {(choice: T, onclick: () => void) => Child} button
 * @returns {Promise<T | undefined>} Undefined if the player goes back, or the game has moved on.
 */
async function ask(session, question, choices, button) {
  const { turn } = session.view;
  /** @type {T | undefined} */
  let answer;
  const choose = (/** @type {T} */ choice) => () => {
    answer = choice;
    closeDialog();
  };
  await openDialog(question, () =>
    h(
      "div.rummy-melds.rummy-choices",
      choices.map((choice) => button(choice, choose(choice))),
    ),
  );
  return session.view.turn === turn ? answer : undefined;
}
