/** What the main screens show of the host's rulings. The sheets behind them load when asked for. */
import { h } from "../../ui/dom.js";
import { t, tn } from "../../ui/words.js";
import { tellCorrection } from "./news.js";

/** @param {HoldemSession} session */
const award = ({ visit }) => visit.unlessLeft(import("./award.js"));

/** With real cards every showdown waits for the host. @param {HoldemSession} session */
export function awardButton(session) {
  const onclick = async () => (await award(session)).openAward(session);
  return session.hostLegal("award") && h("button.primary", { onclick }, t("Say who won"));
}

/** @param {HoldemSession} session @param {string} [look] */
export function undoAwardButton(session, look) {
  const onclick = async () => (await award(session)).undoAward(session);
  return (
    session.hostLegal("undo_award") && h("button", { class: look, onclick }, t("Undo the award"))
  );
}

/**
 * Until the next flop, which is when a wrong award is most often noticed.
 * @param {HoldemSession} session
 */
export function undoFreshAward(session) {
  const since = session.hostLegal("undo_award")?.hands_since;
  const fresh = since === 0 || (since === 1 && session.view.state.street === "preflop");
  return fresh && undoAwardButton(session, "small");
}

/** One line for everyone, which opens the whole list. @param {HoldemSession} session */
export function waitingCorrections(session) {
  const { corrections } = session.view.state;
  if (!corrections.length) return null;
  const text =
    corrections.length > 1
      ? tn("{count} correction", "{count} corrections", corrections.length)
      : tellCorrection(session, corrections[0]);
  const onclick = async () =>
    (await session.visit.unlessLeft(import("./corrections.js"))).openWaiting(session);
  return h(
    "button.small.corrections",
    { onclick },
    t("After this hand: {correction}", { correction: text }),
  );
}
