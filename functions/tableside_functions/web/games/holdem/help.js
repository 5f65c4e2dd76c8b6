/** The ways in to a beginner's help, which itself loads when asked for. */
import { prefer, preferences } from "../../net/memory.js";
import { h } from "../../ui/dom.js";
import { toggle } from "../../ui/forms.js";

/** @param {HoldemSession} session */
const guide = ({ visit }) => visit.unlessLeft(import("./guide.js"));

/** @param {HoldemSession} session */
export function beginnerSwitch(session) {
  return toggle("Beginner mode", preferences.beginner, async (beginner) => {
    prefer({ beginner });
    if (beginner) (await guide(session)).openGuide();
  });
}

/** @param {HoldemSession} session */
export function guideButtons(session) {
  return [
    h("button", { onclick: async () => (await guide(session)).openGuide() }, "How to play"),
    h("button", { onclick: async () => (await guide(session)).openRankings() }, "What beats what"),
  ];
}
