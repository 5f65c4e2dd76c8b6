/** What changed between two views, as sounds, toasts and words for a screen reader. */
import { cardLabel } from "../../ui/cards.js";
import { chime } from "../../ui/sound.js";
import { list, number } from "../../ui/text.js";
import { announce, toast } from "../../ui/toast.js";
import { stakes } from "./level.js";
import { inOneLine, isOpeningBet, verdicts } from "./scene.js";

/** @param {string} name @param {Api["MoveView"] | Api["ReplayStep"]} move @param {boolean} opening */
export function tellMove(name, { type, amount, to }, opening) {
  if (type === "call") return `${name} calls ${number(amount ?? 0)}`;
  if (type === "raise") return `${name} ${opening ? "bets" : "raises to"} ${number(to ?? 0)}`;
  return `${name} ${type}s`;
}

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

  const sameHand = now.hand_number === before.hand_number;
  for (const move of now.actions.slice(sameHand ? before.actions.length : 0)) {
    announce(tellMove(session.nameOf(move.player_id), move, isOpeningBet(now.actions, move)));
  }
  if (now.board.length > before.board.length) announce(`Board: ${list(now.board.map(cardLabel))}`);

  if (!now.last_hand) return;
  if (now.last_hand.hand_number !== before.last_hand?.hand_number) {
    verdicts(now.last_hand, (id) => session.nameOf(id))
      .map(inOneLine)
      .forEach(announce);
  } else {
    // Once the next hand is dealt the table cannot draw cards shown from the last, so use a toast.
    for (const { player_id, cards } of now.last_hand.shown.slice(before.last_hand.shown.length)) {
      (now.street ? toast : announce)(
        `${session.nameOf(player_id)} had the ${list(cards.map(cardLabel))}.`,
      );
    }
  }
}
