"""What a battle is to play. A plan and a game's number decide all that happens in that game.

Games are numbered so that each run of as many games as there are seats is one rotation, which in
duplicate shares its cards. A strategy that can remember must not meet those cards twice. So the
games are played in legs, which take one game from each rotation, and every leg gets new processes.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from tableside.game import Game
from tableside.parts import Duplicate, ScoredByAmount, Titled
from tableside.step import Json
from tableside_cli.strategies.naming import Named, numbered

USUAL_HANDS_REMEMBERED = 1000
USUAL_GAMES_REMEMBERED = 100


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
    memory: int | None = None
    """The most games in a leg."""
    fresh_deals: bool = False
    """No cards are dealt twice, so all the games are one leg."""
    ids: Sequence[int] = ()
    """The number in each entrant's `player_id`. By default, its place in `entrants`, from 1."""

    def title(self) -> str:
        game = self.rules.create(self.settings)
        title = game.title() if isinstance(game, Titled) else None
        return str(title or game.kind)

    def names(self) -> list[str]:
        return numbered([named.player_name for named in self.entrants])

    def saved_names(self, number: int) -> list[str]:
        """By seat. Saved games name a strategy by its function, even when that is `play`."""
        names = numbered([named.name for named in self.entrants])
        return [names[entrant] for entrant in self.seating(number)]

    def seating(self, number: int) -> list[int]:
        """The entrant in each seat."""
        count = len(self.entrants)
        shift = number % count if self.rotate else 0
        return [(seat + shift) % count for seat in range(count)]

    def sample(self, number: int) -> int:
        """The games of one sample are scored together, since their luck cancels."""
        return number // len(self.entrants) if issubclass(self.rules, Duplicate) else number

    def shuffle(self, number: int) -> int:
        """Which shuffle a game gets. In duplicate, the games of one rotation share theirs."""
        return number if self.fresh_deals else self.sample(number)

    def leg_count(self) -> int:
        seats = len(self.entrants)
        return 1 if self.fresh_deals else seats * -(-self.games // (seats * self._leg_length()))

    def leg(self, index: int) -> list[int]:
        """Its games, in order. The seats move on by one with each, as they do at a table."""
        if self.fresh_deals:
            return list(range(self.games))
        seats, length = len(self.entrants), self._leg_length()
        first, shift = index // seats * length, index % seats
        rotations = range(first, min(first + length, -(-self.games // seats)))
        numbers = (rotation * seats + (rotation + shift) % seats for rotation in rotations)
        return [number for number in numbers if number < self.games]

    def leg_of(self, number: int) -> int:
        if self.fresh_deals:
            return 0
        seats = len(self.entrants)
        rotation = number // seats
        return rotation // self._leg_length() * seats + (number - rotation) % seats

    def _leg_length(self) -> int:
        is_one_hand = issubclass(self.rules, ScoredByAmount)
        return self.memory or (USUAL_HANDS_REMEMBERED if is_one_hand else USUAL_GAMES_REMEMBERED)


def games_to_play(rules: type[Game], asked: int, seats: int) -> int:
    """Amounts are fair only over whole rotations, so they are rounded up to those."""
    rounds_up = issubclass(rules, Duplicate) and issubclass(rules, ScoredByAmount)
    return asked + -asked % seats if rounds_up else asked


def secret_seed() -> int:
    """Too many for a strategy to try against its own cards, yet exact in any reader of JSON."""
    return secrets.randbelow(2**53)
