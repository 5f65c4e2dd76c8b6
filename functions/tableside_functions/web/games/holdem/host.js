/** The host's poker controls: mistakes, the clock, deals and the ledger. */
import { offerFor } from "../../net/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { form, select, tabs } from "../../ui/forms.js";
import { openMarkPaid, openMerging, openVoid } from "./accounts.js";
import { money } from "./amounts.js";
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
    tool(can("award"), "Say who won", () => openAward(session)),
    tool(can("undo_award"), "Undo the award", () => undoAward(session)),
    tool(can("undo"), "Undo last move", () => rule(session, { type: "undo" }, turn)),
    tool(can("cancel_hand"), "Cancel hand", () => cancelHand(session)),
    tool(can("bomb_pot"), "Call a bomb pot", () => openBombPot(session)),
    tool(can("cancel_bomb_pot"), "Call off the bomb pot", () =>
      perform(session, { type: "cancel_bomb_pot" }),
    ),
    tool(can("withdraw_correction"), "Waiting corrections", () => openWaiting(session)),
    // In a hand it is there even if none can be struck out, so that the host learns why.
    tool(can("strike_purchase") || can("cancel_hand"), "Purchases", () => openPurchases(session)),
    tool(can("merge_rows"), "Merge rows", () => openMerging(session)),
    tool(can("add_time") || can("set_level"), "Clock and level", () => openClock(session)),
    tool(can("offer_deal"), "Offer a deal", () => openDeal(session)),
    tool(can("withdraw_deal"), "Withdraw the deal", () =>
      perform(session, { type: "withdraw_deal" }),
    ),
    session.view.state.format === "tournament" &&
      h("a.button", { href: `/clock/${session.id}` }, "Clock screen"),
  ];
}

/** @param {HoldemSession} session @param {string} player_id */
export function forPlayer(session, player_id) {
  const can = (/** @type {string} */ type) => offerFor(session, type, player_id);
  const simple = (/** @type {string} */ type, /** @type {string} */ label) =>
    tool(can(type), label, () => perform(session, { type, player_id }));
  return [
    simple("sit_out_player", "Sit out"),
    simple("sit_in_player", "Sit back in"),
    tool(can("correct_stack"), "Correct the stack", () => openCorrection(session, player_id)),
    tool(purchasesOf(session, player_id).length, "Purchases", () =>
      openPurchases(session, player_id),
    ),
    tool(can("mark_paid"), "Mark paid in cash", () => openMarkPaid(session, player_id)),
    tool(can("void_buy_in"), "Void an amount", () => openVoid(session, player_id)),
  ];
}

/** @param {HoldemSession} session */
export function openClock(session) {
  const { levels } = session.view.settings;
  let level = session.hostLegal("set_level")?.level ?? 1;
  /** @param {number} minutes @param {string} label */
  const add = (minutes, label) =>
    tool(true, label, () => session.hostAct({ type: "add_time", seconds: 60 * minutes }));
  openDialog("Clock and level", () => {
    const { state } = session.view;
    const stakes = levelWriter(session);
    /** @type {[number, string][]} */
    const choices = levels.map((each, at) => [at + 1, `Level ${at + 1}: ${stakes(each)}`]);
    return [
      session.hostLegal("add_time") && [
        h(
          "p.price",
          state.on_break ? "Break · " : `Level ${state.level} · `,
          timeLeft(session, state.level_ends_ms, state.level_left_ms),
        ),
        h("div.row.fill", add(-1, "−1 min"), add(1, "+1 min"), add(5, "+5 min")),
      ],
      form(
        "Start this level",
        () => perform(session, { type: "set_level", level }),
        select("Change level", choices, level, (chosen) => (level = chosen)),
      ),
    ];
  });
}

/** @param {HoldemSession} session */
function openDeal(session) {
  let method = session.hostLegal("offer_deal")?.methods[0];
  /** @type {Record<string, string>} */
  const meanings = {
    icm: "Each stack’s fair share of the prizes, from its chance of finishing in each place.",
    chips:
      "Each is sure of the lowest prize left, and the rest goes in proportion to the stacks. Nobody gets more than the best prize.",
  };
  openDialog("Offer a deal", () => {
    const offer = session.hostLegal("offer_deal");
    if (!offer) return h("p", "A deal cannot be offered just now.");
    const methods = offer.methods.map((/** @type {string} */ name) => [name, METHODS[name]]);
    return form(
      "Offer it",
      () => perform(session, { type: "offer_deal", method }),
      tabs("Method", methods, method, (chosen) => (method = chosen)),
      h("p.muted", meanings[method], " The game ends if all of them accept."),
      h(
        "ul.lines",
        Object.entries(offer.previews[method]).map(([id, cents]) =>
          h("li", h("span.grow.named", session.fittedName(id)), h("b", money(cents))),
        ),
      ),
    );
  });
}
