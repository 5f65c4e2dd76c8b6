/**
 * What the phone and the table screen both give the shell. The larger parts load when asked for.
 */
import { deckSwitch } from "../../ui/cards.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { number, plural } from "../../ui/text.js";
import { money, signed } from "./amounts.js";
import { ledgerSheet } from "./ledger.js";
import { payouts, stakes } from "./level.js";
import { entryFor } from "./scene.js";

/** @param {HoldemSession} session @param {Playback} playback @returns {Partial<GameScreen<HoldemView>>} */
export function commonScreen(session, playback) {
  return {
    lingers: () => playback.lingers(session.view),
    summary: () => summary(session),
    score: (playerId) => score(session, playerId),
    results: () => results(session),
    hostTools: () => hostTools(session),
  };
}

/** @param {HoldemSession} session */
const hostTools = ({ visit }) => visit.unlessLeft(import("./host.js"));

/** @param {HoldemSession} session */
function summary({ view: { settings, state } }) {
  const [first] = settings.levels;
  const tournament = settings.format === "tournament";
  const levels = (/** @type {number} */ count) => count > 0 && tournament && plural(count, "level");
  return [
    tournament ? "Tournament" : "Cash game",
    `${number(settings.starting_stack)} chips`,
    `blinds ${stakes(first)}`,
    tournament && `${plural(Number((first.seconds / 60).toFixed(1)), "minute")} a level`,
    state.ledger && `buy-in ${money(settings.buy_in)}`,
    !state.ledger && settings.buy_in > 0 && "no money, since a bot is playing",
    levels(settings.rebuy_levels) && `rebuys for ${levels(settings.rebuy_levels)}`,
    settings.real_cards && "real cards",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {HoldemSession} session @param {string} playerId */
function score({ view: { state } }, playerId) {
  const net = state.ledger && entryFor(state.ledger.rows, playerId)?.net;
  if (typeof net === "number") return h("b", { class: { good: net > 0 } }, signed(net, money));
  const stack = entryFor(state.seats, playerId)?.stack ?? 0;
  return stack > 0 && h("span.muted", `${number(stack)} chips`);
}

/** @param {HoldemSession} session */
function results(session) {
  const { ledger, last_hand } = session.view.state;
  return (
    (ledger || last_hand) &&
    h(
      "section.panel.stack",
      ledger && [h("h2", "Ledger"), ledgerSheet(session)],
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
  const openLedger = () => openDialog("Ledger", () => ledgerSheet(session));
  const openStructure = () => openDialog("Blinds and prizes", () => structure(session.view));
  return [
    ledger && h("button", { onclick: openLedger }, "Ledger"),
    format === "tournament" && h("button", { onclick: openStructure }, "Blinds and prizes"),
    last_hand && historyButtons(session),
    deckSwitch(),
  ];
}

/** @param {HoldemView} view */
function structure({ settings, state }) {
  const minutes = (/** @type {number} */ seconds) => `${Number((seconds / 60).toFixed(2))} min`;
  /** @param {Api["Level"]} level @param {number} index */
  const lines = (level, index) => [
    h(
      "li",
      { class: { first: index + 1 === state.level } },
      h("span.place", index + 1),
      h("span.grow", stakes(level)),
      h("small", index + 1 < settings.levels.length ? minutes(level.seconds) : "To the end"),
    ),
    level.break_seconds > 0 && h("li.muted", `Break, ${minutes(level.break_seconds)}`),
  ];
  return [
    !!state.prize_pool && [
      h("h3", `Prize pool ${money(state.prize_pool)}`),
      h("p", payouts(state)),
    ],
    h("h3", "Levels"),
    h("ol.lines", settings.levels.map(lines)),
  ];
}

/**
 * On the main screen, since with real cards every showdown waits for the host.
 * @param {HoldemSession} session
 */
export function awardButton(session) {
  const onclick = async () => (await hostTools(session)).openAward(session);
  return session.hostLegal("award") && h("button.primary", { onclick }, "Say who won");
}
