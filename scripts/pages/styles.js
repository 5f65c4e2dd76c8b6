/** Takes the place of ui/styles.js in the bundle, where a sheet is a module of its folder's part. */

/** @param {{onLeave: (cleanUp: () => void) => void}} visit @param {URL} url */
export async function loadStyle(visit, url) {
  // Sheets apply in the order in which they were asked for, whichever comes first.
  const place = document.head.appendChild(document.createComment(""));
  const style = document.createElement("style");
  visit.onLeave(() => [place, style].forEach((node) => node.remove()));
  const { pageModules } = /** @type {any} */ (globalThis);
  style.textContent = (await pageModules.load(url.pathname.slice(1))).text;
  place.replaceWith(style);
  // The original resolves to an object too, which a caller may take as the sign of arrival.
  return style;
}
