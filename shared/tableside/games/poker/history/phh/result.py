"""Comparing a hand as we played it with the result that its history records."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple

from tableside.games.poker import hand as engine
from tableside.games.poker.hand import Hand
from tableside.games.poker.history.phh.amounts import CENTS, Amount
from tableside.games.poker.history.phh.contenders import Contest
from tableside.games.poker.history.phh.history import WrittenHand
from tableside.games.poker.history.phh.rake import HIGHEST_RATE, Takings, most_rake, rake_taken

Outcome = Literal["matches", "differs", "unrecorded", "unfinished", "refused"]


class Finding(NamedTuple):
    outcome: Outcome
    rake: Amount = 0
    field: Literal["finishing_stacks", "winnings"] | None = None
    """The one that differs."""


_MATCHES = Finding("matches")
_STACKS_DIFFER = Finding("differs", field="finishing_stacks")
_WINNINGS_DIFFER = Finding("differs", field="winnings")


def judge_paid(history: WrittenHand, hand: Hand) -> Finding:
    if history.recorded is None and history.winnings is None:
        return Finding("unrecorded")
    rake: Fraction | None = None
    if history.recorded is not None and not _are_recorded(history, hand, hand.stacks):
        won = engine.winnings(hand)
        unpaid = [stack - chips for stack, chips in zip(hand.stacks, won, strict=True)]
        rake = rake_taken(hand.awards, _gains(history, unpaid), hand.stakes.min_bet)
        if rake is None:
            return _STACKS_DIFFER
    if history.winnings is not None:
        rakes = list(_rakes_in_winnings(history, hand))
        # Either field may leave the rake out, but they cannot give two different ones.
        if not rakes or (rake and 0 not in rakes and rake not in rakes):
            return _WINNINGS_DIFFER
        rake = rake or rakes[0]
    if not rake:
        return _MATCHES
    return Finding("matches", Decimal(rake.numerator) / rake.denominator / history.scale)


def judge_unpaid(history: WrittenHand, hand: Hand, pots: list[Contest] | None) -> Finding:
    """With `pots`, the hand reached a showdown that we cannot judge, so any fair result will do."""

    def is_fair(takings: Takings) -> bool:
        return pots is not None and _could_be_paid(pots, takings, hand.stakes.min_bet)

    has_result = history.recorded is not None and not records_a_stop(history, hand)
    if has_result and not is_fair(_gains(history, hand.stacks)):
        return _STACKS_DIFFER
    if history.winnings is not None and not any(map(is_fair, _readings(history, hand))):
        return _WINNINGS_DIFFER
    return Finding("unfinished")


def records_a_stop(history: WrittenHand, hand: Hand) -> bool:
    """Whether `finishing_stacks` are those after the last action, with nothing paid out."""
    if history.recorded is None:
        return False
    # Once a round is over, the dealer may or may not have pushed back an uncalled bet.
    before, after = list(hand.stacks), list(hand.stacks)
    if hand.uncalled:
        before[hand.uncalled[0]] -= hand.uncalled[1]
    elif not hand.queue:
        *_, matched, most = sorted(hand.paid)
        after[hand.paid.index(most)] += most - matched
    return _are_recorded(history, hand, before) or _are_recorded(history, hand, after)


def _are_equal(hand: Hand, chips: Sequence[int], theirs: Takings) -> bool:
    """Where a record splits a chip among those who share a pot, it may go either way."""
    sharing = {seat for pot in hand.awards if pot.winners[1:] for seat in pot.winners}
    gaps = {seat: chips[seat] - each for seat, each in enumerate(theirs) if each is not None}
    if any(abs(gap) >= 1 or (gap and seat not in sharing) for seat, gap in gaps.items()):
        return False
    # Thirds of a chip may not add up exactly, but a cent that is missing is missing.
    return abs(sum(gaps.values(), Fraction(0))) * CENTS < 1


def _are_recorded(history: WrittenHand, hand: Hand, stacks: list[int]) -> bool:
    if history.scale == 1 and stacks == history.recorded:
        return True
    return _are_equal(hand, stacks, _gains(history, [0] * len(stacks)))


def _gains(history: WrittenHand, unpaid: Sequence[int]) -> Takings:
    return [
        None if recorded is None else Fraction(recorded) * history.scale - stack
        for recorded, stack in zip(history.recorded or (), unpaid, strict=True)
    ]


def _readings(history: WrittenHand, hand: Hand) -> Iterator[Takings]:
    """What `winnings` says came from the pots, and the same if it counts the uncalled bet."""
    takings = [Fraction(amount) * history.scale for amount in history.winnings or ()]
    yield takings
    if hand.uncalled:
        bettor, uncalled = hand.uncalled
        yield [chips - uncalled * (seat == bettor) for seat, chips in enumerate(takings)]


def _rakes_in_winnings(history: WrittenHand, hand: Hand) -> Iterator[Fraction]:
    won = engine.winnings(hand)
    for takings in _readings(history, hand):
        if _are_equal(hand, won, takings):
            yield Fraction(0)
        elif rake := rake_taken(hand.awards, takings, hand.stakes.min_bet):
            yield rake


def _could_be_paid(pots: list[Contest], takings: Takings, big_blind: int) -> bool:
    known = {seat: chips for seat, chips in enumerate(takings) if chips is not None}
    for seat, chips in known.items():
        sure = sum(pot.amount for pot in pots if pot.seats == {seat})
        most = sum(pot.amount for pot in pots if seat in pot.seats)
        if not sure * (1 - HIGHEST_RATE) <= chips <= most:
            return False
    total = sum(pot.amount for pot in pots)
    least = total - most_rake(total, big_blind) if len(known) == len(takings) else 0
    return least <= round(sum(known.values())) <= total
