/** Buying chips in a cash game, on joining and later. The price is always shown first. */
import { closeAllDialogs, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, form, toggle, typed } from "../../ui/forms.js";
import { t } from "../../ui/words.js";
import { priceOf } from "./amounts.js";
import { offered } from "./betting.js";
import { entryFor } from "./scene.js";
import { replacedByTyping } from "./typing.js";
import { readChips, unitsOf } from "./units.js";

/**
 * @param {HoldemView} view
 * @param {Api["EntryTerms"] | Action} range With `chips`, `min` and `max`.
 * @param {TypedAmount} amount
 */
function chipsField(view, { chips, min, max }, amount) {
  const { asTyped, exact, inputmode, label, parse, purchase } = unitsOf(view);
  const value = amount.text ?? asTyped(chips);
  const count = parse(value);
  return [
    field(
      label,
      { name: "chips", inputmode, value, ...replacedByTyping((text) => (amount.text = text)) },
      min === max
        ? t("Exactly {amount}", { amount: exact(min) })
        : t("From {least} to {most}", { least: exact(min), most: exact(max) }),
    ),
    h("p.price", { role: "status" }, count !== null && purchase(count, priceOf(view, count))),
  ];
}

/** @param {HoldemView} view @param {FormData} data */
const chipsIn = (view, data) => readChips(unitsOf(view), typed(data, "chips"));

/** A cash game's part of the form for joining. */
export class EntryForm {
  /** @type {TypedAmount} */
  #chips = { text: null };
  #postAtOnce = true;

  /** @param {HoldemSession} session */
  constructor(session) {
    this.session = session;
  }

  fields() {
    const { view } = this.session;
    const { entry } = view.state;
    if (!entry) return null;
    const choose = (/** @type {boolean} */ on) => (this.#postAtOnce = on);
    return [
      chipsField(view, entry, this.#chips),
      view.status !== "waiting" &&
        toggle(t("Post a big blind to be dealt in at once"), this.#postAtOnce, choose),
    ];
  }

  /** @param {FormData} data */
  options(data) {
    return { chips: chipsIn(this.session.view, data), post: this.#postAtOnce };
  }
}

/** In the lobby. @param {HoldemSession} session */
export function openBuyIn(session) {
  openPurchase(session, "change_buy_in", t("Your buy-in"), t("Change it"));
}

/** @param {HoldemSession} session */
export function openTopUp(session) {
  const { settings, state, you } = session.view;
  const returning = settings.return_with_stack && !entryFor(state.seats, you);
  const rule = t("Within an hour of leaving, you come back with at least what you left with.");
  openPurchase(session, "rebuy", t("Buy chips"), t("Buy"), returning && h("p.muted", rule));
}

/**
 * @param {HoldemSession} session @param {"rebuy" | "change_buy_in"} type
 * @param {string} title @param {string} label @param {Child} [note]
 */
function openPurchase(session, type, title, label, note) {
  const atFirst = offered(session, type);
  if (!atFirst) return;
  // The range follows the play, but the amount must not change under the player's finger.
  const amount = { text: unitsOf(session.view).asTyped(atFirst.chips) };
  const buy = async (/** @type {FormData} */ data) => {
    await session.act({ type, chips: chipsIn(session.view, data) });
    closeAllDialogs();
  };
  openDialog(title, () =>
    form(label, buy, chipsField(session.view, offered(session, type) ?? atFirst, amount), note),
  );
}
