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
/** So few visits need these that each part that imports one has a copy. */
const COPIED = ["ui/statistics.js", "ui/running-clock.js"];
/** Only `tableside contest` serves this page, so it is left out. */
export const LOCAL_ONLY = "contest/";
const ON_DEMAND = /\bimport\((["`])(\.[^"`]+)\1\)/g;
const IMPORT = /\bimport(?:\{([^}]*)\}from|\*as [\w$]+ from)?"(\.[^"]+)";/g;
const PAGE = "page";
const TABLE = "TABLE";
const ADDED_TO = "games/holdem/";

/** @param {string} importer @param {string} path */
const resolved = (importer, path) => posix.join(posix.dirname(importer), path);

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
    table: ["table."],
    rules: ["rules", "guide"],
    variants: ["variants/"],
    coach: ["coach"],
    hosting: ["host", "field/host", "bomb-pot", "corrections", "sheets", "ledger", "accounts"],
    history: ["looking-back", "advice", "review", "replayer", "history", "downloads", "statistics"],
  }).map(([part, starts]) => [part, starts.map((start) => ADDED_TO + start)]),
);

/**
 * Shared modules that a game's first load can do without. Each group is a part, like a folder.
 * @type {Record<string, string[]>}
 */
const GROUPS = {
  home: ["home", "your-", "create", "game-choice", "choice-fields", "settings", "practice"].map(
    (start) => `shell/${start}`,
  ),
};

/** The add-on, the group, the page or the folder whose part offers a module. @param {string} name */
function partOf(name) {
  const listed = Object.entries({ ...ADD_ONS, ...GROUPS }).find(([, starts]) =>
    starts.some((start) => name.startsWith(start)),
  );
  if (listed) return listed[0];
  return SHARED.test(name) ? PAGE : name.replace(/^((games\/)?[^/]+\/).*/, "$1");
}

/**
 * Whether a part has this module's code. A folder's has a copy of what it needs from the others.
 * @param {string} part @param {string} name
 */
function holds(part, name) {
  if (COPIED.includes(name)) return true;
  const owner = partOf(name);
  if (owner === part || owner === PAGE) return owner === part;
  if (part in ADD_ONS && owner === ADDED_TO) return false;
  if (part !== PAGE && !(part in ADD_ONS)) return true;
  throw new Error(`The part "${part}" imports ${name}, which may not have been fetched`);
}

/** With a digest, so that it can be cached for ever. @param {string} name @param {string} text */
export function partName(name, text) {
  return name.replace(".", `-${createHash("sha256").update(text).digest("hex").slice(0, 12)}.`);
}

export class Scripts {
  /** @type {Map<string, string>} */
  #sources = new Map();
  /** @type {Set<string>} The modules that `import()` may ask for. */
  #onDemand = new Set();
  /** @type {Map<string, Set<string>>} By module, the exports that other parts than its own import. */
  #lent = new Map();

  /**
   * @param {string} web @param {string[]} names Of all its modules.
   * @param {Record<string, string>} sheets By path. Each becomes a module that exports its text.
   */
  constructor(web, names, sheets) {
    for (const [name, text] of Object.entries(sheets)) {
      this.#sources.set(name, `const text=${JSON.stringify(text)};export{text};`);
      this.#onDemand.add(name);
    }
    for (const name of names) {
      const path = name === "ui/styles.js" ? beside("styles.js") : join(web, name);
      this.#sources.set(name, this.#rewritten(name, readFileSync(path, "utf8"), names));
    }
  }

  /** @param {string} name @param {string} source @param {string[]} names */
  #rewritten(name, source, names) {
    // This drops the comments, in which types are imported too, and lists the exports at the end.
    const options = /** @type {const} */ ({ format: "esm", charset: "utf8" });
    const { code } = transformSync(source, { ...options, minifyWhitespace: true });
    const rewritten = code.replace(ON_DEMAND, (call, quote, relative) => {
      const target = resolved(name, relative);
      if (target.startsWith(LOCAL_ONLY)) return "Promise.reject()";
      const pattern = new RegExp(`^${target.replace(/\$\{.*?\}/g, "[^/]+")}$`);
      const found = names.filter((each) => pattern.test(each));
      if (found.length === 0) return call;
      for (const each of found) this.#onDemand.add(each);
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
    const folders = [...this.#onDemand].map(partOf).filter((part) => part !== PAGE);
    /** @type {[string, string][]} */
    const addresses = [];
    /** @type {Record<string, string>} */
    const parts = {};
    // Parts come first: building them tells which of the shared modules they ask for.
    // Likewise an add-on comes before its game, whose modules it finds in that game's part.
    for (const part of new Set([...Object.keys(ADD_ONS), ...folders])) {
      const code = await this.#build(part, `pageModules.add(${TABLE})`);
      const text = `export default()=>{${code}}`;
      const file = partName(`${basename(part)}.js`, text);
      const starts = ADD_ONS[part] ?? GROUPS[part] ?? [part];
      for (const start of starts) addresses.unshift([start, folder + file]);
      parts[file] = text;
    }
    const start = `import { Modules } from ${JSON.stringify(beside("modules.js"))};
      globalThis.pageModules = new Modules(${JSON.stringify(addresses)});
      pageModules.add(${TABLE});
      require("./${main}");`;
    return { script: await this.#build(PAGE, start, [main]), parts };
  }

  /** @param {string} name */
  #source(name) {
    const source = this.#sources.get(name);
    if (source === undefined) throw new Error(`There is no ${name}`);
    return source;
  }

  /** @param {string} name */
  #exports(name) {
    const list = this.#source(name).match(/\bexport\{([^}]*)\};\s*$/)?.[1];
    return list?.match(/[\w$]+(?=,|$)/g) ?? [];
  }

  /**
   * What these modules of a part import from outside it, directly or not.
   * @param {string} part @param {string[]} entries
   */
  #borrowed(part, entries) {
    /** @type {Map<string, Set<string>>} */
    const borrowed = new Map();
    const held = new Set(entries);
    for (const name of held) {
      for (const [, list, path] of this.#source(name).matchAll(IMPORT)) {
        const target = resolved(name, path);
        const names = list?.split(",").map((each) => each.split(" ")[0]) ?? this.#exports(target);
        if (holds(part, target)) held.add(target);
        else addAll(borrowed, target, names);
      }
    }
    return borrowed;
  }

  /**
   * @param {string} part @param {string} start Its code, in which TABLE is what the part offers.
   * @param {string[]} [required] The modules that this code runs.
   */
  async #build(part, start, required = []) {
    const offered = [...new Set([...this.#onDemand, ...this.#lent.keys()])]
      .filter((name) => partOf(name) === part)
      .sort();
    const borrowed = this.#borrowed(part, [...offered, ...required]);
    borrowed.forEach((names, name) => addAll(this.#lent, name, names));
    const imports = offered.map((name, at) => `import * as m${at} from "./${name}";`);
    const rows = offered.map((name, at) => {
      const names = this.#onDemand.has(name) ? this.#exports(name) : (this.#lent.get(name) ?? []);
      return `"${name}": {${[...names].map((each) => `${each}: m${at}.${each}`).join()}}`;
    });

    /** @param {import("esbuild").PluginBuild} bundler */
    const setup = (bundler) => {
      bundler.onResolve({ filter: /^\./ }, ({ importer, path, namespace }) => ({
        path: resolved(namespace === "web" ? importer : ".", path),
        namespace: "web",
      }));
      bundler.onLoad({ filter: /./, namespace: "web" }, ({ path }) => {
        const names = borrowed.get(path);
        const stub = names && `export const {${[...names].join()}} = pageModules.get("${path}")`;
        return { contents: stub ?? this.#source(path) };
      });
    };
    const contents = imports.join("") + start.replace(TABLE, () => `{${rows.join()}}`);
    const { outputFiles } = await build({
      ...OUTPUT,
      stdin: { contents, resolveDir: beside(".") },
      plugins: [{ name: "web", setup }],
    });
    return outputFiles[0].text.trim();
  }
}

/** @param {Map<string, Set<string>>} sets @param {string} key @param {Iterable<string>} values */
function addAll(sets, key, values) {
  sets.set(key, new Set([...(sets.get(key) ?? []), ...values]));
}
