/** Modal sheets. Safari 15 has no <dialog>, so focus is kept inside them by hand. */
import { h, redraw } from "./dom.js";
import { withOwnForms } from "./forms.js";
import { clearProblems, toasts } from "./toast.js";
import { t } from "./words.js";

/**
 * @typedef {object} Dialog
 * @property {number} key
 * @property {string} title
 * @property {() => Child} render
 * @property {() => Child} [foot]
 * @property {Element | null} opener
 * @property {() => void} closed
 */

const sheets = {
  /** @type {Dialog[]} The last is on top. */
  open: [],
  nextKey: 0,
};

export const dialogIsOpen = () => sheets.open.length > 0;

/**
 * Show a sheet above any that is open. `render` runs at every redraw, so the sheet stays current.
 * @param {string} title @param {() => Child} render
 * @param {() => Child} [foot] Stays in view below, while the rest scrolls.
 * @returns {Promise<void>} Settles when the sheet closes.
 */
export function openDialog(title, render, foot) {
  return new Promise((closed) => {
    const key = sheets.nextKey++;
    const opener = document.activeElement;
    sheets.open.push({ key, title, render: withOwnForms(render), foot, opener, closed });
    clearProblems();
    redraw();
  });
}

export function closeDialog() {
  const dialog = sheets.open.pop();
  clearProblems();
  redraw();
  queueMicrotask(() => /** @type {HTMLElement | undefined} */ (dialog?.opener)?.focus());
  dialog?.closed();
}

export function closeAllDialogs() {
  while (dialogIsOpen()) closeDialog();
}

/**
 * Ask the player to confirm; true if they do.
 * @param {string} title @param {Child | (() => Child)} detail A function is kept current.
 * @param {string} yes
 */
export async function confirm(title, detail, yes) {
  let agreed = false;
  const agree = () => {
    agreed = true;
    closeDialog();
  };
  await openDialog(
    title,
    () => h("p", typeof detail === "function" ? detail() : detail),
    () => [
      h("button", { onclick: closeDialog }, t("Go back")),
      h("button.primary", { onclick: agree }, yes),
    ],
  );
  return agreed;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!dialogIsOpen()) return;
  if (event.key === "Escape") closeDialog();
  if (event.key !== "Tab") return;
  const sheet = /** @type {Element} */ (document.querySelector(".backdrop:not([hidden]) .sheet"));
  const stops = /** @type {HTMLElement[]} */ ([
    ...sheet.querySelectorAll("a, button, input, select, textarea, summary, [tabindex]"),
  ]).filter((stop) => !stop.matches(":disabled") && stop.offsetParent);
  if (event.shiftKey) stops.reverse();
  const at = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  if (at < 0 || at === stops.length - 1) {
    event.preventDefault();
    stops[0].focus();
  }
}
addEventListener("keydown", onKey);

/** Draw the open sheets. Covered ones are hidden, not removed, so they keep what was typed. */
export function dialogs() {
  return sheets.open.map(({ key, title, render, foot }, depth) =>
    h(
      "div.backdrop",
      {
        key,
        hidden: depth < sheets.open.length - 1,
        onclick: (/** @type {Event} */ event) =>
          event.target === event.currentTarget && closeDialog(),
      },
      toasts(depth === sheets.open.length - 1),
      h(
        "div.sheet",
        {
          role: "dialog",
          "aria-modal": true,
          "aria-label": title,
          tabindex: -1,
          onmount: (/** @type {HTMLElement} */ sheet) => sheet.focus(),
        },
        h(
          "div.sheet-head",
          h("h2", title),
          h("button.quiet.close", { onclick: closeDialog, "aria-label": t("Close") }, "×"),
        ),
        h("div.sheet-body.stack.scrolls", { tabindex: 0 }, render()),
        foot && h("div.sheet-foot.row.fill", foot()),
      ),
    ),
  );
}
