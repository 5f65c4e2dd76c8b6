/** The host takes a player out of the game, having been told what that does. */
import { closeAllDialogs, closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** @param {Session} session @param {GameScreen} screen @param {string} player_id */
export function openRemoval(session, screen, player_id) {
  const remove = (/** @type {boolean} */ refund) =>
    session.hostAct({ type: "remove_player", player_id, refund }).then(closeAllDialogs);
  openDialog(
    t("Remove {name}?", { name: session.shortName(player_id) }),
    () => [
      h(
        "p",
        session.view.status === "waiting"
          ? t("They lose their seat. To keep them from joining again, lock the game.")
          : (screen.leavingNote?.(player_id) ?? t("They leave the game.")),
      ),
      session.hostLegal("remove_player")?.refundable && [
        h("h3", t("Entered by mistake?")),
        h("p.muted", t("Strike out the entry instead, with its chips and its price.")),
        h("button", { onclick: () => remove(true) }, t("Never entered: refund")),
      ],
    ],
    () => [
      h("button", { onclick: closeDialog }, t("Go back")),
      h("button.primary", { onclick: () => remove(false) }, t("Remove")),
    ],
  );
}
