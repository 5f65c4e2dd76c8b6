/**
 * A request keeps its `request_id` until it has an answer, through further taps and reloads. The
 * server applies an id once, so tapping again after a lost reply cannot buy or join twice.
 */
import { t } from "../ui/words.js";
import { newRequestId, Refusal, request } from "./api.js";
import { knownGame, rememberGame } from "./memory.js";

const MOST_TRIES_KEPT = 8;

/**
 * @typedef {object} Answer
 * @property {any} reply
 * @property {boolean} repeated Whether an earlier try had gone unanswered.
 * @property {boolean} overtaken Whether such a try, with other fields, was applied instead of this.
 */

/**
 * @param {string} gameId
 * @param {string} purpose The same for two tries at one thing, even if their fields differ.
 * @param {string} path Under the game's address.
 * @param {import("./api.js").Options} options
 * @returns {Promise<Answer>}
 */
export async function postOnce(gameId, purpose, path, options) {
  const earlier = knownGame(gameId).unanswered?.[purpose] ?? [];
  const latest = { ...options.body, request_id: earlier[0]?.request_id ?? newRequestId() };
  const tries = [latest, ...earlier].slice(0, MOST_TRIES_KEPT);
  keep(gameId, purpose, tries);

  // If the id is taken, then an earlier try was applied. Repeating that one fetches its answer.
  for (const body of tries) {
    try {
      const reply = await request(`/games/${gameId}${path}`, { ...options, body });
      keep(gameId, purpose, []);
      return { reply, repeated: earlier.length > 0, overtaken: body !== latest };
    } catch (error) {
      if (!(error instanceof Refusal && error.status)) throw error;
      if (error.code === "request_id_reused") continue;
      // To refuse this try, as for a mistyped amount, says nothing of what became of the others.
      keep(gameId, purpose, body === latest && error.code !== "request_id_expired" ? earlier : []);
      throw error;
    }
  }
  keep(gameId, purpose, []);
  throw overtakenRefusal();
}

export const overtakenRefusal = () =>
  new Refusal(t("Your earlier try went through after all, so this one did not. Check it first."));

/** @param {string} gameId @param {string} purpose @param {Json[]} tries */
function keep(gameId, purpose, tries) {
  const unanswered = { ...knownGame(gameId).unanswered, [purpose]: tries };
  if (!tries.length) delete unanswered[purpose];
  rememberGame(gameId, { unanswered });
}
