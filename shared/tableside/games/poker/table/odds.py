"""The price of a call against a hand's chances. It reads no card that the player cannot see."""

from random import Random
from statistics import fmean

from typing_extensions import TypedDict

from tableside.errors import Illegal
from tableside.games.poker.hand import owed
from tableside.games.poker.table.format import Format
from tableside.games.poker.table.run_out import face_up, folded_face_down
from tableside.games.poker.variants.equity import equity_against_unknown
from tableside.step import PlayerId

SAMPLES = 1000
"""The chance is then within three points, 19 times in 20."""


class Odds(TypedDict):
    turn: int
    to_call: int
    pot: int
    """What they could win, not counting the call or any chips that they cannot match."""
    needed: float
    chance: float
    opponents: int


def odds(game: Format, player: PlayerId | None) -> Odds:
    hand, occupant = game.table.hand, game.table.find(player)
    seat = occupant.seat if occupant else None
    if hand is None or seat is None or seat not in hand.live or not hand.cards[seat]:
        raise Illegal("no_cards", "Odds are for a player who holds cards in this hand.")
    if hand.variant.family == "draw":
        raise Illegal("no_odds", "In a draw game the chances depend on what everyone discards.")
    to_call, opponents = owed(hand, seat), len(hand.live) - 1
    stake = hand.paid[seat] + to_call
    pot = sum(hand.dead) + sum(min(paid, stake) for paid in hand.paid)
    showing = [hand.variant.up_cards(hand.cards[other]) for other in hand.live if other != seat]
    thrown = [card for each in hand.exchanges if each.seat == seat for card in each.thrown]
    seen = face_up(hand, hand.boards).union(thrown)
    # Seeded, so that asking twice gives one answer, and no shuffle's randomness is drawn on.
    chance = fmean(
        equity_against_unknown(
            hand.cards[seat],
            board,
            opponents,
            rng=Random(0),
            samples=SAMPLES,
            variant=hand.variant,
            showing=showing,
            dead=sorted(seen.difference(board)),
            buried=folded_face_down(hand),
        )
        for board in hand.boards
    )
    return {
        "turn": game.turn,
        "to_call": to_call,
        "pot": pot,
        "needed": round(to_call / (pot + to_call), 3),
        "chance": round(chance, 2),
        "opponents": opponents,
    }
