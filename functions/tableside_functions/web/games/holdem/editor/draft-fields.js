/** Form controls that read and write one named field of a draft. */
import { field, select, toggle } from "../../../ui/forms.js";
import { replacedByTyping } from "../typing.js";

/** The props that tie an input to the field. @param {Json} draft @param {string} name */
export const bound = (draft, name) => ({
  value: draft[name],
  oninput: (/** @type {Json} */ { target }) => (draft[name] = target.value),
});

/** Likewise for an amount, which the first key replaces. @param {Json} draft @param {string} name */
export const boundAmount = (draft, name) => ({
  value: draft[name],
  ...replacedByTyping((text) => (draft[name] = text)),
});

/** @param {Json} draft @param {(name: string) => boolean} offers Whether a field is drawn. */
export function fieldsOf(draft, offers = () => true) {
  return {
    /** @param {string} label @param {string} name @param {string} [placeholder] */
    text: (label, name, placeholder, inputmode = "numeric") => {
      const tie = inputmode === "text" ? bound : boundAmount;
      return offers(name) && field(label, { name, placeholder, inputmode, ...tie(draft, name) });
    },

    /** @param {string} label @param {string} name */
    onOff: (label, name) => offers(name) && toggle(label, draft[name], (on) => (draft[name] = on)),

    /**
     * @param {string} label @param {string} name @param {any[]} values
     * @param {(value: any) => string} say
     */
    choice: (label, name, values, say) => {
      const offered = values.includes(draft[name]) ? values : [...values, draft[name]];
      const choices = offered.map((value) => /** @type {[any, string]} */ ([value, say(value)]));
      return offers(name) && select(label, choices, draft[name], (value) => (draft[name] = value));
    },
  };
}
