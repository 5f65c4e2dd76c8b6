"""Saying which action of a history is illegal, and which rule it breaks."""

from dataclasses import dataclass

from tableside.errors import Refusal
from tableside.games.poker.hand import Hand, raise_bounds
from tableside.games.poker.history.phh.amounts import to_amount
from tableside.games.poker.history.phh.history import WrittenHand
from tableside.games.poker.history.phh.notation import Action

MAX_ACTION_SHOWN = 60

# The engine speaks to the player who tried the move, and in chips. These speak to a reader.
_RULES = {
    "not_your_turn": "Action out of turn: {waiting}.",
    "already_folded": "{player} has folded, and cannot act.",
    "already_all_in": "{player} is all in, and cannot act.",
    "already_shown": "{player} has shown already.",
    "bet_too_small": "Bet below the minimum of {least}.",
    "raise_too_small": "Raise below the minimum, which is to {least}.",
    "above_stack": "Bet or raise above the stack: all in is {all_in}.",
    "cannot_cover": "{player} cannot raise: a call takes the whole stack.",
    "nobody_to_raise": "No raise is allowed when every opponent is all in, or would be by calling.",
    "not_reopened": "{player} cannot raise: a short all-in has not reopened the betting.",
    "betting_not_over": "Board dealt before the betting round ended: {waiting}.",
}


@dataclass(frozen=True, slots=True)
class Fault:
    code: str
    rule: str
    number: int | None = None
    """Which action, from 1."""
    action: str | None = None

    def __str__(self) -> str:
        return f"Action {self.number}, {self.action!r}: {self.rule}" if self.number else self.rule


def explain(refusal: Refusal, hand: Hand, history: WrittenHand, index: int) -> Fault:
    """The fault of the action at `index`, which `hand` has just refused."""
    action, codes, rule = history.actions[index], [refusal.code], refusal.detail
    if isinstance(action, Action) and refusal.code in _RULES:
        least, all_in = (to_amount(to, history.scale) for to in raise_bounds(hand, action.seat))
        if refusal.code in ("nobody_to_raise", "not_reopened") and action.amount < least:
            codes.insert(0, "raise_too_small")
        rule = " ".join(_RULES[code] for code in codes).format(
            player=f"p{action.seat + 1}",
            waiting="nobody is to act" if hand.to_act is None else f"p{hand.to_act + 1} is to act",
            least=least,
            all_in=all_in,
        )
    return Fault(codes[0], rule, index + 1, history.written[index].strip()[:MAX_ACTION_SHOWN])
