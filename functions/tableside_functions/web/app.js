/** Picks the page from the address, and puts dialogs and notices above it. */
import { Refusal } from "./net/api.js";
import { preferences } from "./net/memory.js";
import { dialogIsOpen, dialogs } from "./ui/dialog.js";
import { h, mount, redraw } from "./ui/dom.js";
import { notices, toast } from "./ui/toast.js";

/** @type {{render: () => Child}} */
const page = { render: () => null };

/** @param {Refusal} error */
function failure(error) {
  return h(
    "main.notice-page",
    h("h1", error.status === 404 ? "No such game" : "Not connected"),
    h("p", error.message),
    h("button.primary", { onclick: () => location.reload() }, "Try again"),
    h("a", { href: "/" }, "Home"),
  );
}

async function open() {
  const [, route, code] = location.pathname.split("/");
  if (!route) return (await import("./shell/home.js")).open();
  document.documentElement.classList.add(`on-${route}`);
  const shell = await (route === "table" ? import("./shell/table.js") : import("./shell/play.js"));
  return shell.open(code.toUpperCase());
}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) {
    event.preventDefault();
    toast(event.reason.message, "problem");
  } else {
    // Usually a part of the page that could not be fetched, as after an upgrade of the server.
    toast("That did not work. Reload the page and try again.", "problem");
  }
});

mount(/** @type {Element} */ (document.getElementById("app")), () =>
  h(
    "div",
    { class: { "four-colour": preferences.fourColour } },
    h("div.page", { inert: dialogIsOpen(), "aria-hidden": dialogIsOpen() || null }, page.render()),
    dialogs(),
    notices(),
  ),
);

export async function start() {
  page.render = await open().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return () => failure(error);
  });
  redraw();
}
