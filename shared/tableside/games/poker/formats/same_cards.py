"""Keeping a battle's duplicate deals alike: a seat's cards do not depend on what the others do.

Stud and the draws are dealt from one stub, where a fold or a larger draw would shift everyone's
later cards. Each function here reorders the stub without looking at it, so the deal stays fair.
"""

from collections.abc import Sequence

from tableside.cards import Card
from tableside.games.poker.hand import Hand


def set_aside_stud_cards(hand: Hand) -> None:
    """The seat on turn is about to fold. What it would have had goes to the bottom."""
    if hand.variant.family != "stud" or hand.asking != "bet":
        return
    players, streets_left = len(hand.live), hand.variant.last_street - hand.street
    its_own = slice(hand.live.index(hand.queue[0]), players * streets_left, players)
    cards = hand.undealt[its_own]
    del hand.undealt[its_own]
    hand.undealt += cards


def line_up_draws(hand: Hand, stub: Sequence[Card], last_count: int) -> None:
    """The last player is about to discard. Each seat draws from its own share of the first `stub`.

    Burns, and draws beyond a seat's share, come from the bottom.
    """
    counts = [len(each.thrown) for each in hand.exchanges if each.street > hand.street]
    # Cards that come back in a reshuffle belong to no share, or players would get their own again.
    fresh = set(hand.undealt).difference(*[each.drawn for each in hand.exchanges])
    wanted = [
        (count, [card for card in stub[seat :: len(hand.cards)] if card in fresh][:count])
        for seat, count in zip(hand.live, [*counts, last_count], strict=True)
    ]
    spare = [card for card in hand.undealt if all(card not in own for _, own in wanted)]
    top: list[Card] = []
    for count, own in [(1, []), *wanted]:
        top += own + [spare.pop() for _ in range(min(count - len(own), len(spare)))]
    hand.undealt = top + spare
