"""The bounty for winning with Hold'em's worst hand."""

from tableside.cards import RANKS
from tableside.games.poker.hand.state import Hand

_SEVEN_AND_TWO = {RANKS.index("7"), RANKS.index("2")}


def collect_bounty(hand: Hand) -> None:
    """The pots have been paid. The dealer turns the cards up, so that nobody misses a claim."""
    winner, *others = hand.awards[0].winners
    if others or {card // 4 for card in hand.cards[winner]} != _SEVEN_AND_TWO:
        return
    if winner not in hand.shown:
        hand.shown.append(winner)
        hand.log.append(("show", winner, 0))
    for seat, stack in enumerate(hand.stacks):
        if seat != winner and (chips := min(stack, hand.stakes.seven_deuce)):
            hand.stacks[seat] -= chips
            hand.stacks[winner] += chips
            hand.log.append(("bounty", seat, chips))
