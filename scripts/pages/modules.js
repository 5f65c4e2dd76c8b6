/** In the bundled page, finds a module by its path, and fetches its part when first needed. */

/** @typedef {Record<string, () => object>} Table Each function runs a module once, for its exports. */

export class Modules {
  #table;
  #parts;

  /** @param {Table} inPage @param {Record<string, string>} parts The address of each, by how its modules' paths begin. */
  constructor(inPage, parts) {
    this.#table = inPage;
    this.#parts = parts;
  }

  /** @param {string} name A module that is in the page, or in a part that has arrived. */
  get(name) {
    return this.#table[name]();
  }

  /** Stands for `import()`. @param {string} name */
  async load(name) {
    // An add-on needs its game's part too.
    const needed = Object.entries(this.#parts).filter(([start]) => name.startsWith(start));
    for (const part of await Promise.all(needed.map(([, address]) => import(address)))) {
      Object.assign(this.#table, part.default);
    }
    return this.get(name);
  }
}
