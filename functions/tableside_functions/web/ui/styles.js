/** Style sheets that only some pages need. */

/**
 * The sheet is removed with the visit, since two games may use the same class name.
 * @param {Visit} visit @param {URL} url @returns {Promise<unknown>}
 */
export function loadStyle(visit, url) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href: url, onload, onerror }));
    visit.onLeave(() => link.remove());
  });
}
