/** What a player can do besides betting. Urgent offers are on the screen, the rest in the menu. */
import { closeAllDialogs, confirm } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { number } from "../../ui/text.js";
import { money, purchase } from "./amounts.js";
import { openTopUp } from "./buying.js";
import { METHODS } from "./ledger.js";
import { timeLeft } from "./level.js";
import { entryFor } from "./scene.js";

/** @param {HoldemSession} session @param {string} type @param {string} label @param {string} [look] */
function actionButton(session, type, label, look) {
  const action = session.legal(type);
  const onclick = () => action && session.act(action).then(closeAllDialogs);
  return action && h("button", { key: type, class: look, onclick }, label);
}

/** @param {Child} text @param {...Child} buttons */
const offer = (text, ...buttons) => h("div.offer", h("p", text), h("div.row.fill", buttons));

/** @param {HoldemSession} session */
const seatOf = ({ view }) => (view.you && entryFor(view.state.seats, view.you)) || null;

/** @param {HoldemSession} session */
export function offers(session) {
  const { state, you, status } = session.view;
  if (!you) return null;
  const show = !state.street && actionButton(session, "show", "Show my cards", "small");
  if (status === "finished") return show;
  return [
    state.deal && dealOffer(session, state.deal),
    seatOffer(session) || addOnOffer(session),
    show,
  ];
}

/** @param {HoldemSession} session */
function seatOffer(session) {
  const seat = seatOf(session);
  const [rebuy, owed] = [session.legal("rebuy"), session.legal("post_blind")];
  if (seat?.status === "deciding" && seat.extras && rebuy) {
    const left = timeLeft(session, seat.extras.rebuy_ends_ms, seat.extras.rebuy_left_ms);
    return offer(
      [`Rebuy ${purchase(rebuy.chips, rebuy.price)}? `, left],
      actionButton(session, "leave", "No, I’m out"),
      actionButton(session, "rebuy", "Rebuy", "primary"),
    );
  }
  if (!seat || (seat.status === "busted" && rebuy)) {
    const label = seat ? "Buy chips" : "Sit down again";
    return offer(
      seat ? "You have no chips left." : "You have cashed out.",
      actionButton(session, "leave", "Leave"),
      rebuy && h("button.primary", { onclick: () => openTopUp(session) }, label),
    );
  }
  if (seat.sitting_out) {
    return offer("You are sitting out.", actionButton(session, "sit_in", "Sit in", "primary"));
  }
  if (!owed) return null;
  const label = `Post ${number(owed.live + owed.dead)} now`;
  return offer("You are dealt in at your big blind.", actionButton(session, "post_blind", label));
}

/** @param {HoldemSession} session */
function addOnOffer(session) {
  const addOn = session.legal("add_on");
  if (!addOn) return null;
  const onclick = async () => {
    const terms = `${purchase(addOn.chips, addOn.price)}. You can add on once.`;
    if (await confirm("Add on?", terms, "Add on")) await session.act(addOn);
  };
  return h("button.small", { onclick }, `Add on: ${purchase(addOn.chips, addOn.price)}`);
}

/** @param {HoldemSession} session @param {Api["ChopView"]} deal */
function dealOffer(session, { method, shares, accepted }) {
  return h(
    "div.offer",
    h("p", `A deal is on offer. ${METHODS[method]}:`),
    h(
      "ul.shares",
      Object.entries(shares).map(([id, cents]) =>
        h(
          "li.tile-line",
          h("span.name", session.nameOf(id)),
          accepted.includes(id) && h("small", "agrees"),
          h("b", money(cents)),
        ),
      ),
    ),
    h(
      "div.row.fill",
      actionButton(session, "decline_deal", "Play on"),
      actionButton(session, "accept_deal", "Accept the deal", "primary"),
    ),
  );
}

/** @param {HoldemSession} session */
export function seatMenu(session) {
  const cash = session.view.state.format === "cash";
  const straddle = session.legal("straddle");
  // On the player's own turn `legal` lists only moves, but these two are still accepted.
  const can = (/** @type {string} */ type) => session.myTurn || session.legal(type);
  const sitOut = () => session.act({ type: "sit_out" }).then(closeAllDialogs);
  const leave = async () => {
    const terms = "Any hand you are in is folded, and your chips are cashed out.";
    if (!(await confirm("Leave the game?", terms, "Cash out"))) return;
    await session.act({ type: "leave" });
    closeAllDialogs();
  };
  return [
    can("sit_out") && h("button", { onclick: sitOut }, "Sit out"),
    actionButton(session, "sit_in", "Sit in"),
    actionButton(session, "show", "Show my last cards"),
    cash && session.legal("rebuy") && h("button", { onclick: () => openTopUp(session) }, "Top up"),
    actionButton(session, "straddle", straddle?.on ? "Straddle next" : "Don’t straddle"),
    cash && can("leave") && h("button", { onclick: leave }, "Leave and cash out"),
  ];
}
