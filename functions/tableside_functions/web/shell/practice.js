/** What a practice game adds to the phone: a way to begin, and another go. */
import { newRequestId, request } from "../net/api.js";
import { knownGame } from "../net/memory.js";
import { h, redrawIn } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { createPractice } from "./create.js";
import { openGuide } from "./guide.js";

/** The bots play on, so a screen may never run out of moves to show. */
const LONGEST_SUSPENSE_MS = 10_000;

export class Practice {
  #restarting = false;
  /** @type {number | null} When to say that the learner is out, once they are. */
  #tellOutAt = null;

  /** @param {Session} session @param {GameScreen} screen */
  constructor(session, screen) {
    this.session = session;
    this.screen = screen;
    if (session.view.status === "waiting" || knownGame(session.id).heldForGuide) openGuide(session);
  }

  /** In place of the lobby. It lies behind the guide, and is seen if the start is not answered. */
  beginning() {
    const onclick = () => this.session.hostAct({ type: "start" });
    return h(
      "div.notice-page",
      h("p", t("The bots are ready.")),
      h("button", { onclick }, t("Begin")),
    );
  }

  /** For a learner who is out of a game that the bots play on. */
  banner() {
    const learner = this.session.player(this.session.view.you);
    if (!(learner?.place || learner?.left) || this.session.view.status === "finished") return null;
    // While the last cards are still being turned, this would give away the result.
    const inSuspense = !learner.left && this.screen.lingers?.();
    this.#tellOutAt = inSuspense ? (this.#tellOutAt ?? performance.now() + LONGEST_SUSPENSE_MS) : 0;
    const leftMs = this.#tellOutAt - performance.now();
    if (leftMs > 0) return void redrawIn(leftMs);
    return h("p.banner", h("span", t("You are out.")), this.anotherGo("small"));
  }

  /** @param {string} [look] */
  anotherGo(look) {
    const onclick = async () => {
      if (this.#restarting) return;
      this.#restarting = true;
      await this.#restart().finally(() => (this.#restarting = false));
    };
    return h(
      "button.primary",
      { class: look, onclick, "aria-busy": this.#restarting },
      t("Another go"),
    );
  }

  /** The same game afresh, which starts at once since the guide has been read. */
  async #restart() {
    const { session } = this;
    const { kind, name, settings, players } = session.view;
    const bots = players.flatMap(({ bot }) => bot ?? []);
    const id = await createPractice(session.visit, { kind, name, settings, bots });
    if (!id) return;
    if (session.hostLegal("end")) await session.hostAct({ type: "end" });
    const body = { request_id: newRequestId(), action: { type: "start" } };
    await request(`/games/${id}/actions`, { body, token: knownGame(id).hostToken });
    session.visit.goTo(`/play/${id}`);
  }
}
