/** Over days, the next hand is dealt long before most players have seen the last one end. */
import { knownGame, rememberGame } from "../../net/memory.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/**
 * It stays until the player looks, or acts.
 * @param {HoldemSession} session @param {() => Promise<void>} replayLastHand
 */
export function missedEnding(session, replayLastHand) {
  const { status, state } = session.view;
  if (!state.last_hand || status === "finished") return null;
  const { hand_number: number } = state.last_hand;
  const seenHand = `${state.table} ${number}`;
  if (knownGame(session.id).seenHand === seenHand) return null;
  const noteSeen = () => rememberGame(session.id, { seenHand });
  const isOnScreen = !state.street && !document.hidden;
  if (isOnScreen || session.busy) return void noteSeen();
  const onclick = () => replayLastHand().then(noteSeen);
  return h(
    "p.banner.aside",
    h("span", t("Hand {number} has ended.", { number })),
    h("button.small", { onclick }, t("Replay it")),
  );
}
