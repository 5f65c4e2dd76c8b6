/** With real cards the host says who won, and can take that back. */
import { Refusal } from "../../net/api.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { form } from "../../ui/forms.js";
import { list } from "../../ui/text.js";
import { AwardForm } from "./award-form.js";
import { rule } from "./host-actions.js";

/** @param {HoldemSession} session */
export function openAward(session) {
  const offer = session.hostLegal("award");
  if (!offer) return;
  const turn = session.hostTableView?.turn;
  const named = new AwardForm(session, offer);
  const award = async () => {
    const winners = named.read();
    if (!(await isMeant(session, offer.at_risk, named))) return;
    await rule(session, { type: "award", ...winners }, turn);
  };
  const hint = `Choose more than one to split a ${named.parts.length > 1 ? "part" : "pot"}.`;
  openDialog("Who won?", () => form("Pay out", award, h("p.muted", hint), named.render()));
}

/**
 * Asks again if the award leaves anyone with no chips.
 * @param {HoldemSession} session @param {string[]} atRisk @param {AwardForm} named
 */
async function isMeant(session, atRisk, named) {
  const out = list(
    atRisk.filter((id) => !named.paysAnythingTo(id)).map((id) => session.nameOf(id)),
  );
  if (!out) return true;
  const lost = `That leaves ${out} with no chips.`;
  return confirm(`Put ${out} out?`, [named.inWords(), lost], "Yes, pay out");
}

/** @param {HoldemSession} session */
export async function undoAward(session) {
  const offer = session.hostLegal("undo_award");
  if (!offer) return;
  const { hand_number, hands_since } = offer;
  const terms = [
    `The chips of hand ${hand_number} go back in the pot, and you say again who won.`,
    cancelledHands(hand_number + 1, hands_since),
    "Any correction since is cancelled too, and so is any rebuy that the award led to.",
    session.view.status === "finished" && "The game goes back into play.",
  ];
  if (!(await confirm("Undo the award?", terms.filter(Boolean).join(" "), "Take it back"))) return;
  // The next hand can be dealt while the host reads, but nobody has played it yet.
  const now = session.hostLegal("undo_award");
  if (now?.hand_number !== hand_number || now?.hands_since > hands_since + 1) {
    throw new Refusal("Play has moved on since you were asked. Look again.");
  }
  await rule(session, { type: "undo_award" });
}

/** @param {number} first @param {number} count */
function cancelledHands(first, count) {
  if (count === 0) return "If the next hand has been dealt by then, it is cancelled.";
  if (count === 1) return `Hand ${first} is cancelled, and its bets go back.`;
  return `Hands ${first} to ${first + count - 1} are cancelled, and their bets go back.`;
}
