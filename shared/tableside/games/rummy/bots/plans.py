"""The ways to lay down a hand in one turn."""

from collections.abc import Iterator
from typing import NamedTuple

from tableside.cards import Card
from tableside.games.rummy.bots.sight import without
from tableside.games.rummy.cards import WILD, held_as
from tableside.games.rummy.first_melds import first_melds
from tableside.games.rummy.melds import Pieces, arrange, values
from tableside.games.rummy.options import Options
from tableside.games.rummy.plays import Play, Pool, plain_target

MAX_OPENING_PLAYS = 8


class Plan(NamedTuple):
    first: Play
    points: int
    left: list[Card]
    table: list[Pieces]


def plans(
    hand: list[Card], table: list[Pieces], options: Options, openers: list[Play]
) -> Iterator[Plan]:
    """For each of the best opening plays, the plan that goes on greedily from it."""
    for first in sorted(openers, key=lambda play: _appeal(play, options))[:MAX_OPENING_PLAYS]:
        plan = _after(Plan(first, 0, hand, table), first, options)
        while following := playable(plan.left, plan.table, options):
            plan = _after(plan, min(following, key=lambda play: _appeal(play, options)), options)
        yield plan


def playable(
    hand: list[Card],
    table: list[Pieces],
    options: Options,
    owed: Card | None = None,
    *,
    is_first: bool = False,
) -> list[Play]:
    """`is_first` is for a seat whose first meld must be worth a minimum."""
    pool, plain = Pool(hand, options.round_the_corner), options.plain_lay_offs
    if is_first:
        plays = list(first_melds(pool, options, owed))
    elif owed is None:
        plays = [*pool.melds(), *pool.lay_offs(table)]
    else:
        plays = list(pool.plays_of(owed, table, chain=not plain))
    return [
        play
        for play in plays
        if len(play.pieces) <= len(hand) - options.discard_to_go_out
        and (not plain or play.onto in (None, plain_target(play.pieces[0], table)))
    ]


def _appeal(play: Play, options: Options) -> tuple[int, int]:
    """Lowest is best: spend few jokers, and score much."""
    jokers = sum(piece >= WILD for piece in play.pieces)
    return jokers, -sum(options.value(held_as(piece)) for piece in play.pieces)


def _after(plan: Plan, play: Play, options: Options) -> Plan:
    table = plan.table.copy()
    before = () if play.onto is None else table[play.onto]
    meld = arrange(before + play.pieces, options.round_the_corner)
    assert meld is not None
    if play.onto is None:
        table.append(meld)
    else:
        table[play.onto] = meld
    gain = sum(values(meld, options)) - (sum(values(before, options)) if before else 0)
    return Plan(plan.first, plan.points + gain, without(plan.left, play.pieces), table)
