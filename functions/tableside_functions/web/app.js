/** Draws the present page, with dialogs and notices above it. */
import { Refusal } from "./net/api.js";
import { chosenLanguage, preferences, rememberLanguage } from "./net/memory.js";
import { isMissingPart, reloadWhenConnected, wasJustReloaded } from "./shell/mending.js";
import { Router } from "./shell/router.js";
import { dialogIsOpen, dialogs } from "./ui/dialog.js";
import { h, mount } from "./ui/dom.js";
import { updateScrollCues } from "./ui/scroll-cues.js";
import { StrayTapGuard } from "./ui/stray-taps.js";
import { announcements, toast } from "./ui/toast.js";
import { language, t } from "./ui/words.js";

/** @param {PromiseRejectionEvent} event */
function showFailure(event) {
  if (event.reason instanceof Refusal) {
    event.preventDefault();
    toast(event.reason.message, "problem");
  } else if (isMissingPart(event.reason) && !wasJustReloaded()) {
    event.preventDefault();
    toast(t("A part of the page did not arrive. It will load again."), "problem");
    reloadWhenConnected();
  } else {
    toast(t("That did not work. Reload the page and try again."), "problem");
  }
}

/** @param {(error: unknown) => void} onBroken Called if a later page's code fails to load. */
export function start(onBroken) {
  // Safari keeps a cookie for only a week after a page has written it.
  rememberLanguage(chosenLanguage());
  const router = new Router(onBroken);
  addEventListener("unhandledrejection", showFailure);
  const guard = new StrayTapGuard();
  guard.listen();
  const root = /** @type {Element} */ (document.getElementById("app"));
  mount(
    root,
    () => render(router),
    (paint, byPlayer) => {
      guard.watch(paint, byPlayer);
      queueMicrotask(updateScrollCues);
    },
  );
  // A style sheet that loads late changes the layout with no paint.
  for (const type of ["scroll", "toggle", "load"])
    document.addEventListener(type, updateScrollCues, true);
  addEventListener("resize", updateScrollCues);
  if (preferences.notifyIn && preferences.notifyIn !== language) {
    import("./turns/parts.js").then((parts) => parts.followLanguage());
  }
  return router.start();
}

/** @param {Router} router */
function render(router) {
  return h(
    "div",
    { class: { "four-colour": preferences.fourColour } },
    h(
      "div.page",
      { inert: dialogIsOpen(), "aria-hidden": dialogIsOpen() || null },
      router.render(),
    ),
    dialogs(),
    announcements(),
  );
}
