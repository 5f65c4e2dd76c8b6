/** What the host can do about one player. A game adds its own through `forPlayer`. */
import { offerFor } from "../net/choices.js";
import { absenceOf } from "../ui/absence.js";
import { botLabel, byLevel } from "../ui/bots.js";
import { closeAllDialogs, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { mayTakeSeat } from "./hosts-seat.js";
import { showTicket } from "./links.js";
import { openRemoval } from "./removal.js";
import { takeSeat } from "./taking-seat.js";

/**
 * @param {Session} session @param {GameScreen} screen @param {HostTools | undefined} tools
 * @param {string} player_id
 */
export function openPlayer(session, screen, tools, player_id) {
  const can = (/** @type {string} */ type) => offerFor(session, type, player_id);
  /** @param {unknown} offered @param {string} label @param {() => unknown} onclick */
  const tool = (offered, label, onclick) =>
    Boolean(offered) && h("button", { key: label, onclick }, label);
  const reinstate = () => session.hostAct({ type: "reinstate", player_id }).then(closeAllDialogs);
  const remove = () => openRemoval(session, screen, player_id);

  openDialog(session.nameOf(player_id), () => {
    const player = session.player(player_id);
    if (!player) return h("p", t("They are no longer in the game."));
    const absence = absenceOf(session, player_id);
    const movable = !player.bot && !session.view.next_game_id;
    return [
      absence && h("p.muted", absence),
      h(
        "div.menu",
        tool((player.left || player.removed) && can("reinstate"), t("Bring back in"), reinstate),
        tools?.forPlayer?.(session, player_id),
        tool(can("replace_with_bot"), t("Let a bot play"), () => openStandIn(session, player_id)),
        tool(movable, t("Move to a new phone"), () => handOver(session, player_id)),
        tool(movable && mayTakeSeat(session), t("This is my seat"), () =>
          takeSeat(session, player_id),
        ),
        !player.removed &&
          can("remove_player") &&
          h("button.danger", { onclick: remove }, t("Remove from the game")),
      ),
    ];
  });
}

/** @param {Session} session @param {string} player_id */
async function handOver(session, player_id) {
  const name = session.shortName(player_id);
  const warning = t("{name}’s present phone loses the seat at once, and everyone is told.", {
    name,
  });
  if (!(await confirm(t("Move this seat?"), warning, t("Move seat")))) return;
  const advice = t("Have {name} scan this with the new phone. It works once.", { name });
  await showTicket(session, { player_id }, t("{name}’s seat", { name }), advice);
}

/** @param {Session} session @param {string} player_id */
function openStandIn(session, player_id) {
  /** @param {Api["BotOffer"]} offer */
  const choice = (offer) => {
    const bot = offer.strategy;
    const onclick = () =>
      session.hostAct({ type: "replace_with_bot", player_id, bot }).then(closeAllDialogs);
    return h("button", { onclick }, botLabel(offer));
  };
  openDialog(t("Which bot?"), () => [
    h("p", t("It plays until {name} takes the seat back.", { name: session.shortName(player_id) })),
    h("div.menu", byLevel(session.hostLegal("replace_with_bot")?.bots).map(choice)),
  ]);
}
