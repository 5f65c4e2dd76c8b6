"""The betting moves, which a table, the classic game and the arena all take."""

from collections.abc import Sequence
from typing import Protocol

from pydantic import Field

from tableside.actions import Move
from tableside.games.poker.hand import MOVES, Event, Hand, bet_terms
from tableside.games.poker.shapes import MoveView
from tableside.games.poker.variants.catalogue import HOLDEM
from tableside.games.poker.variants.variant import Variant
from tableside.step import Json, PlayerId, Step


class Betting(Protocol):
    def hand_awaiting(self, player: PlayerId) -> Hand | None:
        """The hand in which it is this player's turn."""

    def make_move(self, player: PlayerId, kind: str, to: int, step: Step) -> None: ...


class BettingMove(Move):
    @classmethod
    def offer(cls, game: Betting, actor: PlayerId) -> Json | None:
        hand = game.hand_awaiting(actor)
        return bet_terms(hand, cls.name) if hand else None

    def apply(self, game: Betting, actor: PlayerId, step: Step) -> None:
        game.make_move(actor, self.name, 0, step)


class Fold(BettingMove):
    name = "fold"


class Check(BettingMove):
    name = "check"


class Call(BettingMove):
    name = "call"


class Raise(BettingMove):
    name = "raise"
    to: int = Field(ge=0, lt=2**53)

    def apply(self, game: Betting, actor: PlayerId, step: Step) -> None:
        game.make_move(actor, self.name, self.to, step)


BETTING_MOVES = (Fold, Check, Call, Raise)


def moves_view(
    log: Sequence[Event],
    players: Sequence[PlayerId],
    blinds: Sequence[int],
    variant: Variant = HOLDEM,
) -> list[MoveView]:
    """`blinds` is by seat."""
    moves: list[MoveView] = []
    street = variant.streets[0].name
    bets = list(blinds)
    for kind, seat, amount in log:
        if kind == "deal":
            street = variant.streets[amount].name
            bets = [0] * len(bets)
        if kind not in MOVES:
            continue
        added = amount and chips_added(kind, amount, bets[seat])
        bets[seat] += added
        move: MoveView = {
            "player_id": players[seat],
            "street": street,
            "type": kind,
            "amount": added,
            "to": bets[seat],
        }
        if kind == "discard":
            move["discarded"] = amount
        moves.append(move)
    return moves


def chips_added(kind: str, amount: int, bet: int) -> int:
    """By a move of the log, from a seat that had `bet` in front of it."""
    return amount - bet if kind == "raise" else 0 if kind == "discard" else amount
