"""What a battle is to play. A plan and a game's number decide all that happens in that game."""

from dataclasses import dataclass

from tableside.game import Game
from tableside.parts import Duplicate, ScoredByAmount, Titled
from tableside.step import Json
from tableside_cli.strategies.naming import Named


@dataclass(frozen=True, slots=True)
class Plan:
    rules: type[Game]
    settings: Json
    entrants: list[Named]
    games: int
    seed: int
    move_seconds: float = 2
    rotate: bool = True
    keep_hands: bool = False

    def title(self) -> str:
        game = self.rules.create(self.settings)
        title = game.title() if isinstance(game, Titled) else None
        return str(title or game.kind)

    def seating(self, number: int) -> list[int]:
        """The entrant in each seat."""
        count = len(self.entrants)
        shift = number % count if self.rotate else 0
        return [(seat + shift) % count for seat in range(count)]

    def shuffle(self, number: int) -> int:
        """Which shuffle a game gets. In duplicate, the games of one rotation share theirs."""
        return number // len(self.entrants) if issubclass(self.rules, Duplicate) else number


def games_to_play(rules: type[Game], asked: int, seats: int) -> int:
    """Amounts are fair only over whole rotations, so they are rounded up to those."""
    rounds_up = issubclass(rules, Duplicate) and issubclass(rules, ScoredByAmount)
    return asked + -asked % seats if rounds_up else asked
