/** The host calls a bomb pot. */
import { Refusal } from "../../net/api.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { field, form, tabs, typed } from "../../ui/forms.js";
import { t, tc } from "../../ui/words.js";
import { perform } from "./host-actions.js";
import { replacedByTyping } from "./typing.js";
import { readChips, unitsOf } from "./units.js";

/** @type {[number, string][]} */
const BOARDS = [
  [1, t("One board")],
  [2, t("Two boards")],
];

/** @param {HoldemSession} session */
export function openBombPot(session) {
  const offer = session.hostLegal("bomb_pot");
  if (!offer) return;
  const units = { ...unitsOf(session.view), label: t("Everyone’s ante") };
  let { boards } = offer;
  const call = async (/** @type {FormData} */ data) => {
    const ante = readChips(units, typed(data, "ante"));
    if (!ante) throw new Refusal(t("{label}: type more than zero.", { label: units.label }));
    await perform(session, { type: "bomb_pot", ante, boards });
  };
  const { label, inputmode, asTyped } = units;
  const terms = session.view.state.game.mix
    ? t("In the next hand that has a board, everyone antes and the betting starts at the flop.")
    : t("In the next hand, everyone antes and the betting starts at the flop.");
  openDialog(t("Call a bomb pot"), () =>
    form(
      tc("announce a bomb pot", "Call it"),
      call,
      h("p.muted", terms),
      field(label, { name: "ante", inputmode, value: asTyped(offer.ante), ...replacedByTyping() }),
      offer.max_boards > 1
        ? tabs(tc("shared cards", "Boards"), BOARDS, boards, (chosen) => (boards = chosen))
        : h("small", t("The pack has too few cards to deal this many players two boards.")),
      boards > 1 && h("small", t("Each board takes half the pot.")),
    ),
  );
}
