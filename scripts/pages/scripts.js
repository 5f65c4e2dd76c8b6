/**
 * Bundles the modules: those that every page needs into one script, and each other folder, such as
 * a game's, into a part. A part finds the shared modules through `pageModules`, a `Modules`.
 */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transformSync } from "esbuild";

export const OUTPUT = /** @type {const} */ ({
  bundle: true,
  minify: true,
  format: "esm",
  target: "safari15",
  charset: "utf8",
  write: false,
});

const SHARED = /^((ui|net|shell)\/|(games\/)?[^/]+$)/;
/** Only `tableside contest` serves this page, so it is left out. */
export const LOCAL_ONLY = "contest/";
const ON_DEMAND = /\bimport\((["`])(\.[^"`]+)\1\)/g;

/** @param {string} name */
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/**
 * What most visits to a game never load: each is a part beside that game's own, and is listed with
 * how its modules' paths begin. One add-on can reach another's modules only by `import()`.
 * @type {Record<string, string[]>}
 */
const ADD_ONS = Object.fromEntries(
  Object.entries({
    editor: ["editor/"],
    variants: ["variants/"],
    coach: ["coach"],
    hosting: ["host", "field/host", "bomb-pot", "corrections", "sheets", "ledger", "accounts"],
    history: ["looking-back", "review", "replayer", "history", "downloads", "statistics"],
  }).map(([part, starts]) => [part, starts.map((start) => `games/holdem/${start}`)]),
);

/** The add-on, or else the folder, whose part holds a module that is not shared. @param {string} name */
const partOf = (name) =>
  Object.keys(ADD_ONS).find((part) => ADD_ONS[part].some((start) => name.startsWith(start))) ??
  name.replace(/^((games\/)?[^/]+\/).*/, "$1");

/** With a digest, so that it can be cached for ever. @param {string} name @param {string} text */
export function partName(name, text) {
  return name.replace(".", `-${createHash("sha256").update(text).digest("hex").slice(0, 12)}.`);
}

export class Scripts {
  /** @type {Map<string, string>} */
  #sources = new Map();
  /** @type {Set<string>} The modules that are asked for by name while the page runs. */
  #named = new Set();

  /**
   * @param {string} web @param {string[]} names Of all its modules.
   * @param {Record<string, string>} sheets By path. Each becomes a module that exports its text.
   */
  constructor(web, names, sheets) {
    for (const [name, text] of Object.entries(sheets)) {
      this.#sources.set(name, `export default ${JSON.stringify(text)}`);
      this.#named.add(name);
    }
    for (const name of names) {
      const path = name === "ui/styles.js" ? beside("styles.js") : join(web, name);
      this.#sources.set(name, this.#rewritten(name, readFileSync(path, "utf8"), names));
    }
  }

  /** @param {string} name @param {string} source @param {string[]} names */
  #rewritten(name, source, names) {
    // This drops the comments, in which types are imported too.
    const { code } = transformSync(source, { minifyWhitespace: true, charset: "utf8" });
    const rewritten = code.replace(ON_DEMAND, (call, quote, relative) => {
      const target = posix.join(posix.dirname(name), relative);
      if (target.startsWith(LOCAL_ONLY)) return "Promise.reject()";
      const pattern = new RegExp(`^${target.replace(/\$\{.*?\}/g, "[^/]+")}$`);
      const found = names.filter((each) => pattern.test(each));
      if (found.length === 0) return call;
      for (const each of found) this.#named.add(each);
      return `pageModules.load(${quote}${target}${quote})`;
    });
    const loose = rewritten.match(/\bimport\(.{0,40}/);
    if (loose) throw new Error(`${name} loads what cannot be bundled: ${loose[0]}`);
    // A module names a sheet from its own place, which it would lose in the bundle.
    return rewritten.replaceAll("import.meta.url", JSON.stringify(`file:///${name}`));
  }

  /**
   * The page's own script, and the text of each part by its name.
   * @param {string} main @param {string} folder The address under which the parts are served.
   */
  async bundle(main, folder) {
    const unshared = [...this.#named].filter((name) => !SHARED.test(name));
    /** @type {Record<string, string>} */
    const addresses = {};
    /** @type {Record<string, string>} */
    const parts = {};
    // Parts come first: building them tells which of the shared modules they ask for.
    // Likewise an add-on comes before its game, whose modules it finds in that game's part.
    for (const part of new Set([...Object.keys(ADD_ONS), ...unshared.map(partOf)])) {
      const isOwn = (/** @type {string} */ name) => partOf(name) === part;
      const entry = `export default ${this.#table(isOwn)}`;
      const text = await this.#build(entry, (name) => {
        if (!(part in ADD_ONS)) return !SHARED.test(name);
        if (isOwn(name) || !(partOf(name) in ADD_ONS)) return isOwn(name);
        throw new Error(`The part "${part}" imports ${name}, which may not have been fetched`);
      });
      const file = partName(`${basename(part)}.js`, text);
      for (const start of ADD_ONS[part] ?? [part]) addresses[start] = folder + file;
      parts[file] = text;
    }
    const shared = this.#table((name) => SHARED.test(name));
    const entry = `import { Modules } from ${JSON.stringify(beside("modules.js"))};
      globalThis.pageModules = new Modules(${shared}, ${JSON.stringify(addresses)});
      require("./${main}");`;
    return { script: await this.#build(entry, () => true), parts };
  }

  /** The source of a `Table`. @param {(name: string) => boolean} includes */
  #table(includes) {
    const names = [...this.#named].filter(includes).sort();
    return `{${names.map((name) => `"${name}": () => require("./${name}")`).join()}}`;
  }

  /** @param {string} entry @param {(name: string) => boolean} holds Or else the page holds it. */
  async #build(entry, holds) {
    /** @param {import("esbuild").PluginBuild} bundler */
    const setup = (bundler) => {
      bundler.onResolve({ filter: /^\./ }, ({ importer, path, namespace }) => ({
        path: posix.join(namespace === "web" ? posix.dirname(importer) : ".", path),
        namespace: "web",
      }));
      bundler.onLoad({ filter: /./, namespace: "web" }, ({ path }) => {
        if (!this.#sources.has(path)) throw new Error(`There is no ${path}`);
        if (holds(path)) return { contents: this.#sources.get(path) };
        this.#named.add(path);
        return { contents: `module.exports = pageModules.get("${path}")` };
      });
    };
    const { outputFiles } = await build({
      ...OUTPUT,
      stdin: { contents: entry, resolveDir: beside(".") },
      plugins: [{ name: "web", setup }],
    });
    return outputFiles[0].text.trim();
  }
}
