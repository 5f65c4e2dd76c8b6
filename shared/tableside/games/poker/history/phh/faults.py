"""Saying which action of a history is illegal, and which rule it breaks."""

from typing import NamedTuple

from tableside.errors import Refusal
from tableside.games.poker.hand import Hand, raise_bounds
from tableside.games.poker.hand.limits import LIMITS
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
    "above_pot": "Bet or raise over the pot limit, which is to {most}.",
    "above_limit": "Wrong size for a fixed limit: the bet or raise must be to {most}.",
    "cannot_cover": "{player} cannot raise: a call takes the whole stack.",
    "nobody_to_raise": "No raise is allowed when every opponent is all in, or would be by calling.",
    "not_reopened": "{player} cannot raise: a short all-in has not reopened the betting.",
    "betting_not_over": "{cards} dealt before the betting round ended: {waiting}.",
    "discards_not_over": "{cards} dealt before everyone had discarded: {waiting}.",
    "no_discard": "Discard out of turn: {waiting}.",
    "card_not_held": "Discard of a card that {player} does not hold.",
    "other_move_due": "Wrong kind of action: {waiting}.",
}
_TASKS = {"bet": "act", "bring_in": "post the bring-in or a full bet", "discard": "discard"}
_BRING_IN = "The bring-in is for the {extreme} up card: {waiting}."
_STUD_OPENER = "The best up cards open the street: {waiting}."
_ANTES_COUNTED = " Some rooms would allow it, since they count the antes before the flop."


class Fault(NamedTuple):
    code: str
    rule: str
    number: int | None = None
    """Which action, from 1."""
    action: str | None = None
    cap: int | None = None
    """The least under which the whole hand is legal, if the cap is all that is wrong with it."""

    def __str__(self) -> str:
        return f"Action {self.number}, {self.action!r}: {self.rule}" if self.number else self.rule


def explain(refusal: Refusal, hand: Hand, history: WrittenHand, index: int) -> Fault:
    """The fault of the action at `index`, which could not be read or `hand` has just refused."""
    if refusal.code not in _RULES:
        return Fault(refusal.code, refusal.detail, index + 1, _quoted(history, index))
    action = history.actions[index]
    codes = _broken_rules(refusal.code, hand, action.seat, int(action.amount * history.scale))
    least, most = raise_bounds(hand, action.seat)
    rule = " ".join(_wording(code, hand, history, action) for code in codes).format(
        player=f"p{action.seat + 1}",
        waiting=f"p{hand.queue[0] + 1} is to {_TASKS[hand.asking]}"
        if hand.queue
        else "nobody is to act",
        cards="Board" if action.verb == "db" else "Cards",
        extreme="lowest" if hand.variant.opening == "low_card" else "highest",
        least=to_amount(least, history.scale),
        most=to_amount(most, history.scale),
        all_in=to_amount(hand.bets[action.seat] + hand.stacks[action.seat], history.scale),
    )
    return Fault(codes[0], rule, index + 1, _quoted(history, index))


def past_the_cap(history: WrittenHand, wagers: list[int], cap: int, is_whole: bool) -> Fault:
    """`wagers` has a number for each `cbr`. `is_whole` says that all else in the hand is right."""
    raises = [index for index, action in enumerate(history.actions) if action.verb == "cbr"]
    index = next(index for index, wager in zip(raises, wagers, strict=True) if wager > cap)
    rule, quoted = f"Raise past the cap of {cap} wagers a street.", _quoted(history, index)
    if not is_whole:
        return Fault("capped", rule, index + 1, quoted)
    rule += f" The hand is legal in a room whose cap is {max(wagers)} or more."
    return Fault("other_cap", rule, index + 1, quoted, max(wagers))


def _broken_rules(code: str, hand: Hand, seat: int, to: int) -> list[str]:
    """The engine names the first rule that it checks. A raise can break more than one."""
    if code not in ("nobody_to_raise", "not_reopened"):
        return [code]
    codes = [code]
    least, most = raise_bounds(hand, seat)
    # A record may hold a raise that nobody can answer, so then something else is wrong with it.
    if code == "nobody_to_raise" and len(hand.able) > 1:
        codes = list(filter(None, [LIMITS[hand.rules.limit].bar(hand, seat)]))
        if to > most:
            codes.append(LIMITS[hand.rules.limit].too_large(most).code)
    return ["raise_too_small", *codes] if to < least else codes or [code]


def _wording(code: str, hand: Hand, history: WrittenHand, action: Action) -> str:
    if code in ("bet_too_small", "raise_too_small") and history.game.limit == "fixed_limit":
        return _RULES["above_limit"]
    if code == "not_your_turn" and hand.variant.family == "stud" and hand.queue:
        if hand.asking == "bring_in":
            return _BRING_IN
        if hand.log and hand.log[-1][0] == "deal":
            return _STUD_OPENER
    if code == "above_pot" and not hand.street and hand.variant.family != "stud":
        antes = sum(hand.paid) + sum(hand.dead) - sum(hand.bets)
        if action.amount * history.scale <= raise_bounds(hand, action.seat)[1] + antes:
            return _RULES[code] + _ANTES_COUNTED
    return _RULES[code]


def _quoted(history: WrittenHand, index: int) -> str:
    return history.written[index].strip()[:MAX_ACTION_SHOWN]
