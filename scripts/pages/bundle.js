/**
 * Builds the pages for AWS, where each file fetched is an invocation: one page that holds the
 * shared modules and style sheets and the icon, and one part for each game with its own. Run as
 * `node bundle.js WEB_FOLDER OUTPUT_FOLDER`, where the output is named for its language.
 */
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { basename, extname, join } from "node:path";
import { argv } from "node:process";
import { brotliCompressSync } from "node:zlib";
import { buildSync } from "esbuild";
import { LOCAL_ONLY, OUTPUT, partName, Scripts } from "./scripts.js";

const [web, output] = [realpathSync(argv[2]), argv[3]];
const files = readdirSync(web, { recursive: true, encoding: "utf8" })
  .filter((name) => extname(name) && !name.startsWith(LOCAL_ONLY))
  .sort();

const KNOWN_FILE =
  /\.(js|css|d\.ts)$|^installed[/\\]|^messages-\w+\.json$|^(index\.html|icon\.svg)$/;
const LINK = /<link\b[^>]*"\/assets\/RELEASE\/([^"]+\.css)"[^>]*>/g;
const MESSAGES = /\/assets\/RELEASE\/(messages-\w+\.json)/g;
const SCRIPT = /<script\b[^>]*"\/assets\/RELEASE\/main\.js"[^>]*><\/script>/;

/** @param {string} extension */
const filesOf = (extension) => files.filter((name) => name.endsWith(extension));

/** A sheet with all that it imports. @param {string} name */
const sheet = (name) =>
  buildSync({ ...OUTPUT, entryPoints: [join(web, name)] }).outputFiles[0].text.trim();

/** @param {string} text */
const styleTag = (text) => `<style>${text}</style>`;

const source = readFileSync(join(web, "index.html"), "utf8");
const linked = [...source.matchAll(LINK)].map(([, name]) => name);
const laterSheets = Object.fromEntries(
  filesOf(".css").flatMap((name) => (linked.includes(name) ? [] : [[name, sheet(name)]])),
);

const partsFolder = `/parts/${basename(output)}/`;
/** @type {Record<string, string>} The catalogues of the server's messages, by their names as parts. */
const messages = {};

/** @param {string} _ @param {string} name */
function asPart(_, name) {
  const text = readFileSync(join(web, name), "utf8");
  messages[partName(name, text)] = text;
  return partsFolder + partName(name, text);
}

/** @param {string} script */
function pageWith(script) {
  const icon = encodeURIComponent(readFileSync(join(web, "icon.svg"), "utf8"));
  return source
    .replace("/assets/RELEASE/icon.svg", () => `data:image/svg+xml,${icon}`)
    .replace(MESSAGES, asPart)
    .replace(LINK, (_, name) => styleTag(sheet(name)))
    .replace(SCRIPT, () => `<script type="module">${script}</script>`);
}

/** The page must not need a file that is not deployed. @param {string} page */
function refuseLooseEnds(page) {
  const unknown = files.filter((name) => !KNOWN_FILE.test(name));
  const loose = [...unknown, ...(page.match(/\/assets\/RELEASE\/[^"]*/g) ?? [])];
  if (loose.length) throw new Error(`These cannot be put in the page: ${loose.join(", ")}`);
}

new Scripts(web, filesOf(".js"), laterSheets)
  .bundle("main.js", partsFolder)
  .then(({ script, parts }) => {
    const page = pageWith(script);
    refuseLooseEnds(page);
    mkdirSync(join(output, "parts"), { recursive: true });
    const inParts = Object.entries({ ...parts, ...messages }).map(([name, text]) => [
      `parts/${name}`,
      text,
    ]);
    for (const [name, text] of [["index.html", page], ...inParts]) {
      writeFileSync(join(output, name), text);
      // Smaller than gzip's, but too slow to make in the function.
      writeFileSync(join(output, `${name}.br`), brotliCompressSync(text));
    }
    // No browser asks for this. The server reads it, to allow each sheet by its hash.
    writeFileSync(join(output, "sheets.html"), Object.values(laterSheets).map(styleTag).join(""));
    // For the browsers that ask for /favicon.ico whatever a page says.
    copyFileSync(join(web, "icon.svg"), join(output, "icon.svg"));
    // A browser asks for each of these by its own address.
    cpSync(join(web, "installed"), join(output, "installed"), { recursive: true });
  });
