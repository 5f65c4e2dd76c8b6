/** A draft's house extras: running it twice, bomb pots, the 7-2 bounty and the rabbit hunt. */
import { Refusal } from "../../../net/api.js";
import { t } from "../../../ui/words.js";
import { readCents, readChips } from "./draft-cash.js";
import { IN_CHIPS, IN_MONEY } from "../units.js";

const USUAL_BOMB_POT_EVERY = 10;
const OFF = {
  run_it_twice: false,
  bomb_pot_every: null,
  bomb_pot_ante: null,
  bomb_pot_boards: 1,
  seven_deuce_bounty: 0,
  rabbit_hunt: false,
};

/** Adds their fields to a draft that was made from these settings. @param {Json} draft @param {Json} settings */
export function draftExtras(draft, settings) {
  const { run_it_twice, rabbit_hunt, bomb_pot_every, bomb_pot_ante, bomb_pot_boards } = {
    ...OFF,
    ...settings,
  };
  const hasBombPots = Boolean(bomb_pot_every || bomb_pot_ante || bomb_pot_boards > 1);
  Object.assign(draft, { run_it_twice, rabbit_hunt, hasBombPots, bomb_pot_boards });
  draft.bomb_pot_every = hasBombPots ? bomb_pot_every : USUAL_BOMB_POT_EVERY;
  for (const typed of [draft.inChips, draft.inMoney]) typed.bombAnte = typed.sevenDeuce = "";
  const { asTyped } = draft.show_money ? IN_MONEY : IN_CHIPS;
  const typed = typedAmounts(draft);
  if (bomb_pot_ante) typed.bombAnte = asTyped(bomb_pot_ante);
  if (settings.seven_deuce_bounty) typed.sevenDeuce = asTyped(settings.seven_deuce_bounty);
}

/** @param {Json} draft @returns {Json} */
export const typedAmounts = (draft) => (draft.show_money ? draft.inMoney : draft.inChips);

/**
 * What the format or real cards forbid is turned off. What the games merely have no use for is left
 * out, so that a cash game has it again when it goes back to a game that does.
 * @param {Json} draft @returns {Json}
 */
export function readExtras(draft) {
  const { games, format, real_cards, run_it_twice } = draft;
  const rabbit_hunt = draft.rabbit_hunt && !real_cards;
  if (format !== "cash") return { ...OFF, rabbit_hunt };
  const { bombAnte, sevenDeuce } = typedAmounts(draft);
  /** @param {string} typed @param {string} label */
  const amount = (typed, label) =>
    typed.trim() ? (draft.show_money ? readCents : readChips)(typed, label) : null;
  const bombPots = () => {
    if (!draft.hasBombPots)
      return { bomb_pot_every: null, bomb_pot_ante: null, bomb_pot_boards: 1 };
    const bomb_pot_ante = amount(bombAnte, t("Bomb pot’s ante"));
    if (bomb_pot_ante === 0) throw new Refusal(t("Bomb pot’s ante: type more than zero."));
    const { bomb_pot_every, bomb_pot_boards } = draft;
    return { bomb_pot_every, bomb_pot_ante, bomb_pot_boards };
  };
  return {
    rabbit_hunt,
    ...(games.hasBoard && { run_it_twice, ...bombPots() }),
    ...(real_cards
      ? { seven_deuce_bounty: 0 }
      : games.hasHoldem && { seven_deuce_bounty: amount(sevenDeuce, t("7-2 bounty")) ?? 0 }),
  };
}
