/** The fields that numbers are typed into, and the refusals of what is not one. */
import { Refusal } from "../../net/api.js";
import { t } from "../../ui/words.js";
import { wholeNumber } from "./amounts.js";

/**
 * Like `wholeNumber`, but throws a refusal that names the field.
 * @param {string} typed @param {string} label
 */
export function readWhole(typed, label) {
  const count = wholeNumber(typed);
  if (count === null)
    throw new Refusal(t("{label}: type a whole number, such as 500 or 1,500.", { label }));
  return count;
}

/** Decimal, with a point or a comma. @param {string} typed @param {string} label */
export function readDecimal(typed, label) {
  const text = typed.normalize("NFKC").trim();
  if (!/^\d{1,6}([.,]\d{0,2})?$|^[.,]\d\d?$/.test(text)) {
    throw new Refusal(
      t("{label}: type a number with at most two decimals, such as 15 or 7.5.", { label }),
    );
  }
  return Number(text.replace(",", "."));
}

/** "50, 30, 20", "50/30/20", "65%,35%" or "66,5 33,5". @param {string} typed */
export function readPercentages(typed) {
  const text = typed.normalize("NFKC").trim();
  const commasSeparate = /^[\d.,]*$/.test(text);
  const parts = text.split(commasSeparate ? "," : /[\s/;%+-]+,?|,(?!\d)/).filter(Boolean);
  return parts.map((part) => readDecimal(part, t("Payouts")));
}

/** @type {WeakSet<EventTarget>} Fields that have the focus, and have not been touched since. */
const untouched = new WeakSet();

/**
 * The props of a field whose amount the first key replaces. Selecting it is not enough: WebKit
 * undoes that when the tap ends, so that 300 typed into 100 would be 100300. A second tap or an
 * arrow key edits the amount as usual.
 * @param {(text: string) => unknown} [changed]
 */
export function replacedByTyping(changed) {
  /** @typedef {{target: HTMLInputElement, key: string, data?: string | null}} FieldEvent */
  return {
    onfocus: (/** @type {FieldEvent} */ { target }) => {
      untouched.add(target);
      target.select();
    },
    onpointerdown: (/** @type {FieldEvent} */ { target }) => untouched.delete(target),
    onkeydown: (/** @type {FieldEvent} */ { target, key }) =>
      /^(Arrow|Home|End)/.test(key) && untouched.delete(target),
    oninput: (/** @type {FieldEvent} */ { target, data }) => {
      if (untouched.delete(target) && data) target.value = data;
      changed?.(target.value);
    },
  };
}
