/** The phone: a small copy of the table above, and the player's cards and buttons below. */
import { prefer, preferences } from "../../net/memory.js";
import { h } from "../../ui/dom.js";
import { toggle } from "../../ui/forms.js";
import { countdown, shortName } from "../../ui/text.js";
import { EntryForm, ownEntry } from "./buying.js";
import { commonScreen, openReplayer, sharedMenu } from "./common.js";
import { beginnerSwitch, guideButtons } from "./help.js";
import { holdUp, levelStrip } from "./level.js";
import { awardButton, undoFreshAward, waitingCorrections } from "./mistakes.js";
import { MoveControls } from "./moves.js";
import { tellNews } from "./news.js";
import { dealInBrief, offers, seatMenu } from "./offers.js";
import { onDemand } from "./on-demand.js";
import { ownSeat } from "./own-seat.js";
import { Peek } from "./peek.js";
import { board, details, headline, tiles } from "./pieces.js";
import { Playback } from "./playback.js";
import { inOneLine, sceneOf, verdicts } from "./scene.js";

/** @param {HoldemSession} session @returns {GameScreen<HoldemView>} */
export function createScreen(session) {
  const playback = new Playback();
  const controls = new MoveControls(session);
  const peek = new Peek();
  const entry = new EntryForm(session);
  const coach = onDemand(session.visit, () => import("./coach.js"));
  const coaching = () => preferences.beginner && coach()?.coaching(session);
  return {
    ...commonScreen(session, playback),
    onView(previous) {
      playback.follow(session.view, previous);
      tellNews(session, previous);
      controls.follow(previous);
    },
    render: () => render(session, playback, controls, peek, coaching()),
    menu: () => menu(session),
    whileWaiting: () => h("div.stack", ownEntry(session), beginnerSwitch(session)),
    joinFields: () => entry.fields(),
    joinOptions: (data) => entry.options(data),
  };
}

/** @param {HoldemSession} session */
function menu(session) {
  return [
    seatMenu(session),
    sharedMenu(session),
    guideButtons(session),
    beginnerSwitch(session),
    toggle("Keep my cards face up", preferences.faceUp, (faceUp) => prefer({ faceUp })),
  ];
}

/**
 * @param {HoldemSession} session @param {Playback} playback @param {MoveControls} controls
 * @param {Peek} peek @param {Child} coaching
 */
function render(session, playback, controls, peek, coaching) {
  const { state, you } = session.view;
  const scene = sceneOf(session, playback);
  const at = scene.seats.findIndex((seat) => seat.id === you);
  const mine = scene.seats[at];
  // Clockwise from the player's left, which is the order in which they act.
  const others = [...scene.seats.slice(at + 1), ...scene.seats.slice(0, Math.max(0, at))];
  return h(
    "div.holdem-phone",
    h(
      "div.overview",
      levelStrip(session, playback, false),
      h(
        "div.scroller",
        { tabindex: 0, role: "group", "aria-label": "The table" },
        h(
          "div.felt",
          tiles(scene, others, session),
          h("div.centre", headline(scene), board(scene, state), details(scene)),
          lastHand(session),
          waitingCorrections(session) || undoFreshAward(session),
        ),
      ),
    ),
    h(
      "div.dock",
      !scene.suspense && coaching,
      mine && ownSeat(session, scene, mine, peek),
      session.myTurn
        ? dealInBrief(session)
        : !scene.suspense && [offers(session), awardButton(session)],
      controls.render(status(session, scene)),
    ),
  );
}

/** The last hand's result, for a player who missed it. @param {HoldemSession} session */
function lastHand(session) {
  const { last_hand, street } = session.view.state;
  if (!last_hand || street !== "preflop") return null;
  const text = inOneLine(verdicts(last_hand, session)[0]);
  const onclick = () => openReplayer(session);
  return h("button.quiet.small.last-hand", { onclick }, h("span.name", `Last hand: ${text}`));
}

/** @param {HoldemSession} session @param {Scene} scene @returns {Child} */
function status(session, scene) {
  const { to_act, state, status: gameStatus } = session.view;
  if (scene.suspense) return "All in: here come the cards";
  if (gameStatus === "finished") return "That was the last hand";
  if (gameStatus === "paused") return "Paused";
  if (to_act) return `Waiting for ${shortName(session.nameOf(to_act))}`;
  return holdUp(session) ?? ["Next hand in ", countdown(session, state.next_hand_ms ?? 0)];
}
