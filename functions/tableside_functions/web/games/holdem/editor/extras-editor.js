/** The editor's fields for the house extras, all of which need a game with a board. */
import { h } from "../../../ui/dom.js";
import { toggle } from "../../../ui/forms.js";
import { list } from "../../../ui/text.js";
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
      onOff("Run it twice, when all agree", "run_it_twice"),
      toggle("Bomb pots", draft.hasBombPots, (on) => (draft.hasBombPots = on)),
      draft.hasBombPots && bombPots(draft),
    ],
    !real_cards && onOff("Rabbit hunt: show what would have come", "rabbit_hunt"),
    isCash &&
      !real_cards &&
      games.hasHoldem && [
        text("7-2 bounty", "sevenDeuce", "None", "decimal"),
        h("small", "Win a Hold’em pot with a 7 and a 2, show them, and everyone pays you this."),
      ],
  ];
  const notes = leftOut(draft).map((note) => h("small", { role: "status" }, note));
  const hasFields = games.hasBoard && (isCash || !real_cards);
  return (hasFields || notes.length > 0) && [h("h3", "Extras"), fields, notes];
}

/** @param {Json} draft */
function bombPots(draft) {
  const { choice } = fieldsOf(draft);
  const { name, seats } = draft.games.tightest;
  return [
    h("small", "Everyone antes, and the betting starts at the flop."),
    h(
      "div.columns.entries",
      choice("How often", "bomb_pot_every", BOMB_POTS_EVERY, (hands) =>
        hands ? `Every ${hands} hands` : "When I call one",
      ),
      fieldsOf(typedAmounts(draft)).text(
        "Bomb pot’s ante",
        "bombAnte",
        `2 ${STAKING[stakingOf(draft)].label.toLowerCase()}s`,
        "decimal",
      ),
      choice("Boards", "bomb_pot_boards", [1, 2], (boards) => (boards > 1 ? "Two" : "One")),
    ),
    draft.bomb_pot_boards > 1 &&
      h("small", `Each board takes half the pot. ${name} seats up to ${seats}.`),
  ];
}

/** Why extras that were chosen are no longer shown. @param {Json} draft */
function leftOut(draft) {
  const { games, format, real_cards } = draft;
  const twice = draft.run_it_twice && "running it twice";
  const bombs = draft.hasBombPots && "bomb pots";
  const rabbit = draft.rabbit_hunt && "the rabbit hunt";
  const bounty = /[1-9]/.test(typedAmounts(draft).sevenDeuce) && "the 7-2 bounty";
  /** @type {[boolean, string, (string | false)[]][]} */
  const reasons = [
    [format !== "cash", "Only for cash games", [twice, bombs, bounty]],
    [real_cards, "Not with real cards", [rabbit, bounty]],
    [!games.hasBoard, "Only for games with a board", [twice, bombs, rabbit]],
    [!games.hasHoldem, "Only for Hold’em", [bounty]],
  ];
  const told = new Set();
  return reasons.flatMap(([applies, reason, extras]) => {
    const names = extras.filter((name) => applies && name && !told.has(name)).map(String);
    for (const name of names) told.add(name);
    return names.length ? [`${reason}, so left out: ${list(names)}.`] : [];
  });
}
