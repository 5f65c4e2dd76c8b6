/** How a player who is not there is marked, the same in every game. */
import { t } from "./words.js";

/** Null for a player who is there. @param {Session} session @param {string} playerId */
export function absenceOf(session, playerId) {
  const player = session.player(playerId);
  if (player?.removed) return t("Removed");
  if (player?.left) return t("Left the game");
  if (!player?.stand_in) return null;
  return session.view.status === "finished" ? t("A bot played") : t("Bot playing");
}
