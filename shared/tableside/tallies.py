"""What a player's hands add up to. A game counts them, and a club adds up a season of games."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import astuple
from typing_extensions import TypedDict

from tableside.step import Json, PlayerId


class Counts(Struct, array_like=True):
    """A club stores this as a list, so a new field goes last."""

    hands: int = 0
    decided: int = 0
    """Hands with a decision in the first round of betting."""
    entered: int = 0
    raised: int = 0
    could_three_bet: int = 0
    three_bets: int = 0
    showdowns: int = 0
    showdowns_won: int = 0
    big_blinds_won: float = 0

    @classmethod
    def sum(cls, parts: Iterable[Self]) -> Self:
        return cls(*map(sum, zip(*map(astuple, parts), strict=True)))

    def is_possible(self) -> bool:
        return (
            0 <= self.three_bets <= self.raised <= self.entered <= self.decided <= self.hands
            and self.three_bets <= self.could_three_bet <= self.decided
            and 0 <= self.showdowns_won <= self.showdowns <= self.hands
        )


@dataclass(slots=True)
class Tally:
    players: dict[PlayerId, Counts] = field(default_factory=dict)
    hands: int = 0
    is_complete: bool = True
    """False if some hands were past the limit, or could not be read."""


class Archive(NamedTuple):
    """The records of one stored item."""

    counts: Mapping[str, int]
    read: Callable[[str, int, int, type], Iterable[Json]]
    """Takes a stream, the first and last numbers, and the shape that a record must have."""


OpenArchive = Callable[[int], Archive | None]
"""Takes a branch's number, or `HEAD` for the game's own item. None if that item is lost."""


class Figures(TypedDict):
    """A rate is null while its sample is 0. That of `bb_per_100` is `hands`."""

    hands: int
    vpip: float | None
    vpip_sample: int
    pfr: float | None
    pfr_sample: int
    three_bet: float | None
    three_bet_sample: int
    showdowns_won: float | None
    showdowns_won_sample: int
    bb_per_100: float | None


def figures(counts: Counts) -> Figures:
    return {
        "hands": counts.hands,
        "vpip": _rate(counts.entered, counts.decided),
        "vpip_sample": counts.decided,
        "pfr": _rate(counts.raised, counts.decided),
        "pfr_sample": counts.decided,
        "three_bet": _rate(counts.three_bets, counts.could_three_bet),
        "three_bet_sample": counts.could_three_bet,
        "showdowns_won": _rate(counts.showdowns_won, counts.showdowns),
        "showdowns_won_sample": counts.showdowns,
        "bb_per_100": _rate(100 * counts.big_blinds_won, counts.hands),
    }


def _rate(part: float, sample: int) -> float | None:
    return part / sample if sample else None
