/** Where the QR code leads: one tap begins an ordinary game against the winner. */
import { newRequestId, request } from "../net/api.js";
import { prefer, preferences, recall, remember, rememberGame } from "../net/memory.js";
import { h } from "../ui/dom.js";
import { field, form, typed } from "../ui/forms.js";
import { languageList } from "../ui/language.js";
import { t } from "../ui/words.js";
import { offer, PLAY_PATH } from "./podium.js";
import { watch } from "./watcher.js";
import { gameTitle } from "./words.js";

/** @param {Visit} visit */
export async function open(visit) {
  const watcher = await watch(visit);
  return () => {
    const { board } = watcher;
    return h(
      "main.scrolls.grow",
      h(
        "div.column",
        h("section.panel.stack", h("p.eyebrow", gameTitle(board)), content(visit, board)),
        h("a.button", { href: "/contest" }, t("Leaderboard")),
        languageList(),
      ),
    );
  };
}

/** @param {Visit} visit @param {ContestBoard} board */
function content(visit, board) {
  if (!board.result) return h("p", t("You can sit down once the contest is over."));
  const { title, why, canPlay } = offer(board);
  if (!canPlay) return h("p", why);
  const props = { name: "name", value: preferences.name, placeholder: t("Challenger") };
  return [
    h("h2", title),
    why && h("p", why),
    form(
      t("Sit down"),
      (data) => sitDown(visit, typed(data, "name")),
      field(t("Your name"), props),
    ),
  ];
}

/** @param {Visit} visit @param {string} name */
async function sitDown(visit, name) {
  // With this, a repeat or a second scan leads back to the game that this browser is in.
  const device = recall("contestDevice") ?? newRequestId();
  remember("contestDevice", device);
  const body = { name: name || t("Challenger"), device };
  const { game_id, token } = await request("/contest/seats", { visit, body });
  if (name) prefer({ name });
  rememberGame(game_id, { token, againAt: PLAY_PATH });
  visit.goTo(`/play/${game_id}`);
}
