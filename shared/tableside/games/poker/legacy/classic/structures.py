"""The three tournament structures. Clients show and send these names."""

from dataclasses import dataclass
from functools import cached_property

from tableside.games.poker.settings import Level


@dataclass(frozen=True)
class Structure:
    description: str
    starting_stack: int
    level_minutes: int
    small_blinds: tuple[int, ...]

    @cached_property
    def levels(self) -> list[Level]:
        return [
            Level(small_blind=small, big_blind=2 * small, seconds=60 * self.level_minutes)
            for small in self.small_blinds
        ]


_STEEP = (10, 15, 25, 50, 75, 100, 200, 300, 500, 1000, 2000)
_GENTLE = (10, 15, 20, 30, 40, 50, 75, 100, 150, 200, 300, 400, 500, 1000, 2000, 4000)

STRUCTURES = {
    "TWO_HR_SEVENPPL": Structure("7 to 8 People, 2 hour length", 1500, 15, _STEEP),
    "TWO_HR_NINEPPL": Structure("9 Players, 2 hour length", 1500, 10, _GENTLE),
    "TWO_HR_SIXPPL": Structure("6 Players, 2 hour length", 2000, 15, _STEEP),
}
