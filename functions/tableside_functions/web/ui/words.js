/**
 * Marks the pages' text for translation. The server puts the translation in the place of each
 * marked literal as it sends a module, so these only choose a plural and fill in the values.
 */

/** The server chose it, and wrote every module in it. */
export const language = document.documentElement.lang;

/** For `Intl`: the language as the browser's own country writes it, such as "de-CH". */
export const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

/** Between clauses and between sentences that a page joins itself. */
export const COMMA = language === "zh" ? "，" : ", ";
export const FULL_STOP = language === "zh" ? "。" : ". ";

const GROUPED = new Intl.NumberFormat(locale);
const PLURALS = new Intl.PluralRules(locale);
/** A catalogue lists its plural forms in this order, leaving out those that its language lacks. */
const FORMS = ["zero", "one", "two", "few", "many", "other"].filter((form) =>
  PLURALS.resolvedOptions().pluralCategories.some((own) => own === form),
);

/** @param {number} count */
export const number = (count) => GROUPED.format(count);

/**
 * A text's length. A Chinese character is two letters wide, and takes as long to read as three.
 * @param {string} text
 */
export const inLetters = (text, lettersEach = 2) =>
  text.replace(/[\u3000-\u9fff\uff00-\uff60]/g, "x".repeat(lettersEach)).length;

/** @typedef {Record<string, string | number>} Values */

/** A placeholder with no value is left for `rich`. @param {string} text @param {Values} [values] */
function fill(text, values = {}) {
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? number(value) : value;
  });
}

/** `t("{name} wins", { name })`. */
export const t = fill;

/**
 * For English that has several senses: `tc("poker move", "Call")`.
 * @param {string} _context @param {string} text @param {Values} [values]
 */
export const tc = (_context, text, values) => fill(text, values);

/**
 * `tn("{count} card", "{count} cards", count)`.
 * @param {string | string[]} one Once translated, all the language's forms.
 * @param {string} other @param {number} count @param {Values} [values]
 */
export function tn(one, other, count, values) {
  const forms = Array.isArray(one) ? one : [one, other];
  const form = forms[FORMS.indexOf(PLURALS.select(count))] ?? forms[forms.length - 1];
  return fill(form, { count, ...values });
}

/**
 * A sentence with elements in it: `rich(t("Say {code}"), { code: h("b", code) })`. Give it every
 * value here, and none to `t`, so that a name with braces in it stays text.
 * @param {string} text @param {Record<string, Child>} parts @returns {Child[]}
 */
export function rich(text, parts) {
  return text.split(/\{(\w+)\}/).map((piece, at) => (at % 2 ? parts[piece] : piece));
}
