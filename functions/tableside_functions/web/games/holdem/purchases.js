/** The host's list of what each player has bought, from which any one can be struck out. */
import { confirm, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { say } from "../../ui/message.js";
import { t } from "../../ui/words.js";
import { money } from "./amounts.js";
import { unitsOf } from "./units.js";

/** The latest first. @param {HoldemSession} session @param {string} [playerId] Only theirs. */
export function purchasesOf(session, playerId) {
  /** @type {Purchase[]} */
  const all = session.hostLegal("strike_purchase")?.purchases ?? [];
  return all.filter(({ player_id }) => !playerId || player_id === playerId).reverse();
}

/** @param {HoldemSession} session @param {string} [playerId] Only theirs. */
export function openPurchases(session, playerId) {
  openDialog(t("Purchases"), () => {
    const purchases = purchasesOf(session, playerId);
    if (!purchases.length) {
      const hint = session.view.state.street && ` ${t("Try again when this hand ends.")}`;
      return h("p.empty", t("No purchase can be struck out just now."), hint);
    }
    return [
      h("p.muted", t("The latest is first. Strike out any that was a mistake.")),
      h(
        "ul.lines.wrapping.purchases",
        purchases.map((purchase) => line(session, purchase)),
      ),
    ];
  });
}

/** "Ann’s top-up". @param {HoldemSession} session @param {Purchase} purchase */
function titleOf(session, { player_id, kind }) {
  const name = session.nameOf(player_id);
  return {
    entry: t("{name}’s entry", { name }),
    rebuy: t("{name}’s rebuy", { name }),
    add_on: t("{name}’s add-on", { name }),
    buy_in: t("{name}’s buy-in", { name }),
    top_up: t("{name}’s top-up", { name }),
  }[kind];
}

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
      h(
        "button.small",
        {
          onclick,
          "aria-label": t("Strike out {purchase}, {chips}", { purchase: title, chips: bought }),
        },
        t("Strike out"),
      ),
  );
}

/** @param {HoldemSession} session @param {Purchase} purchase */
async function strike(session, purchase) {
  const { kind, price } = purchase;
  const refund =
    price > 0 && ` ${t("What they paid in goes down by {price}.", { price: money(price) })}`;
  const terms = [fateOfChips(session, purchase), kind !== "entry" && refund];
  if (
    !(await confirm(
      t("Strike out {purchase}?", { purchase: titleOf(session, purchase) }),
      terms,
      t("Strike it out"),
    ))
  )
    return;
  await session.hostAct({ type: "strike_purchase", purchase: purchase.purchase });
}

/** @param {HoldemSession} session @param {Purchase} purchase */
function fateOfChips(session, { player_id, kind, chips }) {
  const [name, bought] = [session.nameOf(player_id), unitsOf(session.view).named(chips)];
  switch (kind) {
    case "entry":
      return t(
        "{name} is taken out of the game, with no place and nothing to pay. Their stack leaves play, and chips they have lost stay with whoever won them. A hand they are in is dealt again, unless someone has called or raised.",
        { name },
      );
    case "rebuy":
      return t(
        "If {name} is still playing on this rebuy, their stack leaves play and they are out again, in the place they had.",
        { name },
      );
    case "add_on":
      return t(
        "{name}’s stack loses {chips}, unless they have busted since. With no other chips, they are out.",
        { name, chips: bought },
      );
    default:
      return t("{name}’s stack loses {chips}.", { name, chips: bought });
  }
}
