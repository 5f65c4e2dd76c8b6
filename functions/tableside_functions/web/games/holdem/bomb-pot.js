/** The host calls a bomb pot. */
import { Refusal } from "../../net/api.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, form, tabs, typed } from "../../ui/forms.js";
import { perform } from "./host-actions.js";
import { replacedByTyping } from "./typing.js";
import { readChips, unitsOf } from "./units.js";

/** @type {[number, string][]} */
const BOARDS = [
  [1, "One board"],
  [2, "Two boards"],
];

/** @param {HoldemSession} session */
export function openBombPot(session) {
  const offer = session.hostLegal("bomb_pot");
  if (!offer) return;
  const units = { ...unitsOf(session.view), label: "Everyone’s ante" };
  let { boards } = offer;
  const call = async (/** @type {FormData} */ data) => {
    const ante = readChips(units, typed(data, "ante"));
    if (!ante) throw new Refusal(`${units.label}: type more than zero.`);
    await perform(session, { type: "bomb_pot", ante, boards });
  };
  const { label, inputmode, asTyped } = units;
  const next = session.view.state.game.mix ? "the next hand that has a board" : "the next hand";
  openDialog("Call a bomb pot", () =>
    form(
      "Call it",
      call,
      h("p.muted", `In ${next}, everyone antes and the betting starts at the flop.`),
      field(label, { name: "ante", inputmode, value: asTyped(offer.ante), ...replacedByTyping() }),
      offer.max_boards > 1
        ? tabs("Boards", BOARDS, boards, (chosen) => (boards = chosen))
        : h("small", "The pack has too few cards to deal this many players two boards."),
      boards > 1 && h("small", "Each board takes half the pot."),
    ),
  );
}
