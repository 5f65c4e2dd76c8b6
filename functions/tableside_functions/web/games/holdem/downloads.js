/** The hands as a file: for a poker tracker, or in the open PHH format. */
import { Refusal, send } from "../../net/api.js";
import { knownGame } from "../../net/memory.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { saveFile } from "../../ui/share.js";
import { plural } from "../../ui/text.js";

const NO_WAY_TO_WRITE =
  "PokerStars text has no way to write Pineapple, a bomb pot with two boards, " +
  "or stud that is not fixed limit.";

/** @param {HoldemSession} session @param {() => Promise<void>} savePhh */
export function openDownloads(session, savePhh) {
  let outcome = "";
  const saveText = async () => (outcome = await saveTrackerText(session));
  const whose = session.seatView?.you ? "Your own hands" : "Every hand";
  openDialog("Download hands", () => [
    h("button", { onclick: saveText }, "For a poker tracker"),
    h(
      "p.muted",
      { role: "status" },
      outcome || `${whose} as PokerStars text, the format that trackers import.`,
    ),
    h("button", { onclick: savePhh }, "As PHH"),
    h("p.muted", "Every hand in an open format, for programs and for “tableside replay”."),
  ]);
}

/** Returns what to tell the player. @param {HoldemSession} session */
async function saveTrackerText(session) {
  if (session.view.state.real_cards) {
    throw new Refusal("A tracker needs the cards, and real ones are not recorded.");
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
  if (!saved) return `Nothing was saved. ${leftOut ? NO_WAY_TO_WRITE : "There are no hands yet."}`;
  saveFile(new Blob(parts, { type: "text/plain" }), `${id}-hands.txt`);
  const told = `Saved ${plural(saved, "hand")}`;
  return leftOut ? `${told}, and left out ${leftOut}. ${NO_WAY_TO_WRITE}` : `${told}.`;
}
