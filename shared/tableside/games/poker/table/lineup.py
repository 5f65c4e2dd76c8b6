"""Who plays the next hand, and what each must post."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from tableside.games.poker import hand
from tableside.games.poker.hand import Seat, Stakes
from tableside.games.poker.settings import Blinds
from tableside.games.poker.table.button import Chair, Positions, first_positions, next_positions
from tableside.games.poker.table.state import Occupant, Table


class Lineup(NamedTuple):
    positions: Positions
    players: list[Occupant]
    """By seat, which is from the left of the button."""
    blinds: Blinds
    stakes: Stakes


def place_button(
    table: Table,
    ready: Sequence[Occupant],
    rng: Random,
    owing: Collection[Chair] = (),
    posting: Collection[Chair] = (),
) -> tuple[Positions, list[Occupant]]:
    """The next hand's positions, and those of `ready` whom it deals in, by seat."""
    chairs = [occupant.chair for occupant in ready]
    if table.positions is None:
        positions = first_positions(rng.choice(chairs), chairs)
    else:
        positions, chairs = next_positions(table.positions, chairs, owing, posting)
    return positions, by_seat(positions, [each for each in ready if each.chair in chairs])


def by_seat(positions: Positions, players: Sequence[Occupant]) -> list[Occupant]:
    by_chair = {occupant.chair: occupant for occupant in players}
    return [by_chair[chair] for chair in positions.in_order(by_chair)]


def line_up(
    positions: Positions,
    players: list[Occupant],
    blinds: Blinds,
    *,
    big_blind_ante: bool,
    straddle: bool = False,
    live_posts: Collection[Seat] = (),
    dead_posts: Collection[Seat] = (),
) -> Lineup:
    chairs = [occupant.chair for occupant in players]
    stakes = hand.blinds(
        len(players),
        blinds.small_blind,
        blinds.big_blind,
        ante=blinds.ante,
        big_blind_ante=big_blind_ante,
        dead_small_blind=positions.small_blind not in chairs,
        big_blind_seat=chairs.index(positions.big_blind),
        straddle=straddle,
        live_posts=live_posts,
        dead_posts=dead_posts,
    )
    return Lineup(positions, players, blinds, stakes)
