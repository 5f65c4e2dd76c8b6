/** What changed between two views besides the play itself, as sounds and toasts. */
import { cardLabel } from "../../ui/cards.js";
import { chime } from "../../ui/sound.js";
import { list } from "../../ui/text.js";
import { announce, toast } from "../../ui/toast.js";
import { signed } from "./amounts.js";
import { stakes } from "./level.js";
import { unitsOf } from "./units.js";

/**
 * @param {string} name @param {Api["MoveView"] | Api["ReplayStep"]} move @param {boolean} opening
 * @param {Units} units
 */
export function tellMove(name, { type, amount, to }, opening, { exact }) {
  if (type === "call") return `${name} calls ${exact(amount ?? 0)}`;
  if (type === "raise") return `${name} ${opening ? "bets" : "raises to"} ${exact(to ?? 0)}`;
  return `${name} ${type}s`;
}

/** "Bob +100 from Ann". @param {HoldemSession} session @param {Correction} correction */
export function tellCorrection(session, { player_id, chips, borne_by }) {
  const name = (/** @type {string} */ id) => session.shortName(id);
  const change = `${name(player_id)} ${signed(chips, unitsOf(session.view).exact)}`;
  if (!borne_by) return change;
  if (borne_by === player_id) return `${change} in the ledger`;
  return `${change} ${chips > 0 ? "from" : "to"} ${name(borne_by)}`;
}

/**
 * @param {HoldemSession} session @param {HoldemView | null} previous
 * @param {string} [rise] What a new level would mean, in a game with other stakes than blinds.
 */
export function tellNews(session, previous, rise) {
  if (!previous) return;
  const [now, before] = [session.view.state, previous.state];
  if (now.level > before.level) {
    chime("rise");
    toast(`Level ${now.level}: ${rise ?? `the blinds go up to ${stakes(now.level_blinds)}`}.`);
  } else if (now.on_break && !before.on_break) {
    chime("rise");
    toast(now.street ? "A break, after this hand." : "Time for a break.");
  }

  if (now.table !== before.table) return;
  if (!now.last_hand || now.last_hand.hand_number !== before.last_hand?.hand_number) return;
  // Once the next hand is dealt the table cannot draw cards shown from the last, so use a toast.
  for (const { player_id, cards } of now.last_hand.shown.slice(before.last_hand.shown.length)) {
    (now.street ? toast : announce)(
      `${session.shortName(player_id)} had the ${list(cards.map(cardLabel))}.`,
    );
  }
}
