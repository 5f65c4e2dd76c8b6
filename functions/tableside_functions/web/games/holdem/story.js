/** The sheet with all that has happened in this hand, and in the one before. */
import { cardRow } from "../../ui/cards.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/words.js";

/** @param {Playback} playback */
export function open(playback) {
  openDialog(t("This hand’s moves"), () => {
    const beats = playback.told.filter(({ kind }) => kind !== "gap");
    const numbers = [...new Set(beats.map(({ scene }) => scene.hand))].reverse();
    if (!numbers.length) return h("p.empty", t("No hand is being played."));
    return numbers.map((number) =>
      h("ol.story", { key: number }, beats.filter(({ scene }) => scene.hand === number).map(lines)),
    );
  });
}

/** @param {Beat} beat */
function lines({ kind, text, cards = [], details = [], notes = [] }) {
  return [
    h("li", { class: `of-${kind}` }, text, cards.length > 0 && cardRow(cards)),
    details.map((detail) => h("li", detail.text, cardRow(detail.cards))),
    notes.map((note) => h("li.muted", note)),
  ];
}
