/** The editor's fields for the house extras, all of which need a game with a board. */
import { h } from "../../../ui/dom.js";
import { toggle } from "../../../ui/forms.js";
import { list } from "../../../ui/text.js";
import { rich, t, tc, tn } from "../../../ui/words.js";
import { typedAmounts } from "./draft-extras.js";
import { fieldsOf } from "./draft-fields.js";
import { stakingOf } from "./draft-levels.js";
import { STAKING } from "../staking.js";

const BOMB_POTS_EVERY = [5, 10, 15, 20, 30, 50, null];

/** @param {Json} draft */
export function extrasEditor(draft) {
  const { games, format, real_cards } = draft;
  const { onOff } = fieldsOf(draft);
  const { text } = fieldsOf(typedAmounts(draft));
  const isCash = format === "cash";
  const fields = games.hasBoard && [
    isCash && [
      onOff(t("Run it twice, when all agree"), "run_it_twice"),
      toggle(t("Bomb pots"), draft.hasBombPots, (on) => (draft.hasBombPots = on)),
      draft.hasBombPots && bombPots(draft),
    ],
    !real_cards && onOff(t("Rabbit hunt: show what would have come"), "rabbit_hunt"),
    isCash &&
      !real_cards &&
      games.hasHoldem && [
        text(t("7-2 bounty"), "sevenDeuce", t("None"), "decimal"),
        h("small", t("Win a Hold’em pot with a 7 and a 2, show them, and everyone pays you this.")),
      ],
  ];
  const notes = leftOut(draft).map((note) => h("small", { role: "status" }, note));
  const hasFields = games.hasBoard && (isCash || !real_cards);
  return (hasFields || notes.length > 0) && [h("h3", t("Extras")), fields, notes];
}

/** @param {Json} draft */
function bombPots(draft) {
  const { choice } = fieldsOf(draft);
  const { name, seats } = draft.games.tightest;
  return [
    h("small", t("Everyone antes, and the betting starts at the flop.")),
    h(
      "div.columns.entries",
      choice(t("How often"), "bomb_pot_every", BOMB_POTS_EVERY, (hands) =>
        hands ? tn("Every {count} hand", "Every {count} hands", hands) : t("When I call one"),
      ),
      fieldsOf(typedAmounts(draft)).text(
        t("Bomb pot’s ante"),
        "bombAnte",
        STAKING[stakingOf(draft)].times(2),
        "decimal",
      ),
      choice(tc("shared cards", "Boards"), "bomb_pot_boards", [1, 2], (boards) =>
        boards > 1 ? tc("boards", "Two") : tc("boards", "One"),
      ),
    ),
    draft.bomb_pot_boards > 1 &&
      h(
        "small",
        t("Each board takes half the pot. {game} seats up to {seats}.", { game: name, seats }),
      ),
  ];
}

/** Why extras that were chosen are no longer shown. @param {Json} draft */
function leftOut(draft) {
  const { games, format, real_cards } = draft;
  const twice = draft.run_it_twice && t("running it twice");
  const bombs = draft.hasBombPots && t("bomb pots");
  const rabbit = draft.rabbit_hunt && t("the rabbit hunt");
  const bounty = /[1-9]/.test(typedAmounts(draft).sevenDeuce) && t("the 7-2 bounty");
  /** @type {[boolean, string, (string | false)[]][]} */
  const reasons = [
    [format !== "cash", t("Only for cash games, so left out: {extras}."), [twice, bombs, bounty]],
    [real_cards, t("Not with real cards, so left out: {extras}."), [rabbit, bounty]],
    [
      !games.hasBoard,
      t("Only for games with a board, so left out: {extras}."),
      [twice, bombs, rabbit],
    ],
    [!games.hasHoldem, t("Only for Hold’em, so left out: {extras}."), [bounty]],
  ];
  const told = new Set();
  return reasons.flatMap(([applies, reason, extras]) => {
    const names = extras.filter((name) => applies && name && !told.has(name)).map(String);
    for (const name of names) told.add(name);
    return names.length ? [rich(reason, { extras: list(names) })] : [];
  });
}
