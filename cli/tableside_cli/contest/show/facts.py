"""What the engine tells the show. An entrant is known by its name, which no other has.

Everything here may be read by anyone, entrants included. The show keeps what it is given, so
nothing may be changed once it has been handed over.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from tableside.game import Game
from tableside.step import Json

Presence = Literal["ready", "awaited", "failed"]
"""`awaited` is a remote bot that is not connected. `failed` takes no part, as it did not load."""


@dataclass(frozen=True, slots=True)
class Billing:
    """What is being played."""

    name: str
    """The page's heading, such as the folder's name."""
    rules: type[Game]
    """As a battle plays them: for poker, `SingleHand`."""
    settings: Json
    """As they are given to `rules.create`."""


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    presence: Presence = "ready"
    games: int = 0
    score: float | None = None
    """In the unit of a battle's: big blinds per 100 hands, or a share from 0 to 1."""
    interval: tuple[float, float] | None = None
    """95%. None, or infinite, while there are too few games."""
    forfeits: int = 0


@dataclass(frozen=True, slots=True)
class Pairing:
    """How one entrant has done against another. Give each pair once, in either order."""

    first: str
    second: str
    games: int
    score: float
    """The first's. The second's is its negative or, for a share, what is left of 1."""
    is_clear: bool
    """Whether the difference is significant."""


@dataclass(frozen=True, slots=True)
class Scoreboard:
    standings: Sequence[Standing]
    """Every entrant, the best first. Neighbours with equal scores are shown as sharing a place."""
    pairings: Sequence[Pairing] = ()
    games_played: int = 0
    games_planned: int = 0
    has_begun: bool = True
    """False while entrants are loaded or awaited, before the first game."""


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """A finished game, which the show plays again to draw it with every card face up.

    It does so as a battle does: `step = Step(0, Random(card_seed))`, then `rules.create(settings)`,
    `room.seat` for each seat, `seating_chosen = True` and `room.start(step)`. The seed itself is
    never sent to a page.
    """

    seats: Sequence[str]
    """The entrant in each seat."""
    card_seed: int | str | bytes
    moves: Sequence[tuple[int, Json]]
    """Each accepted move, after its seat's index. A seat that is to act, and whose move is not
    the next, has forfeited."""
    scores: Sequence[float]
    """By seat, as `battle.scoring.scores` gave them. A replay that ends otherwise is not shown."""


class Opponent(Protocol):
    """An entrant in one audience game. Each game has a thread, so several are asked at once."""

    def __call__(self, view: Json) -> Json:
        """The move, or else a `Fault` within the time for a move. The view is a live game's."""

    def close(self) -> None:
        """The game is over or abandoned."""


class Opponents(Protocol):
    """The entrants, for the audience to play once the contest is over."""

    def can_play(self, name: str) -> bool:
        """False for a remote bot that is not connected now. It must answer at once."""

    def open(self, name: str) -> Opponent:
        """For one game, on that game's thread. It may be slow, and may raise `Fault`."""
