"""A hand's moves as a view lists them, at a table and in the arena."""

from collections.abc import Sequence

from tableside.game import Json, PlayerId
from tableside.games.poker.hand import STREETS, Hand


def moves_view(hand: Hand, players: Sequence[PlayerId], blinds: Sequence[int]) -> list[Json]:
    """Of an unfinished hand, whose log holds only moves and streets. `blinds` is by seat."""
    moves = []
    street = STREETS[0]
    bets = list(blinds)
    for kind, seat, amount in hand.log:
        if kind == "deal":
            street = STREETS[amount]
            bets = [0] * len(bets)
            continue
        added = amount - bets[seat] if kind == "raise" else amount
        bets[seat] += added
        moves.append(
            {
                "player_id": players[seat],
                "street": street,
                "type": kind,
                "amount": added,
                "to": bets[seat],
            }
        )
    return moves
