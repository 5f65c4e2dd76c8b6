/** One of a game's paged lists, which is read again as the game goes on. */
import { h, redraw, redrawIn } from "../ui/dom.js";
import { t, tc } from "../ui/words.js";
import { Refusal } from "./api.js";

/** The standings of a large field are read from every table, so play alone renews them slowly. */
const FRESH_MS = 10_000;
const TYPING_MS = 250;
const FITS_WITHOUT_SEARCH = 12;
const PAGE_ROWS = 200;

/** @param {Session} session @param {string} route @returns {Promise<any[]>} */
export async function readEveryPage(session, route) {
  const pages = [];
  for (let from = 1; from; from = pages[pages.length - 1].next_from) {
    pages.push(await session.get(`${route}?from=${from}`));
  }
  return pages;
}

/** @template {{rows: unknown[], total: number, next_from: number | null}} Page */
export class PagedList {
  #find = "";
  #first = 1;
  /** @type {Page | null} */
  #page = null;
  #problem = "";
  #asked = { subject: "", version: 0, at: 0 };
  #typedAt = -Infinity;

  /** @param {Session} session @param {string} route @param {Json} [query] */
  constructor(session, route, query = {}) {
    this.session = session;
    this.route = route;
    this.query = query;
  }

  /** Call while drawing. It is the last page that came, or null before any has. */
  read() {
    const { version, status, log } = this.session.view;
    // Whatever the host does is in the log, and is shown at once.
    return this.#keepFresh([status, log], version);
  }

  /**
   * Likewise its rows, for a list that must not lag.
   * @param {unknown[]} [stamp] They are read again as soon as this changes.
   * @returns {Page["rows"] | null}
   */
  rows(stamp = [this.session.view.version]) {
    return this.#keepFresh(stamp)?.rows ?? null;
  }

  /** @param {unknown[]} stamp A change is read at once. @param {number} version A change can wait. */
  #keepFresh(stamp, version = 0) {
    const [from, find] = [String(this.#first), this.#find.trim()];
    const query = new URLSearchParams({ ...this.query, from, find });
    const subject = JSON.stringify([String(query), stamp]);
    const isNew = subject !== this.#asked.subject;
    if ((isNew || version !== this.#asked.version) && !this.session.offline) {
      const dueAt = isNew ? this.#typedAt + TYPING_MS : this.#asked.at + FRESH_MS;
      const waitMs = dueAt - performance.now();
      if (waitMs > 0) redrawIn(waitMs);
      else this.#fetch(query, { subject, version, at: performance.now() });
    }
    return this.#page;
  }

  /** @param {URLSearchParams} query @param {{subject: string, version: number, at: number}} asked */
  async #fetch(query, asked) {
    this.#asked = asked;
    try {
      const page = await this.session.get(`${this.route}?${query}`);
      if (asked === this.#asked) [this.#page, this.#problem] = [page, ""];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (asked === this.#asked) this.#problem = error.message;
      asked.version = -1;
    }
    redraw();
  }

  /** Whether the page asked for is the first, and not a search. */
  get isAtTop() {
    return !this.#find && this.#first === 1;
  }

  get isSearch() {
    return Boolean(this.#find);
  }

  /** Whether the page has every row. */
  get isWhole() {
    return this.isAtTop && this.#page?.rows.length === this.#page?.total;
  }

  /**
   * The rows, with the means to find others. A long list scrolls in a box of its own.
   * @param {string} label @param {Child} rows
   */
  frame(label, rows) {
    const isLong = this.#typedAt > -Infinity || (this.#page?.total ?? 0) > FITS_WITHOUT_SEARCH;
    if (!isLong) return [rows, this.foot()];
    const box = { tabindex: 0, role: "group", "aria-label": label };
    return [this.searchField(t("Find a name")), h("div.scrolls.long-list", box, rows, this.foot())];
  }

  /** @param {string} label */
  searchField(label) {
    const oninput = (/** @type {Json} */ { target }) => {
      [this.#find, this.#first, this.#typedAt] = [target.value, 1, performance.now()];
    };
    const words = { "aria-label": label, placeholder: label, value: this.#find };
    return h("input", { key: "find", type: "search", maxlength: 40, oninput, ...words });
  }

  /** Why there are no rows, or the way to the other pages. */
  foot() {
    const [page, first] = [this.#page, this.#first];
    if (this.#problem) return h("p.problem", this.#problem);
    if (!page) return h("p.empty", t("Loading…"));
    if (!page.total)
      return h("p.empty", this.#find ? t("Nobody has such a name.") : t("Nobody yet."));
    /** @param {string} label @param {number} from */
    const turn = (label, from) => {
      const onclick = (/** @type {Json} */ { target }) => {
        this.#first = from;
        target.closest(".scrolls")?.scrollTo(0, 0);
      };
      return h("button.small", { key: label, onclick }, label);
    };
    const last = first + page.rows.length - 1;
    return (
      page.rows.length < page.total &&
      h(
        "div.row",
        h("span.grow.muted", t("{first} to {last} of {total}", { first, last, total: page.total })),
        first > 1 && turn(tc("page of a list", "Previous"), Math.max(1, first - PAGE_ROWS)),
        page.next_from && turn(tc("page of a list", "Next"), page.next_from),
      )
    );
  }
}
