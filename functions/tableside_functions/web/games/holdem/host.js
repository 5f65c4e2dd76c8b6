/** The host's Hold'em controls: mistakes, the clock, deals and the ledger. */
import { Refusal } from "../../net/api.js";
import { closeAllDialogs, confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, form, select, tabs, typed } from "../../ui/forms.js";
import { number } from "../../ui/text.js";
import { money, readWhole } from "./amounts.js";
import { METHODS } from "./ledger.js";
import { stakes, timeLeft } from "./level.js";
import { entryFor } from "./scene.js";

/** @param {HoldemSession} session @param {Action} action @param {number} [turn] */
const perform = (session, action, turn) => session.hostAct(action, turn).then(closeAllDialogs);

/** @param {unknown} offered @param {string} label @param {() => unknown} onclick */
const tool = (offered, label, onclick) =>
  Boolean(offered) && h("button", { key: label, onclick }, label);

/** @param {HoldemSession} session */
export function forGame(session) {
  const can = (/** @type {string} */ type) => session.hostLegal(type);
  // Undo names the turn on the screen, so the server refuses it if someone has moved since.
  const { turn } = session.view;
  const cancel = async () => {
    const { hand_number } = session.view.state;
    const terms = "Every bet goes back, and the hand is dealt afresh with the same button.";
    if (!(await confirm("Cancel this hand?", terms, "Deal again"))) return;
    if (session.view.state.hand_number !== hand_number) throw new Refusal("That hand has ended.");
    await perform(session, { type: "cancel_hand" }, session.view.turn);
  };
  return [
    tool(can("award"), "Say who won", () => openAward(session)),
    tool(can("undo"), "Undo last move", () => perform(session, { type: "undo" }, turn)),
    tool(can("cancel_hand"), "Cancel hand", cancel),
    tool(can("add_time") || can("set_level"), "Clock and level", () => openClock(session)),
    tool(can("offer_deal"), "Offer a deal", () => openDeal(session)),
    tool(can("withdraw_deal"), "Withdraw the deal", () =>
      perform(session, { type: "withdraw_deal" }),
    ),
  ];
}

/** @param {HoldemSession} session @param {string} player_id */
export function forPlayer(session, player_id) {
  const can = (/** @type {string} */ type) => session.hostLegal(type)?.players.includes(player_id);
  const simple = (/** @type {string} */ type, /** @type {string} */ label) =>
    tool(can(type), label, () => perform(session, { type, player_id }));
  return [
    simple("sit_out_player", "Sit out"),
    simple("sit_in_player", "Sit back in"),
    tool(can("correct_stack"), "Correct the stack", () => openCorrection(session, player_id)),
    tool(can("mark_paid"), "Mark paid in cash", () => openMoney(session, player_id, "mark_paid")),
    tool(can("void_buy_in"), "Void a buy-in", () => openMoney(session, player_id, "void_buy_in")),
  ];
}

/** @param {HoldemSession} session */
function openClock(session) {
  const { levels } = session.view.settings;
  let level = session.hostLegal("set_level")?.level ?? 1;
  /** @type {[number, string][]} */
  const choices = levels.map((blinds, index) => [
    index + 1,
    `Level ${index + 1}: ${stakes(blinds)}`,
  ]);
  /** @param {number} minutes @param {string} label */
  const add = (minutes, label) =>
    tool(true, label, () => session.hostAct({ type: "add_time", seconds: 60 * minutes }));
  openDialog("Clock and level", () => {
    const { state } = session.view;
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
  let method = "icm";
  /** @type {Record<string, string>} */
  const meanings = {
    icm: "Each stack’s fair share of the prizes, from its chance of finishing in each place.",
    chips: "Each is sure of the lowest prize left, and the rest goes in proportion to the stacks.",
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
          h("li", h("span.name.grow", session.nameOf(id)), h("b", money(cents))),
        ),
      ),
    );
  });
}

/** @param {HoldemSession} session */
export function openAward(session) {
  const { turn } = session.view;
  /** @type {Api["PotView"][]} */
  const pots = session.hostLegal("award")?.pots ?? [];
  const winners = pots.map(({ eligible }) => new Set(eligible.length === 1 ? eligible : []));
  const award = () => {
    if (winners.some((chosen) => !chosen.size)) throw new Refusal("Choose a winner for each pot.");
    return perform(session, { type: "award", winners: winners.map((set) => [...set]) }, turn);
  };
  /** @param {Api["PotView"]} pot @param {number} index */
  const choices = ({ amount, eligible }, index) => {
    const title = `${index ? `Side pot ${index}` : "Main pot"}: ${number(amount)}`;
    const chosen = winners[index];
    /** @param {string} id */
    const choice = (id) =>
      h(
        "button",
        {
          type: "button",
          "aria-pressed": chosen.has(id),
          onclick: () => chosen.delete(id) || chosen.add(id),
        },
        h("span.name", session.nameOf(id)),
      );
    return [
      h("h3", title),
      h("div.menu", { role: "group", "aria-label": title }, eligible.map(choice)),
    ];
  };
  openDialog("Who won?", () =>
    form("Pay out", award, h("p.muted", "Choose more than one to split a pot."), pots.map(choices)),
  );
}

/** @param {HoldemSession} session @param {string} player_id */
function openCorrection(session, player_id) {
  const name = session.nameOf(player_id);
  const cash = session.view.state.format === "cash";
  /** @type {[string | null, string][]} */
  const bearers = [
    [null, cash ? "Choose…" : "Nobody: the chips in play change"],
    ...(session.hostLegal("correct_stack")?.bearers ?? [])
      .filter((/** @type {string} */ id) => cash || id !== player_id)
      .map((/** @type {string} */ id) => [
        id,
        id === player_id ? `${name}, in the ledger` : session.nameOf(id),
      ]),
  ];
  /** @type {[number, string][]} */
  const ways = [
    [1, "Add chips"],
    [-1, "Take chips away"],
  ];
  let sign = 1;
  /** @type {string | null} */
  let borne_by = null;
  const correct = (/** @type {FormData} */ data) => {
    const chips = sign * readWhole(typed(data, "chips"), "Chips");
    if (cash && !borne_by) throw new Refusal("Chips are money here, so say who bears this.");
    return perform(session, { type: "correct_stack", player_id, chips, borne_by });
  };
  openDialog(`${name}’s stack`, () =>
    form(
      "Correct it",
      correct,
      h("p.price", `Now ${number(entryFor(session.view.state.seats, player_id)?.stack ?? 0)}`),
      tabs("Change", ways, sign, (chosen) => (sign = chosen)),
      field("Chips", { name: "chips", inputmode: "numeric" }),
      select(
        sign > 0 ? "They come from" : "They go to",
        bearers,
        borne_by,
        (id) => (borne_by = id),
      ),
      h("p.muted", "For a player in a hand, it takes effect when the hand ends."),
    ),
  );
}

/** @param {HoldemSession} session @param {string} player_id @param {"mark_paid" | "void_buy_in"} type */
function openMoney(session, player_id, type) {
  const { settings, state } = session.view;
  const row = entryFor(state.ledger?.rows ?? [], player_id);
  if (!row) return;
  const { name, paid_in } = row;
  const voided =
    state.format === "cash" ? "The chips it bought go too." : "The prize pool shrinks.";
  const [title, label, usual, hint] =
    type === "mark_paid"
      ? ["Paid in cash", "Mark it paid", paid_in, "All they have put in the cash box. 0 clears it."]
      : ["Void a buy-in", "Void it", Math.min(paid_in, settings.buy_in), voided];
  openDialog(title, () =>
    form(
      label,
      (data) => perform(session, { type, player_id, amount: typed(data, "amount") }),
      h("p", `${name} has bought in for ${money(paid_in)}.`),
      field("Amount", { name: "amount", inputmode: "decimal", value: money(usual) }, hint),
    ),
  );
}
