/** Tells of moves that were not made as meant: by the clock instead, slowly, or not at all. */
import { tableOf } from "../net/feed.js";
import { redrawIn } from "../ui/dom.js";
import { list } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";

const SLOW_MS = 1500;

/**
 * For whom the clock has moved since the last view or, on arriving, since they last moved.
 * @param {Session} session @param {View | null} previous
 */
export function tellTimeOuts(session, previous) {
  const { timed_out, you, status } = session.view;
  if (previous && tableOf(previous) !== tableOf(session.view)) return;
  const names = Object.keys(timed_out)
    .filter((id) => timed_out[id] !== previous?.timed_out[id] && id !== you)
    .filter((id) => previous || (status !== "finished" && !session.player(id)?.left))
    .map((id) => session.shortName(id));
  if (names.length) toast(t("The clock moved for {names}.", { names: list(names) }));
}

/** What stays in the title bar for as long as it holds. @param {Session} session */
export function ownMishap(session) {
  const { timed_out, you, turn, status } = session.view;
  if (session.sender.sendingSince !== null) {
    const leftMs = session.sender.sendingSince + SLOW_MS - Date.now();
    if (leftMs <= 0) return t("Still sending…");
    redrawIn(leftMs);
  } else if (session.sender.unansweredTurn === turn && !session.offline) {
    return t("Your move was not made. Make it again.");
  }
  const isIn = status !== "finished" && you !== null && !session.player(you)?.left;
  return isIn && you in timed_out ? t("Time ran out, so the clock moved for you.") : "";
}
