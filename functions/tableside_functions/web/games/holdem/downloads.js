/** The hands as a file: for a poker tracker, or in the open PHH format. */
import { Refusal, send } from "../../net/api.js";
import { knownGame } from "../../net/memory.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { saveFile } from "../../ui/share.js";
import { t, tn } from "../../ui/words.js";

const NO_WAY_TO_WRITE = t(
  "PokerStars text has no way to write Pineapple, a bomb pot with two boards, or stud that is not fixed limit.",
);

/** @param {HoldemSession} session @param {() => Promise<void>} savePhh */
export function openDownloads(session, savePhh) {
  let outcome = "";
  const saveText = async () => (outcome = await saveTrackerText(session));
  const offer = session.seatView?.you
    ? t("Your own hands as PokerStars text, the format that trackers import.")
    : t("Every hand as PokerStars text, the format that trackers import.");
  openDialog(t("Download hands"), () => [
    h("button", { onclick: saveText }, t("For a poker tracker")),
    h("p.muted", { role: "status" }, outcome || offer),
    h("button", { onclick: savePhh }, t("As PHH")),
    h("p.muted", t("Every hand in an open format, for programs and for “tableside replay”.")),
  ]);
}

/** Returns what to tell the player. @param {HoldemSession} session */
async function saveTrackerText(session) {
  if (session.view.state.real_cards) {
    throw new Refusal(t("A tracker needs the cards, and real ones are not recorded."));
  }
  // Not `session.read`, which would ask only for the hands of the player's present table.
  const { id, visit } = session;
  const token = session.seatView?.you ? knownGame(id).token : undefined;
  const parts = [];
  let [saved, leftOut] = [0, 0];
  for (let from = /** @type {string | null} */ ("1"); from;) {
    const { blob, headers } = await send(`/games/${id}/hands.txt?from=${from}`, { visit, token });
    parts.push(blob);
    saved += Number(headers.get("X-Hands"));
    leftOut += Number(headers.get("X-Left-Out"));
    from = headers.get("X-Next-From");
  }
  if (!saved)
    return `${t("Nothing was saved.")} ${leftOut ? NO_WAY_TO_WRITE : t("There are no hands yet.")}`;
  saveFile(new Blob(parts, { type: "text/plain" }), `${id}-hands.txt`);
  if (!leftOut) return tn("Saved {count} hand.", "Saved {count} hands.", saved);
  const told = tn(
    "Saved {count} hand, and left out {leftOut}.",
    "Saved {count} hands, and left out {leftOut}.",
    saved,
    { leftOut },
  );
  return `${told} ${NO_WAY_TO_WRITE}`;
}
