/** The ways into a game. Each leaves its token in this browser's memory. */
import { newRequestId, request } from "./api.js";
import { knownGame, rememberGame } from "./memory.js";

/** @param {string} kind @param {string} name @param {Json} settings @param {string} [createKey] */
export async function createGame(kind, name, settings, createKey) {
  const headers = createKey ? { "X-Create-Key": createKey } : undefined;
  const made = await request("/games", { body: { kind, name, settings }, headers });
  rememberGame(made.game_id, {
    kind,
    name,
    hostToken: made.host_token,
    recoveryTicket: made.recovery_ticket,
  });
  return /** @type {string} */ (made.game_id);
}

/**
 * A request id that is stored until the reply comes. If the page reloads before then, it sends the
 * same id again and gets the same seat.
 * @param {string} id @param {string} purpose
 */
function lastingRequestId(id, purpose) {
  let { pending } = knownGame(id);
  if (pending?.for !== purpose) pending = { for: purpose, id: newRequestId() };
  rememberGame(id, { pending });
  return pending.id;
}

/** @param {string} id @param {string} name @param {Json} [options] */
export async function joinGame(id, name, options) {
  const body = { ...options, name, request_id: lastingRequestId(id, name) };
  const { token } = await request(`/games/${id}/players`, { body });
  rememberGame(id, { token, pending: undefined });
}

/** @param {string} id @param {string} bot A strategy. */
export function addBot(id, bot) {
  const body = { bot, request_id: newRequestId() };
  return request(`/games/${id}/players`, { body, token: knownGame(id).hostToken });
}

/** @param {string} id @param {string} ticket */
export async function redeemTicket(id, ticket) {
  const body = { ticket, request_id: lastingRequestId(id, ticket) };
  const granted = await request(`/games/${id}/tokens`, { body });
  rememberGame(id, {
    [granted.player_id ? "token" : "hostToken"]: granted.token,
    ...(granted.recovery_ticket && { recoveryTicket: granted.recovery_ticket }),
    pending: undefined,
  });
}

/**
 * Every token of a game also works in the one that follows it.
 * @param {string} id @param {string} nextId
 */
export function carryOver(id, nextId) {
  const { token, hostToken, recoveryTicket } = knownGame(id);
  rememberGame(nextId, { token, hostToken, recoveryTicket, previousId: id, ...knownGame(nextId) });
}
