"""The strings of a hand's log. Bots parse them, so they are fixed byte for byte."""

import re
from collections.abc import Iterable

from tableside.cards import RANKS, Card
from tableside.games.poker.hand import STREETS
from tableside.games.poker.legacy.arena.rules import ArenaHand, Reply
from tableside_evaluator import rank7

CARDS = tuple(f"[ {rank}{suit} ]" for rank in RANKS for suit in "♣♦♥♠")

_RESULT = "Table evaluated hand with the following result: "
_MOVE = re.compile(r"Player (\d+) took action (Fold|Check|Call|Raise)(?: by (\d+))?\.")


def dealt(current: ArenaHand) -> str:
    return f"Table dealt round hand number: {current.number}, dealer index: {current.button}."


def moved(player: int, move: Reply) -> str:
    """
    >>> moved(2, Reply("raise", 3))
    'Player 2 took action Raise by 3.'
    """
    action = f"Raise by {move.by}" if move.action == "raise" else move.action.capitalize()
    return f"Player {player} took action {action}."


def moves_in(log: Iterable[str]) -> list[tuple[int, Reply]]:
    """The reverse of `moved`, passing over the other entries."""
    found = filter(None, map(_MOVE.fullmatch, log))
    return [(int(move[1]), Reply(move[2].lower(), int(move[3] or 0))) for move in found]


def advanced(street: int) -> str:
    return f"Table advanced to {STREETS[street]}."


def result(current: ArenaHand) -> str:
    hand = current.hand
    if len(hand.live) == 1:
        winner = current.ids[hand.live[0]]
        return f"{_RESULT}The following player won because everyone else folded: {winner}"

    strengths = {seat: rank7(*hand.cards[seat], *hand.board) for seat in hand.live}
    ladder = sorted(set(strengths.values()), reverse=True)
    ranked = sorted(
        (ladder.index(strengths[seat]) + 1, current.ids[seat], seat) for seat in hand.live
    )
    lines = [
        _RESULT,
        "Players hands had to be compared.",
        f"Flop: {_spaced(hand.board[:3])}",
        f"Turn: {CARDS[hand.board[3]]}",
        f"River: {CARDS[hand.board[4]]}",
        "The hands are ranked as follows: ",
        *(
            f"Player {player} ranked {rank} with hand {_spaced(hand.cards[seat])}"
            for rank, player, seat in ranked
        ),
    ]
    return "\n".join(lines) + "\n"


def _spaced(cards: Iterable[Card]) -> str:
    return " ".join([CARDS[card] for card in cards])
