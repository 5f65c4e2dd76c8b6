/** "How to play": the game's rules in a sheet. A practice game waits while they are read. */
import { loadRules } from "../games/registry.js";
import { knownGame, rememberGame } from "../net/memory.js";
import { closeAllDialogs, closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @param {Session} session */
export async function openGuide(session) {
  const { visit, view } = session;
  const { howToPlay } = await visit.unlessLeft(loadRules(view.kind));
  const begins = session.isPractice && view.status === "waiting";
  closeAllDialogs();
  const read = openDialog(
    t("How to play"),
    () => howToPlay(session),
    () => h("button.primary", { onclick: closeDialog }, begins ? t("Start playing") : t("Got it")),
  );
  if (!session.isPractice) return;
  // Both are awaited, so that a quick reader's "resume" cannot overtake the "pause".
  await visit.unlessLeft(Promise.all([read, hold(session)]));
  await carryOn(session);
}

/** A pause that the learner made is left to them to end. @param {Session} session */
async function hold(session) {
  const pause = session.hostLegal("pause");
  if (!pause) return;
  // Stored first, so that a page which is reloaded now opens the guide again, and ends the pause.
  rememberGame(session.id, { heldForGuide: true });
  await session.hostAct(pause);
}

/** @param {Session} session */
async function carryOn(session) {
  const action =
    session.hostLegal("start") ??
    (knownGame(session.id).heldForGuide && session.hostLegal("resume"));
  if (action) await session.hostAct(action);
  rememberGame(session.id, { heldForGuide: false });
}
