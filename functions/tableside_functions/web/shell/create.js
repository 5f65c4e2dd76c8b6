/** Creating a game. */
import { Refusal, request } from "../net/api.js";
import { addBot, createGame, joinGame } from "../net/entry.js";
import { preferences, recall, remember, rememberGame } from "../net/memory.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, typed } from "../ui/forms.js";
import { t, tc } from "../ui/words.js";

/** A phone is for playing on; anything bigger makes a good table. */
export const hostsPage = () => (Math.min(innerWidth, innerHeight) < 560 ? "play" : "table");

/** @param {Visit} visit @param {string} kind @param {string} name @param {Json} settings */
export const create = (visit, kind, name, settings) =>
  withCreateKey(visit, (key) => createGame(kind, name, settings, key));

/**
 * Make a game or a club, asking for the server's key if it has one.
 * @template T @param {Visit} visit @param {(key?: string) => Promise<T>} make
 * @returns {Promise<T | null>} Null if the host closed the sheet that asks.
 */
export async function withCreateKey(visit, make) {
  const key = recall("createKey");
  if (key || !(await request("/config", { visit })).create_key_required) {
    try {
      return await visit.unlessLeft(make(key));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "create_key_required")) throw error;
    }
  }
  let made = null;
  const submit = async (/** @type {FormData} */ data) => {
    const entered = typed(data, "key");
    if (!/^[ -~]+$/.test(entered)) throw new Refusal(t("That is not this server’s key."));
    made = await visit.unlessLeft(make(entered));
    remember("createKey", entered);
    closeDialog();
  };
  await openDialog(t("This server needs a key"), () =>
    form(
      t("Continue"),
      submit,
      h("p", t("Whoever set it up can tell you the key. Players who join do not need it.")),
      field(t("Create key"), { name: "key", type: "password" }),
    ),
  );
  return made;
}

/**
 * Create a game, and seat the player and the bots. It is not started.
 * @param {Visit} visit @param {{kind: string, name: string, settings: Json, bots: string[]}} game
 */
export async function createPractice(visit, { kind, name, settings, bots }) {
  const id = await create(visit, kind, name, settings);
  if (!id) return null;
  await joinGame(id, preferences.name || tc("default name", "Player"));
  for (const bot of bots) await addBot(id, bot);
  rememberGame(id, { practice: true });
  return id;
}
