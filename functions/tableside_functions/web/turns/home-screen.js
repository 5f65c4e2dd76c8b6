/** An iPhone notifies only an app on its home screen, which has none of the browser's seats. */
import { newRequestId, request } from "../net/api.js";
import { knownGame } from "../net/memory.js";
import { h } from "../ui/dom.js";
import { linkToCopy } from "../ui/share.js";
import { t } from "../ui/words.js";

/** @param {Session} session @returns {() => Child} Draws them. */
export function stepsToHomeScreen({ id, address, visit }) {
  let link = "";
  const sent = { body: { request_id: newRequestId() }, token: knownGame(id).token, visit };
  const onclick = async () => {
    link = `${address}#ticket=${(await request(`/games/${id}/own-link`, sent)).ticket}`;
  };
  return () => [
    h(
      "p",
      t(
        "An iPhone or iPad notifies you only from the Home Screen, and needs iOS 16.4 or later. Your seat stays here too.",
      ),
    ),
    h("p", t("1. Copy your own link. It opens your seat, so keep it to yourself.")),
    link ? linkToCopy(link) : h("button.primary", { onclick }, t("Your own link")),
    // Translators: use the names that Safari gives these two commands.
    h("p", t("2. Tap the browser’s Share button, then “Add to Home Screen”.")),
    h(
      "p",
      t(
        "3. Open tableside from there, paste the link under “Join a game”, and turn notifications on in the menu.",
      ),
    ),
  ];
}
