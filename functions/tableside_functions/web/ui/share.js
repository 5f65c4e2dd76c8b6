/** Getting something off the screen: as a QR code, as copied text, or as a file. */
import { request } from "../net/api.js";
import { h, redraw } from "./dom.js";
import { toast } from "./toast.js";
import { t } from "./words.js";

const QUIET_MODULES = 4;
const RETRY_MS = 5000;

/**
 * @type {Map<string, string[]>} The rows of each text's code, empty until the server sends them.
 */
const qrCodes = new Map();

export const clearQrCodes = () => qrCodes.clear();

/** @param {string} text @param {string} label */
export function qrCode(text, label) {
  if (!qrCodes.has(text)) {
    qrCodes.set(text, []);
    request("/qr", { body: { text } })
      .then(({ rows }) => qrCodes.set(text, rows))
      .catch(() => new Promise((done) => setTimeout(() => done(qrCodes.delete(text)), RETRY_MS)))
      .then(redraw);
  }
  const rows = qrCodes.get(text) ?? [];
  const side = rows.length + 2 * QUIET_MODULES;
  const d = rows
    .flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return h(
    "svg.qr",
    {
      viewBox: `${-QUIET_MODULES} ${-QUIET_MODULES} ${side} ${side}`,
      role: "img",
      "aria-label": label,
      "aria-busy": !d,
    },
    d && h("path", { d, "shape-rendering": "crispEdges" }),
  );
}

/** Over plain HTTP there is no clipboard API, so this copies a selection. @param {string} text */
export function copy(text, done = t("Copied.")) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  area.className = "unseen";
  document.body.append(area);
  area.select();
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus();
  toast(copied ? done : t("This browser would not copy. Select the text and copy it."));
}

/** @param {string} url @param {Child} [beside] */
export function linkToCopy(url, beside) {
  return h(
    "div.link-to-copy",
    h("span.link", url),
    h("button.small", { onclick: () => copy(url) }, t("Copy link")),
    beside,
  );
}

/** @param {Blob} blob @param {string} filename */
export function saveFile(blob, filename) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
