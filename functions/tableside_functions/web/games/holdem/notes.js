/** What ending the game, or leaving it, would do. The shell shows these before it asks. */
import { t } from "../../ui/words.js";
import { entryFor } from "./scene.js";
import { unitsOf } from "./units.js";

/** @param {HoldemView} view */
export function endingNote({ status, state }) {
  if (status === "waiting") return "";
  const division =
    state.format === "cash"
      ? t("Everyone is cashed out.")
      : t("You then choose how the prize pool is divided: by ICM, by chips or as a refund.");
  return [
    state.street &&
      t("Hand {hand} is not finished, so every bet in it goes back.", { hand: state.hand_number }),
    state.deal && t("The deal on offer is dropped."),
    state.has_money && division,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Worded to suit both the player and the host. @param {HoldemView} view @param {string} playerId */
export function leavingNote(view, playerId) {
  const { state } = view;
  const seat = entryFor(state.seats, playerId);
  if (!seat || seat.status === "busted") return t("There are no chips to cash out or give up.");
  if (seat.status === "deciding") return t("The chance to rebuy is given up.");
  const stack = unitsOf(view).named(seat.stack + (seat.extras?.incoming ?? 0));
  const folded = seat.status === "playing" ? `${t("The hand in play is folded.")} ` : "";
  if (state.format !== "cash") {
    return (
      folded +
      (state.has_money
        ? t(
            "The stack of {stack} leaves play, and the seat takes the next place, with any prize for it.",
            { stack },
          )
        : t("The stack of {stack} leaves play, and the seat takes the next place.", { stack }))
    );
  }
  if (seat.status === "all_in")
    return t("The all-in is played out, and any winnings are cashed out.");
  if (seat.status === "waiting") return t("The stack of {stack} is cashed out.", { stack });
  return folded + t("The stack of {stack} is cashed out when the hand ends.", { stack });
}
