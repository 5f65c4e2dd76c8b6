"""Sitting down and standing up."""

from collections.abc import Sequence
from random import Random

from tableside.games.poker.settings import SEATS
from tableside.games.poker.table.button import Chair
from tableside.games.poker.table.state import Occupant, Table
from tableside.step import PlayerId


def sit(
    table: Table,
    player: PlayerId,
    rng: Random,
    *,
    bot: bool = False,
    preferred: Chair | None = None,
) -> Occupant:
    """With no chips yet. Once play has begun, the chair is drawn from the empty ones."""
    occupant = Occupant(player, bot=bot)
    if table.blinds:
        taken = {other.chair for other in table.occupants}
        free = [chair for chair in range(SEATS) if chair not in taken]
        occupant.chair = preferred if preferred in free else rng.choice(free)
    table.occupants.append(occupant)
    table.occupants.sort(key=lambda other: other.chair)
    table.brought.setdefault(player, 0)
    return occupant


def stand(table: Table, occupant: Occupant) -> None:
    """They take their chips with them, so they must not be in a hand."""
    table.brought[occupant.player] -= occupant.chips
    table.occupants.remove(occupant)


def spread_out(table: Table, order: Sequence[PlayerId]) -> None:
    """Seat the first players evenly, so that a latecomer may land anywhere among them."""
    table.occupants = [table.occupant(player) for player in order]
    for index, occupant in enumerate(table.occupants):
        occupant.chair = index * SEATS // len(order)
