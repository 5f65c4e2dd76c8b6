/** The shared screen. It never uses a seat's token, so it cannot show a private card. */
import { knownGame } from "../net/memory.js";
import { h } from "../ui/dom.js";
import { loadStyle } from "../ui/styles.js";
import { t } from "../ui/words.js";
import { invitation, roster, startBar } from "./lobby.js";
import { aboveBar, enter, frame, videoCall } from "./room.js";
import { stageParts } from "./stage-parts.js";
import { soundSwitch } from "./switches.js";

/** @param {Visit} visit @param {string} id */
export async function open(visit, id) {
  const style = loadStyle(visit, new URL("./table.css", import.meta.url));
  const [{ session, screen, standings }] = await Promise.all([enter(visit, id, "table"), style]);
  const seated = Boolean(knownGame(id).token);
  return () =>
    frame(
      session,
      screen,
      [
        callInPlay(session),
        seated && h("a.button.small", { href: `/play/${id}` }, t("My seat")),
        soundSwitch(),
      ],
      content(session, screen, standings),
    );
}

/** The lobby has it in a banner. @param {Session} session */
function callInPlay(session) {
  const { call_link, status } = session.view;
  return (
    call_link && status !== "waiting" && videoCall(session.visit)?.callButton(session, "small")
  );
}

/** @param {Session} session @param {GameScreen} screen @param {() => Child} standings */
function content(session, screen, standings) {
  if (screen.everyStage) return screen.everyStage(stageParts(session, screen));
  const ending = standings();
  if (ending) return ending;
  if (session.view.status !== "waiting") return screen.render(stageParts(session, screen));
  const panels = h("div.table-lobby", invitation(session), roster(session, screen));
  return aboveBar(panels, startBar(session));
}
