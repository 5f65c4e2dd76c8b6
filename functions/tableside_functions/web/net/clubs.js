/** The clubs that this browser remembers. A personal link brings one back if this is erased. */
import { recall, remember } from "./memory.js";

const MOST_CLUBS = 20;

/**
 * @typedef {object} KnownClub
 * @property {string} id
 * @property {string} name
 * @property {string} token
 * @property {Api["NamedMember"] | null} [you] Null for an admin's own link.
 * @property {boolean} [isAdmin]
 * @property {string} [recoveryTicket] Only until the organiser has put it somewhere safer.
 * @property {{key: string, draft: Json, untouched: string, begunMs: number}[]} [drafts] Half typed.
 */

/** The last to be opened comes first. @returns {KnownClub[]} */
export const knownClubs = () => recall("clubs") ?? [];

/** @param {string | null} id */
export const knownClub = (id) => knownClubs().find((club) => club.id === id);

/** @param {string} id */
const others = (id) => knownClubs().filter((club) => club.id !== id);

/** @param {string} id @param {Partial<KnownClub>} changes */
export function rememberClub(id, changes) {
  remember("clubs", [{ ...knownClub(id), ...changes, id }, ...others(id)].slice(0, MOST_CLUBS));
}

/** @param {string} id */
export const forgetClub = (id) => remember("clubs", others(id));
