"""Where the button and the blinds go, and who is dealt in.

Chairs are numbered clockwise from 0 to `SEATS` - 1, and any of them may be empty.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tableside.games.poker.settings import SEATS

Chair = int


@dataclass(slots=True)
class Positions:
    """The button and the small blind are dead if their chair is not dealt in."""

    button: Chair
    small_blind: Chair
    big_blind: Chair

    def in_order(self, chairs: Collection[Chair]) -> list[Chair]:
        """Clockwise from the left of the button, as a hand numbers its seats."""
        return sorted(chairs, key=lambda chair: (chair - self.button - 1) % SEATS)


def first_positions(button: Chair, ready: Sequence[Chair]) -> Positions:
    """`ready` holds, in ascending order, the two or more chairs that want cards."""
    small_blind = button if len(ready) == 2 else _after(button, ready)
    return Positions(button, small_blind, _after(small_blind, ready))


def next_positions(
    last: Positions,
    ready: Sequence[Chair],
    owing: Collection[Chair] = (),
    posting: Collection[Chair] = (),
) -> tuple[Positions, list[Chair]]:
    """The next hand's positions, and which of `ready` it deals in.

    A chair that is `owing` blinds waits for the big blind, unless it is `posting` them.
    """
    big_blind = _after(last.big_blind, ready)
    small_blind = last.big_blind
    button = _slide(last.small_blind, small_blind, ready)

    def may_play(chair: Chair) -> bool:
        if is_between(button, chair, small_blind):
            return False
        return chair not in owing or (chair in posting and chair not in (button, small_blind))

    dealt = [chair for chair in ready if chair == big_blind or may_play(chair)]
    if len(dealt) < 2 or len(ready) - len(owing) < 2:
        # Waiting would leave no game, so everyone plays.
        return _behind(big_blind, ready), list(ready)
    if len(dealt) == 2:
        return _behind(big_blind, dealt), dealt
    return Positions(button, small_blind, big_blind), dealt


def next_button(last: Positions, ready: Sequence[Chair]) -> Chair:
    """In a game with no blinds for it to follow."""
    return _after(last.button, ready)


def is_between(first: Chair, chair: Chair, last: Chair) -> bool:
    """Going clockwise, and counting neither end."""
    return 0 < (chair - first) % SEATS < (last - first) % SEATS


def _after(chair: Chair, chairs: Sequence[Chair]) -> Chair:
    return next((other for other in chairs if other > chair), chairs[0])


def _behind(big_blind: Chair, chairs: Sequence[Chair]) -> Positions:
    at = chairs.index(big_blind)
    small_blind = chairs[at - 1]
    return Positions(small_blind if len(chairs) == 2 else chairs[at - 2], small_blind, big_blind)


def _slide(button: Chair, small_blind: Chair, ready: Collection[Chair]) -> Chair:
    """A dead button moves over empty chairs, toward the small blind."""
    if button in ready:
        return button
    while (following := (button + 1) % SEATS) != small_blind and following not in ready:
        button = following
    return button
