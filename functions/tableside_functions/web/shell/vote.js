/** The vote to stop waiting for the player on turn, or for a host who paused the game. */
import { closeAllDialogs, confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { countdown } from "../ui/text.js";
import { duration } from "../ui/turn-lengths.js";
import { rich, t } from "../ui/words.js";

/** @param {Session} session */
const awaited = (session) => ({ name: session.shortName(session.view.to_act) });

/**
 * A host who paused has Resume, and needs no vote. A player who is watching another table would be
 * voting at their own.
 * @param {Session} session
 */
const mayVote = (session) =>
  session.alsoLegal("move_on") && !session.hostLegal("resume") && session.view === session.seatView;

/** @param {Session} session */
async function askToVote(session) {
  const { turn, pause } = session.view;
  const title = pause
    ? t("Move on without the host?")
    : t("Move on without {name}?", awaited(session));
  const noticeMs = session.alsoLegal("move_on")?.notice_ms;
  const detail = noticeMs
    ? noticeOverDays(session, noticeMs)
    : pause
      ? t("If most of those waiting agree, the game resumes five minutes later.")
      : t(
          "If most of those waiting agree, they have a minute more. Then a bot plays for them, or they sit out, until they are back.",
        );
  if (!(await confirm(title, detail, t("Vote to move on")))) return;
  // The turn keeps a late vote from counting against the next player.
  await session.act({ type: "move_on" }, turn);
  closeAllDialogs();
}

/** @param {Session} session @param {number} noticeMs */
function noticeOverDays(session, noticeMs) {
  const time = duration(noticeMs / 1000);
  return session.view.pause
    ? t("If most of those waiting agree, the game resumes {time} later.", { time })
    : t(
        "If most of those waiting agree, they have {time} more. Then a bot plays for them, or they sit out, until they are back.",
        { time },
      );
}

/** @param {Session} session @param {string} [look] */
export function moveOnButton(session, look) {
  const onclick = () => askToVote(session);
  return mayVote(session) && h("button", { class: look, onclick }, t("Stop waiting"));
}

/** @param {Session} session @param {Child} nudge */
export function voteBanner(session, nudge) {
  const { vote, pause, turn } = session.view;
  if (!vote) return longWaitHint(session, nudge);
  const agree = () => session.act({ type: "move_on" }, turn);
  // Any action of the host's shows that they are there, which ends the vote.
  const stayPaused = async () => {
    await session.hostAct({ type: "resume" });
    await session.hostAct({ type: "pause" });
  };
  return h(
    "p.banner",
    { key: "vote" },
    h("span", progress(session, vote)),
    mayVote(session) && h("button.small", { onclick: agree }, t("Agree")),
    pause && session.isHost && h("button.small", { onclick: stayPaused }, t("Stay paused")),
  );
}

/** @param {Session} session @param {Api["VoteView"]} vote */
function progress(session, { voters, needed, ends_ms }) {
  const { pause } = session.view;
  if (ends_ms === null) {
    const votes = { votes: voters.length, needed, ...awaited(session) };
    if (pause) return t("{votes} of {needed} votes to resume", votes);
    if (session.myTurn) return t("{votes} of {needed} votes to move on without you", votes);
    return t("{votes} of {needed} votes to move on without {name}", votes);
  }
  const parts = { time: countdown(session, ends_ms), ...awaited(session) };
  if (pause) return rich(t("The players voted to resume in {time}"), parts);
  return session.myTurn
    ? rich(t("The players voted to move on without you in {time}. Play to stop it."), parts)
    : rich(t("The players voted to move on without {name} in {time}"), parts);
}

/** @param {Session} session @param {Child} nudge */
function longWaitHint(session, nudge) {
  if (!mayVote(session)) return null;
  return h(
    "p.banner.aside",
    h("span", session.view.pause ? t("Is the host away?") : t("Is {name} away?", awaited(session))),
    nudge,
    moveOnButton(session, "small"),
  );
}
