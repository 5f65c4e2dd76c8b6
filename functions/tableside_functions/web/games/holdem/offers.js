/** What a player can do besides betting. Urgent offers are on the screen, the rest in the menu. */
import { closeAllDialogs, confirm } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { seldomDrawn } from "../../ui/on-demand.js";
import { t, tc } from "../../ui/words.js";
import { offered } from "./betting.js";
import { openLookBack } from "./common.js";
import { timeLeft } from "./level.js";
import { entryFor } from "./scene.js";
import { unitsOf } from "./units.js";

const dealOffers = seldomDrawn(() => import("./deal-offer.js"));

/** @param {HoldemSession} session @param {string} type @param {string} label @param {string} [look] */
function actionButton(session, type, label, look) {
  const action = offered(session, type);
  const onclick = () => action && session.act(action).then(closeAllDialogs);
  return action && h("button", { key: type, class: look, onclick }, label);
}

/** @param {HoldemSession} session */
const openTopUp = async (session) =>
  (await session.visit.unlessLeft(import("./buying.js"))).openTopUp(session);

/** @param {Child} text @param {...Child} buttons */
const offer = (text, ...buttons) => h("div.offer", h("p", text), h("div.row.fill", buttons));

/** @param {HoldemSession} session */
const seatOf = ({ view }) => (view.you && entryFor(view.state.seats, view.you)) || null;

/** @param {HoldemSession} session */
export function offers(session) {
  const { state, you, status, standing } = session.view;
  if (!you || standing) return null;
  const show = !state.street && actionButton(session, "show", t("Show my cards"), "small");
  if (status === "finished") return show;
  const next = actionButton(session, "next_hand", t("Next hand"), "primary");
  // It takes the place of showing, which is of no use against bots and is in the menu too.
  const advice =
    session.isPractice &&
    state.game.variant === "holdem" &&
    state.game.limit === "no_limit" &&
    h(
      "button.small",
      { key: "advice", onclick: () => openLookBack(session, "advice") },
      t("Advice"),
    );
  return [
    state.deal && dealOffers(session.visit)?.dealOffer(session, state.deal),
    seatOffer(session) || addOnOffer(session),
    next ? h("div.row.fill", advice || show, next) : show,
  ];
}

/**
 * While the host has yet to approve a purchase, the shell says so. To offer it again would look as
 * if the tap had failed.
 * @param {HoldemView} view
 */
const isAwaitingApproval = ({ requests, you }) => Boolean(entryFor(requests, you));

/** @param {HoldemSession} session */
function seatOffer(session) {
  const { exact, purchase } = unitsOf(session.view);
  const seat = seatOf(session);
  const [rebuy, owed] = [session.legal("rebuy"), session.legal("post_blind")];
  if (isAwaitingApproval(session.view) && !seat?.stack) {
    return h("p.offer", t("You are dealt in once the host approves."));
  }
  if (seat?.status === "deciding" && seat.extras && rebuy) {
    const left = timeLeft(session, seat.extras.rebuy_ends_ms, seat.extras.rebuy_left_ms);
    return offer(
      [`${t("Rebuy {purchase}?", { purchase: purchase(rebuy.chips, rebuy.price) })} `, left],
      actionButton(session, "leave", t("No, I’m out")),
      actionButton(session, "rebuy", tc("verb", "Rebuy"), "primary"),
    );
  }
  if (!seat && session.view.state.format !== "cash") {
    return h("p.offer", t("The host struck out your entry. You owe nothing."));
  }
  if (!seat || (seat.status === "busted" && rebuy)) {
    const label = seat ? t("Buy chips") : t("Sit down again");
    return offer(
      seat ? t("You have no chips left.") : t("You have cashed out."),
      actionButton(session, "leave", tc("verb", "Leave")),
      rebuy && h("button.primary", { onclick: () => openTopUp(session) }, label),
    );
  }
  if (seat.sitting_out) {
    return offer(
      t("You are sitting out."),
      actionButton(session, "sit_in", t("Sit in"), "primary"),
    );
  }
  if (!owed) return null;
  const label = t("Post {amount} now", { amount: exact(owed.live + owed.dead) });
  return offer(
    t("You are dealt in at your big blind."),
    actionButton(session, "post_blind", label),
  );
}

/** @param {HoldemSession} session */
function addOnOffer(session) {
  const addOn = offered(session, "add_on");
  if (!addOn || isAwaitingApproval(session.view)) return null;
  const { purchase } = unitsOf(session.view);
  const onclick = async () => {
    const terms = t("{purchase}. You can add on once.", {
      purchase: purchase(addOn.chips, addOn.price),
    });
    if (await confirm(t("Add on?"), terms, t("Add on")))
      await session.act(addOn).then(closeAllDialogs);
  };
  return h(
    "button.small",
    { onclick },
    t("Add on: {purchase}", { purchase: purchase(addOn.chips, addOn.price) }),
  );
}

/** On the player's turn the moves need the room, so the deal is one button. @param {HoldemSession} session */
export const dealInBrief = (session) =>
  session.view.state.deal && dealOffers(session.visit)?.dealInBrief(session);

/** @param {HoldemSession} session */
export function seatMenu(session) {
  const { view } = session;
  const cash = view.state.format === "cash";
  const straddle = offered(session, "straddle");
  const topUp = cash && !isAwaitingApproval(view) && offered(session, "rebuy");
  const leave = async () => {
    const { leavingNote } = await session.visit.unlessLeft(import("./notes.js"));
    const terms = () => leavingNote(session.view, view.you ?? "");
    if (!(await confirm(t("Leave the game?"), terms, tc("verb", "Leave")))) return;
    await session.act({ type: "leave" });
    closeAllDialogs();
  };
  return [
    actionButton(session, "sit_out", t("Sit out")),
    actionButton(session, "sit_in", t("Sit in")),
    actionButton(session, "show", t("Show my last cards")),
    topUp && h("button", { onclick: () => openTopUp(session) }, t("Top up")),
    session.myTurn && addOnOffer(session),
    actionButton(session, "straddle", straddle?.on ? t("Straddle next") : t("Don’t straddle")),
    // On the player's turn it is in `also_legal`, and the shell has a button for that.
    cash && session.legal("leave") && h("button.danger", { onclick: leave }, t("Leave the game")),
  ];
}
