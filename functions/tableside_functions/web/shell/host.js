/** The host's controls that every game has. A game adds its own through `hostTools`. */
import { knownGame } from "../net/memory.js";
import { closeAllDialogs, closeDialog, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showRecoveryLink, showTicket } from "./links.js";
import { botButtons } from "./lobby.js";

/** @param {Session} session @param {GameScreen} screen */
export async function openHostControls(session, screen) {
  const tools = await screen.hostTools?.();
  openDialog("Host’s controls", () =>
    session.isHost
      ? [
          h("div.menu", pauseButton(session), tools?.forGame(session), endButton(session)),
          players(session, tools),
          h("h3", "The host’s role"),
          h("div.menu", roleButtons(session)),
          h("p.muted", "All that you do here goes in a log that every player can read."),
        ]
      : h("p", "The host’s controls have moved to another device."),
  );
}

/** @param {Session} session */
function pauseButton(session) {
  const action = session.hostLegal("pause") ?? session.hostLegal("resume");
  const onclick = () => action && session.hostAct(action).then(closeAllDialogs);
  return action && h("button", { onclick }, action.type === "pause" ? "Pause" : "Resume");
}

/** @param {Session} session */
function endButton(session) {
  const end = session.hostLegal("end");
  const onclick = async () => {
    const sure = await confirm("End the game?", "It ends for everyone, for good.", "End game");
    if (sure && end) await session.hostAct(end);
  };
  return end && h("button.danger", { onclick }, "End game");
}

/** @param {Session} session @param {HostTools | undefined} tools */
function players(session, tools) {
  return [
    session.view.players.length > 0 && h("h3", "Players"),
    h(
      "div.menu",
      session.view.players.map((player) =>
        h(
          "button",
          { onclick: () => openPlayer(session, player, tools) },
          h("span.name", player.name),
        ),
      ),
    ),
    botButtons(session),
  ];
}

/** @param {Session} session @param {Api["PlayerView"]} player @param {HostTools | undefined} tools */
function openPlayer(session, { player_id, name, bot }, tools) {
  const handOver = async () => {
    const warning = `${name}’s present phone loses the seat at once, and everyone is told.`;
    if (!(await confirm("Move this seat?", warning, "Move seat"))) return;
    const advice = `Have ${name} scan this with the new phone. It works once.`;
    await showTicket(session, { player_id }, `${name}’s seat`, advice);
  };
  const remove = async () => {
    if (!(await confirm(`Remove ${name}?`, "They leave the game.", "Remove"))) return;
    await session.hostAct({ type: "remove_player", player_id });
    closeDialog();
  };
  openDialog(name, () =>
    h(
      "div.menu",
      tools?.forPlayer?.(session, player_id),
      !bot && h("button", { onclick: handOver }, "Move to a new phone"),
      session.hostLegal("remove_player")?.choices.includes(player_id) &&
        h("button.danger", { onclick: remove }, "Remove from the game"),
    ),
  );
}

/** @param {Session} session */
function roleButtons(session) {
  const { recoveryTicket } = knownGame(session.id);
  const share = "The device that scans this gets the host’s controls too. It works once.";
  const move = "The device that scans this becomes the only host, with a new recovery link.";

  return [
    h(
      "button",
      { onclick: () => showTicket(session, { host: "share" }, "Share the controls", share) },
      "Share the controls",
    ),
    h(
      "button",
      { onclick: () => showTicket(session, { host: "move" }, "Move the controls", move) },
      "Move the controls",
    ),
    recoveryTicket && h("button", { onclick: () => showRecoveryLink(session) }, "Recovery link"),
  ];
}
