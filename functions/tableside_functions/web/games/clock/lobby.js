/** Before the start: the names, the draw for seats, and the stacks to count out. */
import { Refusal } from "../../net/api.js";
import { closeAllDialogs, confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { form } from "../../ui/forms.js";
import { explain } from "../../ui/toast.js";
import { t, tc, tn } from "../../ui/words.js";
import { entrantList, ownEntry } from "./entrants.js";
import { chipPlan, summary } from "./terms.js";
import { undoButton } from "./undo.js";

/** @param {ClockSession} session */
export const clockLink = (session) =>
  h("a.button", { href: `/clock/${session.id}` }, t("Clock screen"));

/** The server reads the text, however it was pasted. @param {ClockSession} session */
export function namesForm(session) {
  const submit = async (/** @type {FormData} */ data) => {
    await session.hostAct({ type: "add_players", names: data.get("names") }).catch((error) => {
      if (error.code !== "body_too_large") throw error;
      throw new Refusal(t("That is too much to send at once. Add half of the names at a time."));
    });
    for (const box of document.querySelectorAll("textarea")) box.value = "";
    closeAllDialogs();
  };
  const box = { name: "names", rows: 3, autocapitalize: "words", spellcheck: "false" };
  return form(
    t("Add players"),
    submit,
    h(
      "label.field",
      h("span", t("Names, one on each line or with commas between")),
      h("textarea", box),
    ),
  );
}

/** @param {Night} night */
export function lobby(night) {
  const { session, shell } = night;
  const { state } = session.view;
  night.clock.awaitStart();
  const invite = () => openDialog(tc("verb", "Invite"), shell.invitation);
  const panels = h(
    "div.column.night",
    ownEntry(night),
    session.isHost &&
      h(
        "section.panel.stack",
        { key: "names" },
        h("h2", t("Who is playing?")),
        namesForm(session),
        undoButton(session),
        h("small", t("Nobody else needs a phone. Add yourself too, if you are playing.")),
      ),
    h(
      "section.panel.stack",
      { key: "players" },
      h(
        "div.row",
        h("h2.grow", tn("{count} player", "{count} players", state.tournament.entrants)),
        drawButton(session),
      ),
      entrantList(night),
    ),
    h(
      "section.panel.stack",
      { key: "terms" },
      h("p.muted", summary(session.view.settings)),
      chipPlan(state.chips),
      h(
        "div.menu",
        shell.settingsButton(),
        h("button", { onclick: invite }, tc("verb", "Invite")),
        clockLink(session),
      ),
    ),
  );
  return shell.aboveBar(panels, session.isHost && startButton(session));
}

/** @param {ClockSession} session */
function drawButton(session) {
  const draw = session.hostLegal("draw_seats");
  const isDrawn = Boolean(session.view.state.tournament.tables?.length);
  const onclick = async () => {
    if (
      isDrawn &&
      !(await confirm(t("Draw again?"), t("Everyone gets a new seat."), tc("draw seats", "Draw")))
    )
      return;
    if (draw) await session.hostAct(draw);
  };
  return draw && h("button.small", { onclick }, isDrawn ? t("Draw again") : t("Draw seats"));
}

/** @param {ClockSession} session */
function startButton(session) {
  const start = session.hostLegal("start");
  const onclick = () => {
    if (document.querySelector("textarea")?.value.trim()) {
      return explain(t("Tap “Add players” first, or those names will be left out."));
    }
    return start ? session.hostAct(start) : explain(t("Add at least two players first."));
  };
  return h("button", { class: { primary: start }, onclick }, t("Start the clock"));
}
