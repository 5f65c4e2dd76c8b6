/** The host's controls that every game has. A game adds its own through `hostTools`. */
import { knownGame } from "../net/memory.js";
import { botTag } from "../ui/bots.js";
import { closeAllDialogs, confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { doorButton } from "./door.js";
import { showRecoveryLink, showTicket } from "./links.js";
import { botButtons, MOST_LISTED, settingsButton } from "./lobby.js";
import { openPlayer } from "./player.js";
import { pinCallButton } from "./video-call.js";

/** @param {Session} session @param {GameScreen} screen */
export async function openHostControls(session, screen) {
  const tools = await screen.hostTools?.();
  openDialog(t("Host’s controls"), () =>
    session.isHost
      ? [
          h(
            "div.menu",
            pauseButton(session),
            tools?.forGame(session, (id) => openPlayer(session, screen, tools, id)),
            doorButton(session),
            settingsButton(session),
            pinCallButton(session),
            endButton(session, screen),
          ),
          players(session, screen, tools),
          h("h3", t("The host’s role")),
          h("div.menu", roleButtons(session)),
          h("p.muted", t("All that you do here goes in a log that every player can read.")),
        ]
      : h("p", t("The host’s controls have moved to another device.")),
  );
}

/** @param {Session} session */
function pauseButton(session) {
  const action = session.hostLegal("pause") ?? session.hostLegal("resume");
  const onclick = () => action && session.hostAct(action).then(closeAllDialogs);
  return action && h("button", { onclick }, action.type === "pause" ? t("Pause") : t("Resume"));
}

/** @param {Session} session @param {GameScreen} screen */
function endButton(session, screen) {
  const end = session.hostLegal("end");
  const detail = () => [
    t("It ends for everyone."),
    " ",
    session.view.status !== "waiting" && screen.endingNote?.(),
  ];
  const onclick = async () => {
    const sure = await confirm(t("End the game?"), detail, t("End game"));
    if (sure && end) await session.hostAct(end);
  };
  return end && h("button.danger", { onclick }, t("End game"));
}

/** @param {Session} session @param {GameScreen} screen @param {HostTools | undefined} tools */
function players(session, screen, tools) {
  /** @param {Api["PlayerView"]} player */
  const button = (player) => {
    const { player_id } = player;
    const onclick = () => openPlayer(session, screen, tools, player_id);
    return h(
      "button.name-and-tags",
      { key: player_id, onclick },
      session.fittedName(player_id),
      botTag(player),
    );
  };
  /** @param {string} title @param {boolean} gone */
  const group = (title, gone) => {
    const members = session.view.players.filter(({ left }) => left === gone);
    // A game that takes more has its own way to find a player.
    const fits = members.length <= MOST_LISTED || !screen.wholeRoster;
    return members.length > 0 && fits && [h("h3", title), h("div.menu", members.map(button))];
  };
  return [group(t("Players"), false), botButtons(session), group(t("Left or removed"), true)];
}

/** @param {Session} session */
function roleButtons(session) {
  const { recoveryTicket } = knownGame(session.id);
  const share = t("The device that scans this gets the host’s controls too. It works once.");
  const move = t("The device that scans this becomes the only host, with a new recovery link.");

  return [
    h(
      "button",
      { onclick: () => showTicket(session, { host: "share" }, t("Share the controls"), share) },
      t("Share the controls"),
    ),
    h(
      "button",
      { onclick: () => showTicket(session, { host: "move" }, t("Move the controls"), move) },
      t("Move the controls"),
    ),
    recoveryTicket && h("button", { onclick: () => showRecoveryLink(session) }, t("Recovery link")),
  ];
}
