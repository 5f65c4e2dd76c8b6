/** What this browser remembers: its seats, its games and its preferences. */

const PREFIX = "tableside.";
const MOST_GAMES = 50;
/** A game that takes months must not be pushed out by the quick ones in between. */
const MOST_UNFINISHED = 200;

/** What could not be stored because storage is blocked or full. It lasts until a reload. */
const unsaved = new Map();

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

/** Empty while it follows the browser. It is a cookie, since the server writes the pages in it. */
export const chosenLanguage = () => /(?:^|; )language=([\w-]*)/.exec(document.cookie)?.[1] ?? "";

/** @param {string} code */
export function rememberLanguage(code) {
  document.cookie = `language=${code}; path=/; max-age=${code ? 400 * 86_400 : 0}; samesite=lax`;
}

/** Where another device finds the server. The host can choose among its addresses. @param {Api["Config"]} config */
export function publicOrigin({ addresses, public_url }) {
  const chosen = addresses?.find(({ url }) => url === recall("address"));
  return (chosen?.url ?? public_url ?? location.origin).replace(/\/$/, "");
}

/**
 * @typedef {object} KnownGame
 * @property {string} id
 * @property {number} [firstSeenMs]
 * @property {string} [kind]
 * @property {string} [name]
 * @property {string} [status]
 * @property {string} [token] The token of this browser's seat.
 * @property {string} [ownLink] The ticket of the seat's own link, which the server cannot give again.
 * @property {boolean} [overDays]
 * @property {string} [seenHand] In poker over days, the last hand whose end the player saw.
 * @property {string} [hostToken]
 * @property {string} [recoveryTicket]
 * @property {boolean} [mayHaveSeat] The host's role came by a link, and its seat may be elsewhere.
 * @property {boolean} [practice] It was made by "Practise against bots".
 * @property {string} [againAt] The page that begins another, for a game that has no host.
 * @property {boolean} [heldForGuide] It was paused only so that the guide could be read.
 * @property {boolean} [offeredNotifications]
 * @property {boolean} [gone] The server did not have it when it was last asked.
 * @property {Record<string, Json[]>} [unanswered] Requests whose replies have not come.
 */

/** Newest first. @returns {KnownGame[]} */
export const knownGames = () => recall("games") ?? [];

/** @param {string} id @returns {KnownGame} */
export const knownGame = (id) => knownGames().find((game) => game.id === id) ?? { id };

/** @param {string} id @param {Partial<KnownGame>} changes */
export function rememberGame(id, changes) {
  const games = knownGames();
  const known = games.find((game) => game.id === id);
  if (known) Object.assign(known, changes);
  else games.unshift({ id, firstSeenMs: Date.now(), ...changes });
  const kept = games.filter(
    (game, at) => at < (game.practice || game.status === "finished" ? MOST_GAMES : MOST_UNFINISHED),
  );
  remember("games", kept);
}

/**
 * `notifyIn` is the language of this device's notifications, and is unset or empty while they are off.
 * @type {{name: string, notifyIn?: string} &
 *   Record<"muted" | "fourColour" | "ownLetters" | "beginner" | "faceUp", boolean>}
 */
export const preferences = {
  name: "",
  muted: false,
  fourColour: false,
  ownLetters: false,
  beginner: false,
  faceUp: false,
  ...recall("preferences"),
};

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  remember("preferences", Object.assign(preferences, changes));
}
