"""The game interface: what every game gives the referee, the API, push, bots and `battle`.

A game is a dataclass holding its whole state, with deterministic rules. Its fields are the
stored format. What only some games need is in `parts`. Tokens, names, pausing, the shot clock, the
bots' timing and the check of `turn` belong to the room around it.
"""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Any, ClassVar, Literal, Protocol, TypeVar

from pydantic import Field

from tableside.actions import Actions
from tableside.clock import Clock, to_ms
from tableside.errors import Illegal
from tableside.step import Json, PlayerId, Step
from tableside.validation import STRICT, parse_dataclass

Score = TypeVar("Score", int, tuple[int, ...])
Strategy = Callable[[Json], Json]
"""A function from a view to an action, both shaped as in the HTTP API."""

NEVER_MS = 2**53
MAX_TURN_SECONDS = 14 * 86_400
MAX_BANK_SECONDS = 86_400
OVER_DAYS_SECONDS = 3600


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """The settings that every game has. Each game extends it, giving every field a default.

    The limits are checked when a game is created, and never when a stored one is read.
    """

    __pydantic_config__ = STRICT

    turn_seconds: Annotated[float, Field(ge=1, le=MAX_TURN_SECONDS)] | None = None
    time_bank_seconds: Annotated[float, Field(ge=0, le=MAX_BANK_SECONDS)] = 0.0
    """Each player's extra time for the whole game, used when a turn runs past `turn_seconds`."""
    bot_delay_seconds: Annotated[float, Field(ge=0, le=60)] = 1.0

    @property
    def is_over_days(self) -> bool:
        """With turns this long, nobody is expected to be looking at the game."""
        return (self.turn_seconds or 0) >= OVER_DAYS_SECONDS

    def time_to_answer_ms(self, at_the_table_ms: int) -> int:
        """For a wait that is not a turn. Over days it is as long as one."""
        return to_ms(self.turn_seconds or 0) if self.is_over_days else at_the_table_ms


@dataclass(frozen=True, slots=True)
class Patience:
    """How long a game goes on by itself."""

    idle_ms: int
    """It pauses when nobody has acted for this long."""
    late_ms: int
    """It pauses when the server comes to a deadline this late."""
    awake_ms: int
    """When nobody has acted for this long, it gets no more wake-ups."""


PAUSES_ITSELF = Patience(idle_ms=30 * 60_000, late_ms=2 * 60_000, awake_ms=NEVER_MS)
CANNOT_PAUSE = Patience(idle_ms=NEVER_MS, late_ms=NEVER_MS, awake_ms=30 * 60_000)
"""For a protocol that has no way to resume."""


BotLevel = Literal["Easy", "Medium", "Hard"]


@dataclass(frozen=True, slots=True)
class Bot:
    """A built-in strategy."""

    make: Callable[[Random], Strategy]
    level: BotLevel | None = None
    """With none, the pages do not offer it."""
    label: str | None = None
    """What the API offers it as, if not as its level."""
    suits: Callable[[object], bool] = lambda settings: True
    """Whether its level is true of it under a game's settings. If not, it is not offered."""


class Progress(Protocol):
    """How far a game has got."""

    started: bool
    finished: bool

    @property
    def in_play(self) -> bool: ...


@dataclass(kw_only=True)
class Game(ABC):
    """One contest, from lobby to result.

    A method that changes state checks first, and raises a `Refusal` with nothing changed.
    A subclass narrows `settings` to its own class and gives every other field a default.
    """

    kind: ClassVar[str]
    settings_model: ClassVar[type[Settings]] = Settings
    actions: ClassVar[Actions]
    min_players: ClassVar[int] = 2
    max_players: ClassVar[int]
    patience: ClassVar[Patience] = PAUSES_ITSELF

    settings: Settings
    players: list[PlayerId] = field(default_factory=list)
    """In joining order, unless the host set the seating."""
    seating_chosen: bool = False
    """The host put `players` in order, so `start` must not draw seats."""
    started: bool = False
    finished: bool = False
    turn: int = 0
    """Add one whenever a new decision is awaited. It also restarts the shot clock."""

    @property
    def in_play(self) -> bool:
        return self.started and not self.finished

    @classmethod
    def create(cls, settings: Json) -> "Game":
        return cls(settings=parse_dataclass(cls.settings_model, settings, "settings"))

    @classmethod
    def bots(cls) -> Mapping[str, Bot]:
        """The built-in strategies. Import them in here, so that games without bots need not."""
        return {}

    def seat_limit(self) -> int:
        """For this game, where its settings can lower `max_players`."""
        return self.max_players

    def why_closed(self, *, bot: bool = False) -> Illegal | None:
        """The refusal that a newcomer would get now."""
        if self.started or self.finished:
            return already_started()
        return table_full(self.seat_limit()) if len(self.players) >= self.seat_limit() else None

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        """Seat a newcomer, whom `why_closed` allowed. `options` is the rest of their request."""
        self.players.append(player)

    def removable(self) -> list[PlayerId]:
        """Who may leave, or be removed by the host, now."""
        return [] if self.started or self.finished else list(self.players)

    def remove(self, player: PlayerId, step: Step) -> None:
        """Take out one of `removable`. The room forgets whoever is no longer in `players`."""
        self.players.remove(player)

    @abstractmethod
    def start(self, step: Step) -> None:
        """Begin play. The room has checked `min_players` and set `started`."""

    @abstractmethod
    def to_act(self) -> PlayerId | None:
        """Whose decision is awaited; None in the lobby and after the end."""

    @abstractmethod
    def time_out(self, step: Step) -> None:
        """Move for `to_act`, whose shot clock ran out or whose bot failed."""

    @abstractmethod
    def view(self, viewer: PlayerId | None, clock: Clock) -> Mapping[str, Any]:
        """The view's `state`, in the lobby too: JSON values, built from named fields.

        Return a `TypedDict`. It is what OpenAPI describes, and what the pages are checked against.
        """

    def end(self, step: Step) -> None:
        """Stop early, at the host's word; possibly in the lobby."""
        self.finished = True

    @abstractmethod
    def places(self) -> Mapping[PlayerId, int]:
        """The finishing places known so far, from 1."""


def legal(game: Game, player: PlayerId) -> list[Json]:
    """One entry for each type of action open to this player, accepted as it stands."""
    return game.actions.open_to_player(game, player, on_turn=player == game.to_act())


def also_legal(game: Game, player: PlayerId) -> list[Json]:
    return game.actions.also_open_to_player(game, player, on_turn=player == game.to_act())


def check_in_play(game: Progress) -> None:
    if game.finished:
        raise Illegal("game_over", "This game is over.")
    if not game.started:
        raise Illegal("not_started", "This game has not started yet.")


def check_turn(game: Game, player: PlayerId) -> None:
    if player != game.to_act():
        raise not_your_turn()


def not_your_turn() -> Illegal:
    return Illegal("not_your_turn", "It is not your turn.")


def already_started() -> Illegal:
    return Illegal("already_started", "This game has begun, so no more players can join.")


def table_full(seats: int) -> Illegal:
    return Illegal("table_full", "All {seats} seats are taken.", seats=seats)


def draw_seats(game: Game, step: Step) -> None:
    if not game.seating_chosen:
        step.rng.shuffle(game.players)


def places_by(scores: Mapping[PlayerId, Score]) -> dict[PlayerId, int]:
    """Places from 1, the greatest score first. Equals share the better place.

    >>> places_by({"ann": (7, 900), "bob": (7, 900), "cy": (9, 50), "di": (2, 5000)})
    {'ann': 2, 'bob': 2, 'cy': 1, 'di': 4}
    """
    worst_first = sorted(scores.values())
    return {
        player: len(scores) - bisect_right(worst_first, score) + 1
        for player, score in scores.items()
    }
