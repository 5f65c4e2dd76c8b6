/** The choice of language, for a page that has no menu. */
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { languageList } from "./language.js";
import { t } from "./words.js";

/** Drawn, since a television or a projector's computer may have no emoji. */
const GLOBE = "M10 1a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M2 7h16M2 13h16";

export function languageButton() {
  const onclick = () => openDialog(t("Language"), languageList);
  return h(
    "button.small.language",
    { key: "language", "aria-label": t("Language"), onclick },
    h(
      "svg",
      { viewBox: "0 0 20 20", width: "1.3em", height: "1.3em", "aria-hidden": true },
      h("path", { d: GLOBE, fill: "none", stroke: "currentColor", "stroke-width": 1.3 }),
    ),
  );
}
