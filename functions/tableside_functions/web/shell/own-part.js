/** Tells the holder of a phone why they are not simply playing, and what they can do about it. */
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { withPurchase } from "./requests.js";

/** @type {Record<string, string>} */
const STANDINGS = {
  refused: t("The host did not let you in. You can still watch."),
  removed: t("The host removed you from the game. You can still watch."),
  left: t("You are no longer in the game. You can still watch."),
};

/** @type {Record<string, string>} */
const ASKED = {
  join: t("You asked to join"),
  rebuy: t("You asked to buy"),
  add_on: t("You asked to add on"),
};

/** @param {Session} session @param {GameScreen} screen */
export function ownPart(session, screen) {
  const { you, standing, locked, status, role, requests } = session.view;
  if (status === "finished") return null;
  /** @param {string} text @param {Action} [action] @param {string} [label] */
  const banner = (text, action, label) =>
    h(
      "p.banner",
      h("span", text),
      action && h("button.small", { onclick: () => session.act(action) }, label),
    );

  // The host's view lists everybody's requests.
  if (role !== "host" && requests.length) {
    const request = withPurchase(ASKED[requests[0].type], screen, requests[0]);
    const text = t("Waiting for the host. {request}.", { request });
    return banner(text, session.alsoLegal("withdraw_request"), t("Withdraw"));
  }
  if (standing) return banner(STANDINGS[standing]);
  if (role === "public" && locked && !session.seatView) {
    return banner(t("The host has locked this game. You can watch, or ask them to unlock it."));
  }
  const takeBack = session.alsoLegal("take_back_seat");
  if (takeBack) return banner(t("A bot is playing for you."), takeBack, t("Take back my seat"));
  // A game that offers a way back, as a cash game does, says so on its own screen.
  if (session.player(you)?.left && !session.legal("rebuy")) return banner(STANDINGS.left);
  return null;
}
