/** The night in play: the clock, whatever has to be called out, the seats, and Undo. */
import { dialogIsOpen } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { clockTime } from "../../ui/text.js";
import { t, tc, tn } from "../../ui/words.js";
import { money } from "../holdem/amounts.js";
import { stakes } from "../holdem/level.js";
import { colourUpCall, HAND_FOR_HAND, moveCall } from "./calls.js";
import { entrantList, ownEntry } from "./entrants.js";
import { openLedger } from "./ledger.js";
import { clockLink } from "./lobby.js";
import { nameAmong, where } from "./seat.js";
import { undoButton } from "./undo.js";

/** @import { Reading } from "./blind-clock.js" */

/** @param {Night} night */
export function inPlay(night) {
  const { session, shell } = night;
  const reading = night.clock.read();
  const panels = h(
    "div.column.night",
    clock(session, reading),
    ownEntry(night),
    calls(night, reading),
    h("div.menu", { key: "links", class: { "after-names": session.isHost } }, buttons(night)),
    session.isHost && h("small", t("Tap a player who is out, or is buying chips.")),
    entrantList(night),
  );
  return shell.aboveBar(panels, undoButton(session));
}

/** @param {ClockSession} session @param {Reading} level */
function clock(session, level) {
  const { tournament, prize_pool } = session.view.state;
  const next = level.next_blinds && stakes(level.next_blinds);
  return h(
    "section.panel.night-clock",
    { key: "clock" },
    h(
      "div",
      h(
        "p.eyebrow",
        level.on_break
          ? tc("pause between levels", "Break")
          : t("Level {level}", { level: level.level }),
      ),
      h(
        "b.time",
        { role: "timer" },
        level.leftMs === null ? tc("last level", "Last") : clockTime(level.leftMs),
      ),
    ),
    h(
      "div.grow",
      !level.on_break && h("h2", stakes(level.level_blinds)),
      next &&
        h(
          "p.muted",
          level.break_next_seconds
            ? t("Next: a break, then {stakes}", { stakes: next })
            : t("Next: {stakes}", { stakes: next }),
        ),
      h(
        "p.muted",
        tn("{count} of {entrants} left", "{count} of {entrants} left", tournament.remaining, {
          entrants: tournament.entrants,
        }),
      ),
      !!prize_pool && h("p.muted", t("Prizes {amount}", { amount: money(prize_pool) })),
    ),
  );
}

/** @param {Night} night @param {Reading} reading */
function calls(night, reading) {
  const { session } = night;
  const { tournament, moves_due, moves_to_call, deal } = session.view.state;
  const colourUp = colourUpCall(reading);
  const review = async () => (await session.visit.unlessLeft(import("./deal.js"))).openDeal(night);
  const lines = [
    deal &&
      call("deal", t("A deal is on offer."), h("button.small", { onclick: review }, t("See it"))),
    moves_due.map((due) => moveDue(night, due)),
    newSeats(night),
    tournament.hand_for_hand && call("bubble", HAND_FOR_HAND),
    colourUp && call("colour", colourUp),
  ];
  const news = JSON.stringify([moves_to_call, moves_due.length, tournament.hand_for_hand]);
  if (session.isHost && news !== night.callsShown && !dialogIsOpen()) {
    night.callsShown = news;
    setTimeout(showCalls);
  }
  return h("div.stack.calls", { key: "calls", role: "status" }, lines);
}

/** The host has most likely scrolled down to a name, and a sheet that closes goes back there. */
function showCalls() {
  document.querySelector(".calls:not(:empty)")?.scrollIntoView({ block: "nearest" });
}

/** @param {Night} night */
function newSeats(night) {
  const { session, called } = night;
  const { moves_to_call: all, tournament } = session.view.state;
  // A seat drawn at the final table is news, even to someone who was just moved to that same seat.
  const isFinal = tournament.tables?.length === 1;
  /** @param {Api["SeatChange"]} move */
  const text = (move) => `${move.player_id} ${move.table} ${move.seat} ${isFinal}`;
  const moves = all.filter((move) => !called.includes(text(move)));
  night.called = called.filter((each) => all.map(text).includes(each));
  const done = () => (night.called = all.map(text));
  return (
    moves.length > 0 &&
    h(
      "section.call.seat-changes",
      { key: "moves" },
      h(
        "div.row",
        h("h3.grow", session.isHost ? t("Call out these seats") : t("New seats")),
        h("button.small", { onclick: done }, t("Done")),
      ),
      moves.map((move) => h("p", nameAmong(move, moves), h("b", where(move)))),
    )
  );
}

/** @param {string} key @param {string} text @param {Child} [button] */
const call = (key, text, button) => h("div.call.row", { key }, h("span.grow", text), button);

/** @param {Night} night @param {Api["MoveDue"]} due */
function moveDue(night, due) {
  const { session } = night;
  const onclick = async () =>
    (await session.visit.unlessLeft(import("./moves.js"))).openBigBlind(night, due);
  return call(
    `table-${due.table}`,
    moveCall(due),
    session.isHost && h("button.small.primary", { onclick }, t("Say who")),
  );
}

/** @param {Night} night */
function buttons(night) {
  const { session } = night;
  return [
    clockLink(session),
    !!session.view.state.prize_pool &&
      h("button", { onclick: () => openLedger(night) }, t("Ledger")),
  ];
}
