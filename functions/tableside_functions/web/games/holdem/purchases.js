/** The host's list of what each player has bought, from which any one can be struck out. */
import { confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { say } from "../../ui/message.js";
import { money } from "./amounts.js";
import { unitsOf } from "./units.js";

/** @type {Record<Purchase["kind"], string>} */
const KINDS = {
  entry: "entry",
  rebuy: "rebuy",
  add_on: "add-on",
  buy_in: "buy-in",
  top_up: "top-up",
};

/** The latest first. @param {HoldemSession} session @param {string} [playerId] Only theirs. */
export function purchasesOf(session, playerId) {
  /** @type {Purchase[]} */
  const all = session.hostLegal("strike_purchase")?.purchases ?? [];
  return all.filter(({ player_id }) => !playerId || player_id === playerId).reverse();
}

/** @param {HoldemSession} session @param {string} [playerId] Only theirs. */
export function openPurchases(session, playerId) {
  openDialog("Purchases", () => {
    const purchases = purchasesOf(session, playerId);
    if (!purchases.length) {
      const hint = session.view.state.street && " Try again when this hand ends.";
      return h("p.empty", "No purchase can be struck out just now.", hint);
    }
    return [
      h("p.muted", "The latest is first. Strike out any that was a mistake."),
      h(
        "ul.lines.wrapping.purchases",
        purchases.map((purchase) => line(session, purchase)),
      ),
    ];
  });
}

/** "Ann’s top-up". @param {HoldemSession} session @param {Purchase} purchase */
const titleOf = (session, { player_id, kind }) => `${session.nameOf(player_id)}’s ${KINDS[kind]}`;

/** @param {HoldemSession} session @param {Purchase} purchase */
function line(session, purchase) {
  const { chips, price, why_not } = purchase;
  const [title, bought] = [
    titleOf(session, purchase),
    unitsOf(session.view).purchase(chips, price),
  ];
  const onclick = () => strike(session, purchase);
  return h(
    "li",
    { key: purchase.purchase },
    h(
      "div.grow",
      h("div", title),
      h("small", bought),
      why_not && h("div", h("small.bad", say(why_not, session.view))),
    ),
    !why_not &&
      h("button.small", { onclick, "aria-label": `Strike out ${title}, ${bought}` }, "Strike out"),
  );
}

/** @param {HoldemSession} session @param {Purchase} purchase */
async function strike(session, purchase) {
  const { kind, price } = purchase;
  const refund = price > 0 && ` What they paid in goes down by ${money(price)}.`;
  const terms = [fateOfChips(session, purchase), kind !== "entry" && refund];
  if (!(await confirm(`Strike out ${titleOf(session, purchase)}?`, terms, "Strike it out"))) return;
  await session.hostAct({ type: "strike_purchase", purchase: purchase.purchase });
}

/** @param {HoldemSession} session @param {Purchase} purchase */
function fateOfChips(session, { player_id, kind, chips }) {
  const [name, bought] = [session.nameOf(player_id), unitsOf(session.view).named(chips)];
  switch (kind) {
    case "entry":
      return `${name} is taken out of the game, with no place and nothing to pay. Their stack leaves play, and chips they have lost stay with whoever won them. A hand they are in is dealt again, unless someone has called or raised.`;
    case "rebuy":
      return `If ${name} is still playing on this rebuy, their stack leaves play and they are out again, in the place they had.`;
    case "add_on":
      return `${name}’s stack loses ${bought}, unless they have busted since. With no other chips, they are out.`;
    default:
      return `${name}’s stack loses ${bought}.`;
  }
}
