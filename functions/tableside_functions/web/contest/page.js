/** A contest's three pages. Only `tableside contest` serves them. */

/** @param {Visit} visit @param {string} part What follows "/contest/", in capitals. */
export async function open(visit, part) {
  return (await visit.unlessLeft(load(part))).open(visit);
}

/** @param {string} part */
function load(part) {
  if (part === "TABLE") return import("./table.js");
  return part === "PLAY" ? import("./sit-down.js") : import("./projector.js");
}
