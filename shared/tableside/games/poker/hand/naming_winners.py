"""A showdown of real cards, at which the host says who won."""

from collections.abc import Collection, Sequence

from tableside.errors import Illegal
from tableside.games.poker.hand.pots import pay, pot_parts, pots
from tableside.games.poker.hand.showdown import close_pots
from tableside.games.poker.hand.state import Hand, Seat
from tableside.words import Message

Winners = Sequence[Collection[Seat]]
"""An entry for each of `pots(hand)`."""


def awaits_winners(hand: Hand) -> bool:
    if not hand.rules.real_cards or hand.finished:
        return False
    return hand.street == hand.variant.last_street and not hand.queue and len(hand.live) > 1


def check_winners(hand: Hand, *named: Winners) -> None:
    if not awaits_winners(hand):
        raise Illegal("no_showdown", "No showdown is waiting for its winners.")
    close_pots(hand)  # Done already, unless the streets are dealt on request.
    contested, parts = pots(hand), pot_parts(hand)
    if len(named) not in (1, len(parts)):
        raise Illegal(
            "wrong_part_count",
            "Name the winners of the whole pot, or of each of its parts: {count} in all.",
            count=len(parts),
        )
    for (_, half), winners in zip(parts, named, strict=False):
        if len(winners) != len(contested):
            raise Illegal(
                "wrong_pot_count",
                "Name the winners of each pot: {count} in all.",
                count=len(contested),
            )
        for number, (pot, seats) in enumerate(zip(contested, winners, strict=True)):
            if not seats and half == "high":
                raise Illegal.of("no_winner", _needs_a_winner(number))
            if not set(seats) <= set(pot.seats):
                raise Illegal.of("not_in_pot", _needs_one_of_its_players(number))


def name_winners(hand: Hand, *named: Winners) -> None:
    """Pay the pots: whole, or to winners for each of `pot_parts(hand)`. A low may have none."""
    check_winners(hand, *named)
    for number, pot in enumerate(pots(hand)):
        pay(hand, pot, [sorted(set(winners[number])) for winners in named])
    hand.finished = True


def _needs_a_winner(pot: int) -> Message:
    if pot:
        return Message("Name at least one winner of side pot {number}.", number=pot)
    return Message("Name at least one winner of the main pot.")


def _needs_one_of_its_players(pot: int) -> Message:
    if pot:
        return Message("Only a player who is in side pot {number} can win it.", number=pot)
    return Message("Only a player who is in the main pot can win it.")
