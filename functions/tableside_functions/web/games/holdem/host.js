/** The host's poker controls: mistakes, the clock, deals and the ledger. */
import { offerFor } from "../../net/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { form, select, tabs } from "../../ui/forms.js";
import { t, tc } from "../../ui/words.js";
import { openMarkPaid, openMerging, openVoid } from "./accounts.js";
import { money, signed } from "./amounts.js";
import { openAward, undoAward } from "./award.js";
import { openBombPot } from "./bomb-pot.js";
import { openCorrection, openWaiting } from "./corrections.js";
import { cancelHand, perform, rule, tool } from "./host-actions.js";
import { METHODS, timeLeft } from "./level.js";
import { openPurchases, purchasesOf } from "./purchases.js";
import { levelWriter } from "./staking.js";

/** @param {HoldemSession} session */
export function forGame(session) {
  const can = (/** @type {string} */ type) => session.hostLegal(type);
  // Undo names the turn on the screen, so the server refuses it if someone has moved since.
  const { turn } = session.view;
  return [
    tool(can("award"), t("Say who won"), () => openAward(session)),
    tool(can("undo_award"), t("Undo the award"), () => undoAward(session)),
    tool(can("undo"), t("Undo last move"), () => rule(session, { type: "undo" }, turn)),
    tool(can("cancel_hand"), t("Cancel hand"), () => cancelHand(session)),
    tool(can("bomb_pot"), t("Call a bomb pot"), () => openBombPot(session)),
    tool(can("cancel_bomb_pot"), t("Call off the bomb pot"), () =>
      perform(session, { type: "cancel_bomb_pot" }),
    ),
    tool(can("withdraw_correction"), t("Waiting corrections"), () => openWaiting(session)),
    // In a hand it is there even if none can be struck out, so that the host learns why.
    tool(can("strike_purchase") || can("cancel_hand"), t("Purchases"), () =>
      openPurchases(session),
    ),
    tool(can("merge_rows"), t("Merge rows"), () => openMerging(session)),
    tool(can("add_time") || can("set_level"), t("Clock and level"), () => openClock(session)),
    tool(can("offer_deal"), t("Offer a deal"), () => openDeal(session)),
    tool(can("withdraw_deal"), t("Withdraw the deal"), () =>
      perform(session, { type: "withdraw_deal" }),
    ),
    session.view.state.format === "tournament" &&
      h("a.button", { href: `/clock/${session.id}` }, t("Clock screen")),
  ];
}

/** @param {HoldemSession} session @param {string} player_id */
export function forPlayer(session, player_id) {
  const can = (/** @type {string} */ type) => offerFor(session, type, player_id);
  const simple = (/** @type {string} */ type, /** @type {string} */ label) =>
    tool(can(type), label, () => perform(session, { type, player_id }));
  return [
    simple("sit_out_player", tc("the host, to a player", "Sit out")),
    simple("sit_in_player", t("Sit back in")),
    tool(can("correct_stack"), t("Correct the stack"), () => openCorrection(session, player_id)),
    tool(purchasesOf(session, player_id).length, t("Purchases"), () =>
      openPurchases(session, player_id),
    ),
    tool(can("mark_paid"), t("Mark paid in cash"), () => openMarkPaid(session, player_id)),
    tool(can("void_buy_in"), t("Void an amount"), () => openVoid(session, player_id)),
  ];
}

/** @param {HoldemSession} session */
export function openClock(session) {
  const { levels } = session.view.settings;
  let level = session.hostLegal("set_level")?.level ?? 1;
  /** @param {number} minutes */
  const add = (minutes) =>
    tool(true, t("{minutes} min", { minutes: signed(minutes, String) }), () =>
      session.hostAct({ type: "add_time", seconds: 60 * minutes }),
    );
  openDialog(t("Clock and level"), () => {
    const { state } = session.view;
    const stakes = levelWriter(session);
    /** @type {[number, string][]} */
    const choices = levels.map((each, at) => [
      at + 1,
      t("Level {level}: {stakes}", { level: at + 1, stakes: stakes(each) }),
    ]);
    return [
      session.hostLegal("add_time") && [
        h(
          "p.price",
          state.on_break
            ? tc("pause in a tournament", "Break")
            : t("Level {level}", { level: state.level }),
          " · ",
          timeLeft(session, state.level_ends_ms, state.level_left_ms),
        ),
        h("div.row.fill", [-1, 1, 5].map(add)),
      ],
      form(
        t("Start this level"),
        () => perform(session, { type: "set_level", level }),
        select(t("Change level"), choices, level, (chosen) => (level = chosen)),
      ),
    ];
  });
}

/** @param {HoldemSession} session */
function openDeal(session) {
  let method = session.hostLegal("offer_deal")?.methods[0];
  /** @type {Record<string, string>} */
  const meanings = {
    icm: t("Each stack’s fair share of the prizes, from its chance of finishing in each place."),
    chips: t(
      "Each is sure of the lowest prize left, and the rest goes in proportion to the stacks. Nobody gets more than the best prize.",
    ),
  };
  openDialog(t("Offer a deal"), () => {
    const offer = session.hostLegal("offer_deal");
    if (!offer) return h("p", t("A deal cannot be offered just now."));
    const methods = offer.methods.map((/** @type {string} */ name) => [name, METHODS[name]]);
    return form(
      t("Offer it"),
      () => perform(session, { type: "offer_deal", method }),
      tabs(t("Method"), methods, method, (chosen) => (method = chosen)),
      h("p.muted", meanings[method], ` ${t("The game ends if all of them accept.")}`),
      h(
        "ul.lines",
        Object.entries(offer.previews[method]).map(([id, cents]) =>
          h("li", h("span.grow.named", session.fittedName(id)), h("b", money(cents))),
        ),
      ),
    );
  });
}
