/** Translations of the server's messages. Each part is fetched when a reply first needs it. */

/** English is better than a game that waits. */
const LONGEST_WAIT_MS = 3000;

/** The commonest come first. English has none. */
const PARTS = document.documentElement.dataset.messages?.match(/\S+/g) ?? [];
/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();
/** @type {Record<string, string | undefined>} */
const known = {};

/** One that no catalogue has, as from an earlier release, stays English. @param {string} template */
export const translated = (template) => known[template] ?? template;

/** @param {string} address */
function read(address) {
  const reading = fetch(address)
    .then(async (reply) => Object.assign(known, await reply.json()))
    .catch(() => asked.delete(address));
  const waited = new Promise((done) => setTimeout(done, LONGEST_WAIT_MS));
  return asked.set(address, Promise.race([reading, waited])).get(address);
}

/**
 * A view's `log` is passed over, since only its new entries are ever shown.
 * @param {any} value @returns {boolean}
 */
function isKnown(value) {
  if (typeof value !== "object" || !value) return true;
  if (value.template && !(value.template in known)) return false;
  return Object.keys(value).every((key) => key === "log" || isKnown(value[key]));
}

/** Whether there is anything to learn. */
export const isTranslating = PARTS.length > 0;

/**
 * Settles once all the messages in this can be said.
 * @param {unknown} reply @param {string} [likely] The part to try first.
 */
export async function learnWords(reply, likely = "view") {
  for (const address of new Set([
    ...PARTS.filter((part) => part.includes(`-${likely}`)),
    ...PARTS,
  ])) {
    if (isKnown(reply)) return;
    await (asked.get(address) ?? read(address));
  }
}
