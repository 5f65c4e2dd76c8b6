/** Shows the page that the address names, and changes page without a reload. */
import { Refusal } from "../net/api.js";
import { closeAllDialogs } from "../ui/dialog.js";
import { h, redraw } from "../ui/dom.js";
import { clearForms } from "../ui/forms.js";
import { clearQrCodes } from "../ui/share.js";
import { clearNotices, toasts } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { Visit } from "./visit.js";

export class Router {
  /** @type {() => Child} Draws the present page. */
  render = () => null;
  /** @type {Visit | undefined} */
  #visit;
  #onBroken;

  /** @param {(error: unknown) => void} onBroken Called if a later page's code fails to load. */
  constructor(onBroken) {
    this.#onBroken = onBroken;
  }

  /** Settles when the first page is ready. */
  start() {
    addEventListener("click", (event) => this.#followLink(event));
    addEventListener("popstate", () => {
      // This also fires when only the part after "#" changes, which is no change of page.
      const visit = this.#visit;
      if (location.pathname !== visit?.path || location.search !== visit.search) {
        this.#openOrReport();
      }
    });
    return this.#open();
  }

  /** @param {MouseEvent} event */
  #followLink(event) {
    const link = /** @type {Element} */ (event.target).closest("a");
    const forAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (link?.origin !== location.origin || event.button !== 0 || forAnotherTab) return;
    event.preventDefault();
    this.#navigate(link.pathname + link.search);
  }

  /** @param {string} path */
  #navigate(path) {
    history.pushState(null, "", path);
    this.#openOrReport();
  }

  #openOrReport() {
    this.#open().catch(this.#onBroken);
  }

  async #open() {
    if (this.#visit) this.#leave(this.#visit);
    const visit = (this.#visit = new Visit(location, (path) => this.#navigate(path)));
    try {
      this.render = await visit.unlessLeft(openPage(visit));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.render = () => failure(error, () => this.#openOrReport());
    }
    redraw();
  }

  /** @param {Visit} visit */
  #leave(visit) {
    visit.leave();
    closeAllDialogs();
    clearNotices();
    clearForms();
    clearQrCodes();
    document.title = "tableside";
    // Drawing nothing removes every element, and with them their typed text, focus and scrolling.
    this.render = () => null;
    redraw();
  }
}

/** @param {Visit} visit @returns {Promise<() => Child>} */
async function openPage(visit) {
  const [, route, code = ""] = visit.path.split("/");
  if (!route) return (await visit.unlessLeft(import("./home.js"))).open(visit);
  const { classList } = document.documentElement;
  classList.add(`on-${route}`);
  visit.onLeave(() => classList.remove(`on-${route}`));
  const page = await visit.unlessLeft(loadPage(route));
  return page.open(visit, code.toUpperCase());
}

/** @param {string} route */
function loadPage(route) {
  if (route === "clock") return import("../hall/page.js");
  if (route === "contest") return import("../contest/page.js");
  if (route === "club") return import("../club/page.js");
  return route === "table" ? import("./table.js") : import("./play.js");
}

/** @param {Refusal} error @param {() => void} retry */
function failure(error, retry) {
  return h(
    "main.notice-page",
    h("h1", error.status === 404 ? t("No such game") : t("Not connected")),
    h("p", error.message),
    toasts(true),
    h("button.primary", { onclick: retry }, t("Try again")),
    h("a", { href: "/" }, t("Home")),
  );
}
