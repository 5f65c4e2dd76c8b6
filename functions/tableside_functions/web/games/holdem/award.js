/** With real cards the host says who won, and can take that back. */
import { Refusal } from "../../net/api.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { form } from "../../ui/forms.js";
import { list } from "../../ui/text.js";
import { t } from "../../ui/words.js";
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
  const hint =
    named.parts.length > 1
      ? t("Choose more than one to split a part.")
      : t("Choose more than one to split a pot.");
  openDialog(t("Who won?"), () => form(t("Pay out"), award, h("p.muted", hint), named.render()));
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
  const lost = t("That leaves {names} with no chips.", { names: out });
  return confirm(t("Put {names} out?", { names: out }), [named.inWords(), lost], t("Yes, pay out"));
}

/** @param {HoldemSession} session */
export async function undoAward(session) {
  const offer = session.hostLegal("undo_award");
  if (!offer) return;
  const { hand_number, hands_since } = offer;
  const terms = [
    t("The chips of hand {hand_number} go back in the pot, and you say again who won.", {
      hand_number,
    }),
    cancelledHands(hand_number + 1, hands_since),
    t("Any correction since is cancelled too, and so is any rebuy that the award led to."),
    session.view.status === "finished" && t("The game goes back into play."),
  ];
  if (!(await confirm(t("Undo the award?"), terms.filter(Boolean).join(" "), t("Take it back"))))
    return;
  // The next hand can be dealt while the host reads, but nobody has played it yet.
  const now = session.hostLegal("undo_award");
  if (now?.hand_number !== hand_number || now?.hands_since > hands_since + 1) {
    throw new Refusal(t("Play has moved on since you were asked. Look again."));
  }
  await rule(session, { type: "undo_award" });
}

/** @param {number} first @param {number} count */
function cancelledHands(first, count) {
  if (count === 0) return t("If the next hand has been dealt by then, it is cancelled.");
  if (count === 1) return t("Hand {first} is cancelled, and its bets go back.", { first });
  return t("Hands {first} to {last} are cancelled, and their bets go back.", {
    first,
    last: first + count - 1,
  });
}
