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

/** Settles once the messages in this reply can be said. @param {string} json */
export async function learnWords(json) {
  for (const address of PARTS) {
    const found = [...json.matchAll(/"template": ?("(?:[^"\\]|\\.)*")/g)];
    if (found.every(([, literal]) => JSON.parse(literal) in known)) return;
    await (asked.get(address) ?? read(address));
  }
}
