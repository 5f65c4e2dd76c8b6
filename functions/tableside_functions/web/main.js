/**
 * Loads the page, and loads it again if a part fails to arrive, as on weak Wi-Fi or from a
 * throttled server. Only a reload makes a browser ask again for a module that failed; those that
 * did arrive come from its cache.
 */
const RELOAD_DELAYS_MS = [500, 1500, 4000];

/** The mark of ui/words.js, which may be the part that failed. @param {string} text */
const t = (text) => text;

async function load() {
  const { start } = await import("./app.js");
  if (
    [...document.querySelectorAll("link")].some(
      (link) => link.href.endsWith(".css") && !link.sheet?.cssRules.length,
    )
  ) {
    throw new Error("A style sheet did not load.");
  }
  await start(reloadSoon);
  history.replaceState({ ...history.state, reloads: 0 }, "");
}

/** @param {unknown} error */
function reloadSoon(error) {
  console.error(error);
  const reloads = history.state?.reloads ?? 0;
  const again = reloads < RELOAD_DELAYS_MS.length;
  history.replaceState(again ? { reloads: reloads + 1 } : null, "");
  document.body.textContent = again
    ? t("Loading…")
    : t("The page did not load. Reload it to try again.");
  if (again) setTimeout(() => location.reload(), RELOAD_DELAYS_MS[reloads] * (1 + Math.random()));
}

load().catch(reloadSoon);
