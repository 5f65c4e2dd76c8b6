/**
 * A browser never asks again for a module that failed to arrive, so a moment without Wi-Fi could
 * leave a player with no way to raise. Only a reload mends that, and it must wait for the server.
 */
import { send } from "../net/api.js";

const ASK_EVERY_MS = 2000;
/** A part that fails again within this time is not worth another reload. */
const LEAST_APART_MS = 60_000;

/** A style sheet fails with an event, and `import()` with an error of this kind. @param {unknown} reason */
export const isMissingPart = (reason) =>
  reason instanceof Event || (reason instanceof TypeError && /\bmodule\b/.test(reason.message));

export const wasJustReloaded = () => Date.now() - (history.state?.mendedMs ?? 0) < LEAST_APART_MS;

export async function reloadWhenConnected() {
  while (!(await send("/config", { once: true }).catch(() => null))) {
    await new Promise((done) => {
      setTimeout(done, ASK_EVERY_MS);
      addEventListener("online", done, { once: true });
    });
  }
  history.replaceState({ ...history.state, mendedMs: Date.now() }, "");
  location.reload();
}
