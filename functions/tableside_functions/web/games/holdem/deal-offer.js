/** A deal on the prizes, as its players see it. */
import { closeAllDialogs, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t, tc } from "../../ui/words.js";
import { money } from "./amounts.js";
import { offered } from "./betting.js";
import { METHODS } from "./level.js";

/** @param {HoldemSession} session */
export function dealInBrief(session) {
  const { state, you } = session.view;
  const share = you ? state.deal?.shares[you] : undefined;
  if (share === undefined) return null;
  const onclick = () =>
    openDialog(tc("agreement on prizes", "The deal"), () => {
      const { deal } = session.view.state;
      return deal ? dealOffer(session, deal) : h("p.empty", t("The deal is no longer on offer."));
    });
  return h(
    "button.small",
    { onclick },
    t("See the deal: you get {amount}", { amount: money(share) }),
  );
}

/** @param {HoldemSession} session @param {Api["ChopView"]} deal */
export function dealOffer(session, { method, shares, accepted }) {
  /** @param {string} type @param {string} label @param {string} [look] */
  const answer = (type, label, look) => {
    const action = offered(session, type);
    const onclick = () => action && session.act(action).then(closeAllDialogs);
    return action && h("button", { key: type, class: look, onclick }, label);
  };
  return h(
    "div.offer",
    h("p", t("A deal is on offer. {method}:", { method: METHODS[method] })),
    h(
      "ul.shares",
      Object.entries(shares).map(([id, cents]) =>
        h(
          "li.tile-line",
          h("span.name", session.nameOf(id)),
          accepted.includes(id) && h("small", tc("beside a player’s name", "agrees")),
          h("b", money(cents)),
        ),
      ),
    ),
    h(
      "div.row.fill",
      answer("decline_deal", t("Play on")),
      answer("accept_deal", t("Accept the deal"), "primary"),
    ),
  );
}
