/** Creating a game from the home page. */
import { newRequestId, Refusal, request } from "../net/api.js";
import { addBot, createGame, joinGame } from "../net/entry.js";
import { knownGame, preferences, recall, remember } from "../net/memory.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, typed } from "../ui/forms.js";

/**
 * Create a game, asking for the server's key if it has one.
 * @param {Visit} visit @param {string} kind @param {string} name @param {Json} settings
 * @returns {Promise<string | null>} Its id, or null if the host closed the sheet that asks.
 */
export async function create(visit, kind, name, settings) {
  const key = recall("createKey");
  if (key || !(await request("/config", { visit })).create_key_required) {
    try {
      return await visit.unlessLeft(createGame(kind, name, settings, key));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "create_key_required")) throw error;
    }
  }
  let id = null;
  const submit = async (/** @type {FormData} */ data) => {
    const entered = typed(data, "key");
    if (!/^[ -~]+$/.test(entered)) throw new Refusal("That is not this server’s key.");
    id = await visit.unlessLeft(createGame(kind, name, settings, entered));
    remember("createKey", entered);
    closeDialog();
  };
  await openDialog("This server needs a key", () =>
    form(
      "Continue",
      submit,
      h("p", "Whoever set it up can tell you the key. Players who join do not need it."),
      field("Create key", { name: "key", type: "password" }),
    ),
  );
  return id;
}

/**
 * Create a game, seat the player and the bots, and start it.
 * @param {Visit} visit @param {import("./game-choice.js").GameChoice} choice
 */
export async function createPractice(visit, { kind, title, typedName, setup, settings }) {
  const { settings: fallbacks, bots, required } = setup.practice;
  const name = typedName.trim() || `${title} practice`;
  const id = await create(visit, kind, name, { ...fallbacks, ...settings, ...required });
  if (!id) return null;
  await joinGame(id, preferences.name || "Player");
  for (const bot of bots) await addBot(id, bot);
  const body = { request_id: newRequestId(), action: { type: "start" } };
  await request(`/games/${id}/actions`, { body, token: knownGame(id).hostToken });
  return id;
}
