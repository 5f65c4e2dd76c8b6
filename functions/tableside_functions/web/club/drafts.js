/** What is half typed. It outlasts its sheet, a reload, and a phone that unloads a hidden page. */
import { knownClub, rememberClub } from "../net/clubs.js";

const MOST_KEPT = 10;
const KEPT_MS = 3 * 86_400_000;

/** @typedef {{key: string, draft: any, untouched: string, begunMs: number}} Entry */

/** @param {Entry} entry */
const isWorthKeeping = ({ draft, untouched, begunMs }) =>
  JSON.stringify(draft) !== untouched && Date.now() - begunMs < KEPT_MS;

export class Drafts {
  /** @type {Map<string, Entry | null>} Those opened in this visit. Null once dropped. */
  #opened = new Map();
  #clubId;

  /** @param {Visit} visit @param {string} clubId */
  constructor(visit, clubId) {
    this.#clubId = clubId;
    visit.listen(document, "visibilitychange", () => this.store());
    visit.listen(window, "pagehide", () => this.store());
    visit.onLeave(() => this.store());
  }

  /** The latest first. Another tab may have stored some. @returns {Entry[]} */
  get #entries() {
    const stored = (knownClub(this.#clubId)?.drafts ?? []).filter(
      ({ key }) => !this.#opened.has(key),
    );
    const opened = [...this.#opened.values()].flatMap((entry) => entry ?? []);
    return [...opened.reverse(), ...stored].filter(isWorthKeeping);
  }

  /** Whether something was typed and not saved. @param {string} key */
  has(key) {
    return this.#entries.some((entry) => entry.key === key);
  }

  /** The draft as it was left, or else `fresh`. @template T @param {string} key @param {T} fresh @returns {T} */
  open(key, fresh) {
    const begun = { key, draft: fresh, untouched: JSON.stringify(fresh), begunMs: Date.now() };
    const entry = this.#entries.find((each) => each.key === key) ?? begun;
    this.#opened.set(key, entry);
    return entry.draft;
  }

  /** @param {string} key */
  drop(key) {
    this.#opened.set(key, null);
    this.store();
  }

  store() {
    if (!this.#opened.size || !knownClub(this.#clubId)) return;
    rememberClub(this.#clubId, { drafts: this.#entries.slice(0, MOST_KEPT) });
  }
}
