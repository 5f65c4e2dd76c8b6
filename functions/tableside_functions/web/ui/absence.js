/** How a player who is not there is marked, the same in every game. */

/** Null for a player who is there. @param {Session} session @param {string} playerId */
export function absenceOf(session, playerId) {
  const player = session.player(playerId);
  if (player?.removed) return "Removed";
  if (player?.left) return "Left the game";
  if (!player?.stand_in) return null;
  return session.view.status === "finished" ? "A bot played" : "Bot playing";
}
