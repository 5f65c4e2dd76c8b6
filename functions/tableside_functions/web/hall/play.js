/** The clock in play: the level in the middle, and the field and the prizes around it. */
import { colourUpCall, HAND_FOR_HAND, moveCall } from "../games/clock/calls.js";
import { nameAmong } from "../games/clock/seat.js";
import { blinds, chips } from "../games/holdem/amounts.js";
import { levelInWords, stakingIn } from "../games/holdem/staking.js";
import { h, redrawIn } from "../ui/dom.js";
import { clockTime, number } from "../ui/text.js";
import { t, tc, tn } from "../ui/words.js";
import { board, inTurn, prizes, seatLines } from "./lists.js";

/** @import { Reading } from "../games/clock/blind-clock.js" */

const LEADERS = 5;
/** The standings of several tables are gathered from them all, so they are not read at each change. */
const LEADERS_EVERY_MS = 15_000;
const SEAT_CHANGES_SHOWN = 6;

/** @type {Record<ReturnType<typeof stakingIn>, (count: number) => string>} */
const DEPTHS = {
  blinds: (count) => tn("{count} big blind", "{count} big blinds", count),
  small_bet: (count) => tn("{count} small bet", "{count} small bets", count),
  ante: (count) => tn("{count} ante", "{count} antes", count),
};

/** Chinese characters are about twice as wide as a digit. @param {string} text */
const widthOf = (text) => text.length + (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);

/** @param {Hall} hall */
export function inPlay(hall) {
  const { view } = hall.session;
  const reading = hall.clock.read();
  const changes = [...(view.state.tournament?.seat_changes ?? [])].reverse();
  const calls = inTurn(callsFor(view, reading), 1);
  return h(
    "div.hall-play",
    { class: { crowded: changes.length > 0 || calls.length > 0 } },
    face(hall.session, reading),
    h(
      "div.hall-calls",
      { role: "status" },
      calls.map((text) => h("p", text)),
    ),
    facts(hall, reading),
    h("div.hall-side", prizes(view.state), leaders(hall)),
    board("hall-seats", t("Latest seat changes"), seatLines(changes, SEAT_CHANGES_SHOWN)),
  );
}

/** As large as its box allows. @param {string} selector @param {string} text @param {Json} [props] */
const fitted = (selector, text, props) =>
  h(selector, { ...props, style: { "--letters": widthOf(text) } }, text);

/** @param {Hall["session"]} session @param {Reading} reading */
function face(session, reading) {
  const { status } = session.view;
  const staking = stakingIn(session);
  const stakes = (/** @type {Api["BlindsView"]} */ each) => levelInWords(staking, each, chips);
  const { level, level_blinds, next_blinds, on_break, leftMs, isHeld } = reading;
  const stopped = status === "paused" ? t("Paused") : isHeld && t("Waiting for the server");
  const shown = (on_break && next_blinds) || level_blinds;
  const coming = next_blinds && !on_break && { stakes: stakes(next_blinds) };
  return h(
    "section.hall-face",
    { class: { stopped, "on-break": on_break, "last-minute": reading.isLastMinute } },
    h(
      "h2",
      on_break ? tc("pause between levels", "Break") : t("Level {level}", { level }),
      stopped && h("b", ` · ${stopped}`),
    ),
    fitted("p.hall-time", leftMs === null ? t("Last level") : clockTime(leftMs), { role: "timer" }),
    on_break && fitted("p.hall-next", t("Then level {level}", { level: level + 1 })),
    fitted("p.hall-blinds", staking === "blinds" ? blinds(shown) : stakes(shown)),
    staking === "blinds" &&
      shown.ante > 0 &&
      h("p.hall-ante", t("Ante {amount}", { amount: chips(shown.ante) })),
    coming &&
      fitted(
        "p.hall-next",
        reading.break_next_seconds
          ? t("After a break: {stakes}", coming)
          : t("Next: {stakes}", coming),
      ),
  );
}

/** @param {Hall["session"]["view"]} view @param {Reading} reading */
function callsFor({ state }, reading) {
  const calls = [
    state.tournament?.hand_for_hand && HAND_FOR_HAND,
    colourUpCall(reading),
    state.deal && t("A deal is on offer."),
    ...("moves_due" in state ? state.moves_due.map(moveCall) : []),
  ];
  return /** @type {string[]} */ (calls.filter(Boolean));
}

/** @param {Hall} hall */
function fieldOf(hall) {
  const { state, players } = hall.session.view;
  if (state.tournament) return state.tournament;
  const { seats, chips_in_play } = /** @type {PokerState} */ (state);
  const remaining = seats.filter(({ status }) => status !== "busted").length;
  return { entrants: standings(hall)?.length ?? players.length, remaining, chips_in_play };
}

/** @param {Hall} hall @param {Reading} reading */
function facts(hall, { breakInMs, level_blinds, next_blinds, on_break }) {
  const { entrants, remaining, chips_in_play } = fieldOf(hall);
  const average = Math.round(chips_in_play / Math.max(1, remaining));
  const { big_blind } = (on_break && next_blinds) || level_blinds;
  /** @param {string} label @param {string} value @param {string} [detail] */
  const fact = (label, value, detail) =>
    h("div", h("dt", label), h("dd", fitted("b", value), detail && h("small", ` ${detail}`)));
  return h(
    "dl.hall-facts",
    fact(
      t("Players left"),
      number(remaining),
      tc("after the number of players left", "of {entrants}", { entrants }),
    ),
    fact(
      t("Average stack"),
      chips(average),
      DEPTHS[stakingIn(hall.session)](Math.round(average / big_blind)),
    ),
    breakInMs !== null && fact(t("Next break"), clockTime(breakInMs)),
  );
}

/** @param {Hall} hall */
function standings({ session, standings }) {
  const { state, players, status } = /** @type {HoldemView} */ (session.view);
  if (!state.tournament) {
    return standings.rows([state.hand_number, state.waiting_for, players.length, !state.street]);
  }
  if (status === "paused" || document.hidden) return standings.rows(["idle"]);
  redrawIn(LEADERS_EVERY_MS - (Date.now() % LEADERS_EVERY_MS));
  return standings.rows([Math.floor(Date.now() / LEADERS_EVERY_MS)]);
}

/** Real chips are not counted. @param {Hall} hall */
function leaders(hall) {
  if (hall.session.view.kind === "clock") return null;
  const rows = (standings(hall) ?? []).filter(({ stack }) => stack).slice(0, LEADERS);
  const lines = rows.map((row) => h("li", nameAmong(row, rows), h("b", chips(row.stack ?? 0))));
  return board("hall-leaders", t("Chip leaders"), lines);
}
