/**
 * What the phone and the table screen both give the shell. The larger parts load when asked for.
 */
import { deckSwitch } from "../../ui/cards.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { money, signed } from "./amounts.js";
import { undoAwardButton } from "./mistakes.js";
import { endingNote, leavingNote } from "./notes.js";
import { onDemand } from "./on-demand.js";
import { entryFor } from "./scene.js";
import { summary } from "./summary.js";
import { unitsOf } from "./units.js";

/** @param {HoldemSession} session @param {Playback} playback @returns {Partial<GameScreen<HoldemView>>} */
export function commonScreen(session, playback) {
  const ledger = onDemand(session.visit, () => import("./ledger.js"));
  return {
    lingers: () => playback.lingers(session.view),
    endingNote: () => endingNote(session.view),
    leavingNote: (playerId) => leavingNote(session.view, playerId),
    purchaseText: (chips, price) => unitsOf(session.view).purchase(chips, price),
    summary: () => summary(session),
    score: (playerId) => score(session, playerId),
    results: () => results(session, ledger()?.ledgerSheet(session)),
    hostTools: () => session.visit.unlessLeft(import("./host.js")),
  };
}

/** @param {HoldemSession} session @param {string} playerId */
function score({ view }, playerId) {
  const { state } = view;
  const net = state.ledger && entryFor(state.ledger.rows, playerId)?.net;
  if (typeof net === "number") return h("b", { class: { good: net > 0 } }, signed(net, money));
  const stack = entryFor(state.seats, playerId)?.stack ?? 0;
  return stack > 0 && h("span.muted", unitsOf(view).named(stack));
}

/** @param {HoldemSession} session @param {Child} ledgerSheet */
function results(session, ledgerSheet) {
  const { ledger, last_hand } = session.view.state;
  return (
    (ledger || last_hand) &&
    h(
      "section.panel.stack",
      undoAwardButton(session),
      ledger && [h("h2", "Ledger"), ledgerSheet],
      last_hand && [h("h3", "Look back"), h("div.menu", historyButtons(session))],
    )
  );
}

/** @param {HoldemSession} session */
export async function openReplayer(session) {
  const replayer = await session.visit.unlessLeft(import("./replayer.js"));
  await replayer.open(session);
}

/** @param {HoldemSession} session */
function historyButtons(session) {
  const history = () => session.visit.unlessLeft(import("./history.js"));
  return [
    h("button", { onclick: () => openReplayer(session) }, "Replay hands"),
    h("button", { onclick: async () => (await history()).openChart(session) }, "Chart of stacks"),
    h("button", { onclick: async () => (await history()).download(session) }, "Download hands"),
  ];
}

/** @param {HoldemSession} session */
export function sharedMenu(session) {
  const { ledger, last_hand, format } = session.view.state;
  const openLedger = async () => {
    const { ledgerSheet } = await session.visit.unlessLeft(import("./ledger.js"));
    openDialog("Ledger", () => ledgerSheet(session));
  };
  const openStructure = async () => {
    const { structure } = await session.visit.unlessLeft(import("./structure.js"));
    openDialog("Blinds and prizes", () => structure(session.view));
  };
  return [
    ledger && h("button", { onclick: openLedger }, "Ledger"),
    format === "tournament" && h("button", { onclick: openStructure }, "Blinds and prizes"),
    last_hand && historyButtons(session),
    deckSwitch(),
  ];
}
