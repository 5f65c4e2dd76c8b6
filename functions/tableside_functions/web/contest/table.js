/** The featured table: one game after another on its usual table screen, with the cards face up. */
import { loadScreen } from "../games/registry.js";
import { Refusal, request, send } from "../net/api.js";
import { standings } from "../shell/standings.js";
import { Visit } from "../shell/visit.js";
import { closeAllDialogs } from "../ui/dialog.js";
import { h, redraw } from "../ui/dom.js";
import { loadStyle } from "../ui/styles.js";
import { t } from "../ui/words.js";
import { FeaturedSession } from "./featured.js";
import { pause } from "./watcher.js";
import { namesOf } from "./words.js";

const ASK_AGAIN_MS = 1000;

/** The games that hide cards. @type {Record<string, (() => Promise<{feature: Featuring}>) | undefined>} */
const FACE_UP = { holdem: () => import("./poker.js"), rummy: () => import("./rummy.js") };

/** @param {Visit} visit */
export async function open(visit) {
  const { classList } = document.documentElement;
  classList.add("on-table");
  visit.onLeave(() => classList.remove("on-table"));
  await Promise.all([
    loadStyle(visit, new URL("../shell/table.css", import.meta.url)),
    loadStyle(visit, new URL("./table.css", import.meta.url)),
  ]);
  /** @type {{session: FeaturedSession, screen: GameScreen} | undefined} */
  let shown;
  visit.onLeave(() => shown?.session.visit.leave());

  async function showInTurn() {
    for (let number = 0; ;) {
      const game = await gameAfter(visit, number);
      // A visit of its own, so that hours of games leave no listeners or style sheets behind.
      const own = new Visit(location, (path) => visit.goTo(path));
      const session = new FeaturedSession(own, game);
      const screen = await visit.unlessLeft(screenFor(session));
      session.onView = (previous) => screen.onView?.(previous);
      session.onView(null);
      shown?.session.visit.leave();
      closeAllDialogs();
      [shown, number] = [{ session, screen }, game.number];
      redraw();
      await session.play();
    }
  }
  showInTurn();
  return () =>
    h(
      "div.frame.featured",
      { class: { "for-two": shown?.session.view.players.length === 2 } },
      shown
        ? h("main", { key: shown }, content(shown.session, shown.screen))
        : h("main", h("p.empty", t("A game will be shown here once it can help no entrant."))),
    );
}

/** Waits for the server to show any other. @param {Visit} visit @param {number} number */
async function gameAfter(visit, number) {
  for (;;) {
    try {
      const { status, headers, blob } = await send("/contest/table", { visit, once: true });
      const game = status === 200 && JSON.parse(await blob.text());
      if (game && game.number !== number) {
        const entrants = namesOf(await request("/contest", { visit, once: true }));
        return { ...game, entrants, elapsedMs: Number(headers.get("X-Elapsed-Ms")) };
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    do await pause(visit, ASK_AGAIN_MS);
    while (document.hidden);
  }
}

/** @param {FeaturedSession} session @returns {Promise<GameScreen>} */
async function screenFor(session) {
  const faceUp = await FACE_UP[session.view.kind]?.();
  return faceUp ? faceUp.feature(session) : loadScreen(session, "table");
}

/** @param {FeaturedSession} session @param {GameScreen} screen */
function content(session, screen) {
  if (session.view.status === "finished" && !screen.lingers?.()) return standings(session, screen);
  // No table screen that deals cards or stones uses the shell's parts.
  return screen.render(/** @type {ShellParts} */ ({}));
}
