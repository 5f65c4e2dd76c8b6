/** Buying chips, on joining and later. The price is always shown first. */
import { closeAllDialogs, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, form, toggle, typed } from "../../ui/forms.js";
import { number } from "../../ui/text.js";
import { priceOf, purchase, readWhole, wholeNumber } from "./amounts.js";

/**
 * @param {HoldemView} view
 * @param {Api["EntryTerms"] | Action} range With `chips`, `min` and `max`.
 * @param {TypedAmount} amount
 */
function chipsField(view, { chips, min, max }, amount) {
  const value = amount.text ?? String(chips);
  const count = wholeNumber(value);
  const oninput = (/** @type {Json} */ { target }) => (amount.text = target.value);
  return [
    field(
      "Chips",
      { name: "chips", inputmode: "numeric", value, oninput },
      `From ${number(min)} to ${number(max)}`,
    ),
    h("p.price", { role: "status" }, count !== null && purchase(count, priceOf(view, count))),
  ];
}

/** Hold'em's part of the form for joining. */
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
    const { entry, format } = view.state;
    if (!entry) return null;
    if (format !== "cash") return h("p.price", purchase(entry.chips, entry.price));
    const choose = (/** @type {boolean} */ on) => (this.#postAtOnce = on);
    return [
      chipsField(view, entry, this.#chips),
      view.status !== "waiting" &&
        toggle("Post a big blind to be dealt in at once", this.#postAtOnce, choose),
    ];
  }

  /** @param {FormData} data */
  options(data) {
    if (this.session.view.state.format !== "cash") return {};
    return { chips: readWhole(typed(data, "chips"), "Chips"), post: this.#postAtOnce };
  }
}

/** @param {HoldemSession} session */
export function openTopUp(session) {
  // Read once, now: if the player's turn comes while the sheet is open, `legal` drops the rebuy.
  const range = session.legal("rebuy");
  if (!range) return;
  const amount = { text: null };
  const buy = async (/** @type {FormData} */ data) => {
    await session.act({ type: "rebuy", chips: readWhole(typed(data, "chips"), "Chips") });
    closeAllDialogs();
  };
  openDialog("Buy chips", () => form("Buy", buy, chipsField(session.view, range, amount)));
}
