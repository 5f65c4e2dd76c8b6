/** What changed between two views besides the play itself, as sounds and toasts. */
import { cardLabel } from "../../ui/cards.js";
import { chime } from "../../ui/sound.js";
import { list } from "../../ui/text.js";
import { announce, toast } from "../../ui/toast.js";
import { t } from "../../ui/words.js";
import { signed } from "./amounts.js";
import { stakes } from "./level.js";
import { unitsOf } from "./units.js";

/**
 * @param {string} name @param {Api["MoveView"] | Api["ReplayStep"]} move @param {boolean} opening
 * @param {Units} units
 */
export function tellMove(name, { type, amount, to }, opening, { exact }) {
  if (type === "fold") return t("{name} folds", { name });
  if (type === "check") return t("{name} checks", { name });
  if (type === "call") return t("{name} calls {amount}", { name, amount: exact(amount ?? 0) });
  const values = { name, amount: exact(to ?? 0) };
  return opening ? t("{name} bets {amount}", values) : t("{name} raises to {amount}", values);
}

/** "Bob +100 from Ann". @param {HoldemSession} session @param {Correction} correction */
export function tellCorrection(session, { player_id, chips, borne_by }) {
  const [name, change] = [session.shortName(player_id), signed(chips, unitsOf(session.view).exact)];
  if (!borne_by) return `${name} ${change}`;
  // Translators: {change} is an amount with its sign, such as +100.
  if (borne_by === player_id) return t("{name} {change} in the ledger", { name, change });
  const values = { name, change, other: session.shortName(borne_by) };
  return chips > 0
    ? t("{name} {change} from {other}", values)
    : t("{name} {change} to {other}", values);
}

/**
 * @param {HoldemSession} session @param {HoldemView | null} previous
 * @param {string} [rise] What to say of a new level, in a game with other stakes than blinds.
 */
export function tellNews(session, previous, rise) {
  if (!previous) return;
  const [now, before] = [session.view.state, previous.state];
  if (now.level > before.level) {
    chime("rise");
    toast(
      rise ??
        t("Level {level}: the blinds go up to {stakes}.", {
          level: now.level,
          stakes: stakes(now.level_blinds),
        }),
    );
  } else if (now.on_break && !before.on_break) {
    chime("rise");
    toast(now.street ? t("A break, after this hand.") : t("Time for a break."));
  }

  if (now.table !== before.table) return;
  if (!now.last_hand || now.last_hand.hand_number !== before.last_hand?.hand_number) return;
  // Once the next hand is dealt the table cannot draw cards shown from the last, so use a toast.
  for (const { player_id, cards } of now.last_hand.shown.slice(before.last_hand.shown.length)) {
    (now.street ? toast : announce)(
      t("{name} had the {cards}.", {
        name: session.shortName(player_id),
        cards: list(cards.map(cardLabel)),
      }),
    );
  }
}
