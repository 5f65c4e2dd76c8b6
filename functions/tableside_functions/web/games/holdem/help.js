/** The ways in to a beginner's help, which itself loads when asked for. */
import { prefer, preferences } from "../../net/memory.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { toggle } from "../../ui/forms.js";
import { t } from "../../ui/words.js";

/** @param {HoldemSession} session */
async function openRules(session) {
  const { howToPlay } = await session.visit.unlessLeft(import("./rules.js"));
  openDialog(
    t("How to play"),
    () => howToPlay(session),
    () => h("button.primary", { onclick: closeDialog }, t("Got it")),
  );
}

/** @param {HoldemSession} session */
export function beginnerSwitch(session) {
  return toggle(t("Beginner mode"), preferences.beginner, async (beginner) => {
    prefer({ beginner });
    if (beginner) await openRules(session);
  });
}

/** @param {HoldemSession} session */
export function guideButtons(session) {
  const onclick = async () =>
    (await session.visit.unlessLeft(import("./guide.js"))).openRankings(session);
  return h("button", { onclick }, t("What beats what"));
}
