/** What the shell lends to a game that draws its own lobby and standings. */
import { invitation, settingsButton } from "./lobby.js";
import { aboveBar, waysOn } from "./room.js";

/**
 * @param {Session} session @param {GameScreen} screen
 * @param {ShellParts["joinButton"]} [joinButton] A shared screen has none.
 * @returns {ShellParts}
 */
export function stageParts(session, screen, joinButton = () => null) {
  return {
    aboveBar,
    joinButton,
    invitation: () => invitation(session),
    settingsButton: () => settingsButton(session),
    nextGameButton: () => waysOn(session),
    async openPlayer(playerId) {
      const parts = Promise.all([import("./player.js"), screen.hostTools?.()]);
      const [{ openPlayer }, tools] = await session.visit.unlessLeft(parts);
      openPlayer(session, screen, tools, playerId);
    },
  };
}
