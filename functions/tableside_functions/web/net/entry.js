/** The ways into a game. Each leaves its token in this browser's memory. */
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { newRequestId, request } from "./api.js";
import { knownGame, rememberGame } from "./memory.js";
import { postOnce } from "./once.js";

/** @param {string} [key] */
export const keyHeader = (key) => (key ? { "X-Create-Key": key } : undefined);

/**
 * @param {string} kind @param {string} name @param {Json} settings @param {string} [createKey]
 * @param {{id: string, token: string}} [club]
 */
export async function createGame(kind, name, settings, createKey, club) {
  const body = { kind, name, settings, club_id: club?.id };
  const made = await request("/games", { body, token: club?.token, headers: keyHeader(createKey) });
  rememberGame(made.game_id, {
    kind,
    name,
    hostToken: made.host_token,
    recoveryTicket: made.recovery_ticket,
  });
  return /** @type {string} */ (made.game_id);
}

/**
 * The host's token, if this browser has it, tells the server that the seat is the host's own.
 * @param {string} id @param {string | undefined} name A club's member needs none.
 * @param {Json} [options]
 */
export async function joinGame(id, name, options) {
  const sent = { body: { ...options, name }, token: knownGame(id).hostToken };
  const { reply, overtaken } = await postOnce(id, "join", "/players", sent);
  rememberGame(id, { token: reply.token, mayHaveSeat: false });
  if (overtaken && name)
    toast(t("Your earlier try went through after all, so you have that name."));
}

/** @param {string} id @param {string} bot A strategy. */
export function addBot(id, bot) {
  const body = { bot, request_id: newRequestId() };
  return request(`/games/${id}/players`, { body, token: knownGame(id).hostToken });
}

/**
 * The players' and the hosts' tokens also work in the game that follows.
 * @param {View} view @param {string} nextId
 */
export function carryOver({ game_id, you, standing }, nextId) {
  const { token, ownLink, hostToken, recoveryTicket, mayHaveSeat } = knownGame(game_id);
  const neverPlayed = standing !== null && you === null;
  rememberGame(nextId, {
    token: neverPlayed ? undefined : token,
    ownLink,
    hostToken,
    recoveryTicket,
    mayHaveSeat,
    ...knownGame(nextId),
  });
}
