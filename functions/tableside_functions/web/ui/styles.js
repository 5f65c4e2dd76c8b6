/** Style sheets that only some pages need. */

/** @param {URL} url @returns {Promise<unknown>} */
export function loadStyle(url) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href: url, onload, onerror }));
  });
}
