/** What changed between two views, as sounds, toasts and words for a screen reader. */
import { cardLabel } from "../../ui/cards.js";
import { chime } from "../../ui/sound.js";
import { list, shortName } from "../../ui/text.js";
import { announce, toast } from "../../ui/toast.js";
import { signed } from "./amounts.js";
import { stakes } from "./level.js";
import { inOneLine, isOpeningBet, verdicts } from "./scene.js";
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
  const name = (/** @type {string} */ id) => shortName(session.nameOf(id));
  const change = `${name(player_id)} ${signed(chips, unitsOf(session.view).exact)}`;
  if (!borne_by) return change;
  if (borne_by === player_id) return `${change} in the ledger`;
  return `${change} ${chips > 0 ? "from" : "to"} ${name(borne_by)}`;
}

/** @param {PokerState} state */
const lastHandIn = (state) => state.last_hand?.hand_number ?? 0;

/** @param {HoldemSession} session @param {HoldemView | null} previous */
export function tellNews(session, previous) {
  if (!previous) return;
  const [now, before] = [session.view.state, previous.state];
  if (now.level > before.level) {
    chime("rise");
    toast(`Level ${now.level}: the blinds go up to ${stakes(now.level_blinds)}.`);
  } else if (now.on_break && !before.on_break) {
    chime("rise");
    toast(now.street ? "A break, after this hand." : "Time for a break.");
  }

  // An award has been taken back. The log says so, and the moves on the table are old ones.
  if (lastHandIn(now) < lastHandIn(before)) return;

  const units = unitsOf(session.view);
  const sameHand = now.hand_number === before.hand_number;
  for (const move of now.actions.slice(sameHand ? before.actions.length : 0)) {
    announce(
      tellMove(session.nameOf(move.player_id), move, isOpeningBet(now.actions, move), units),
    );
  }
  if (now.board.length > before.board.length) announce(`Board: ${list(now.board.map(cardLabel))}`);

  if (!now.last_hand) return;
  if (now.last_hand.hand_number !== before.last_hand?.hand_number) {
    verdicts(now.last_hand, session).map(inOneLine).forEach(announce);
  } else {
    // Once the next hand is dealt the table cannot draw cards shown from the last, so use a toast.
    for (const { player_id, cards } of now.last_hand.shown.slice(before.last_hand.shown.length)) {
      (now.street ? toast : announce)(
        `${session.nameOf(player_id)} had the ${list(cards.map(cardLabel))}.`,
      );
    }
  }
}
