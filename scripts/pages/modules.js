/** In the bundled page, finds a module by its path, and fetches its part when first needed. */

export class Modules {
  /** @type {Record<string, object>} */
  #exports = {};
  #started = new Set();
  #parts;

  /** @param {[string, string][]} parts How some modules' paths begin, and their part's address. */
  constructor(parts) {
    this.#parts = parts;
  }

  /** For the page and each part to call. @param {Record<string, object>} exports By module. */
  add(exports) {
    Object.assign(this.#exports, exports);
  }

  /** @param {string} name A module that is in the page, or in a part that has arrived. */
  get(name) {
    return this.#exports[name];
  }

  /** Stands for `import()`. @param {string} name */
  async load(name) {
    // An add-on needs its game's part too, which is listed first and so starts first.
    const needed = this.#parts.filter(([start]) => name.startsWith(start));
    for (const part of await Promise.all(needed.map(([, address]) => import(address)))) {
      if (!this.#started.has(part)) part.default();
      this.#started.add(part);
    }
    return this.get(name);
  }
}
