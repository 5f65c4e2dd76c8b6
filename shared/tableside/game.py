"""The game interface: all that the referee, the API, push, bots and `battle` know of a game.

A game is a slotted dataclass holding its whole state, with deterministic rules as methods. Its
fields are the stored format. Tokens, names, pausing, the shot clock, the bots' timing and the check
of `turn` belong to the room around it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Self, TypeVar

from pydantic import Field

from tableside.clock import Clock
from tableside.errors import Illegal
from tableside.validation import Model, parse
from tableside.words import Argument, Message

Json = dict[str, Any]
PlayerId = str
Score = TypeVar("Score", int, tuple[int, ...])
Strategy = Callable[[Json], Json]
"""A function from a view to an action, both shaped as in the HTTP API."""


def not_your_turn() -> Illegal:
    return Illegal("not_your_turn", "It is not your turn.")


def places_by(scores: Mapping[PlayerId, Score]) -> dict[PlayerId, int]:
    """Places from 1, the greatest score first. Equals share the better place.

    >>> places_by({"ann": (7, 900), "bob": (7, 900), "cy": (9, 50), "di": (2, 5000)})
    {'ann': 2, 'bob': 2, 'cy': 1, 'di': 4}
    """
    best_first = sorted(scores.values(), reverse=True)
    return {player: best_first.index(score) + 1 for player, score in scores.items()}


class Settings(Model):
    """The settings that every game has. Each game extends it, giving every field a default."""

    turn_seconds: float | None = Field(default=None, ge=1, le=86_400)
    bot_delay_seconds: float = Field(default=1, ge=0, le=60)


class Action(Model, extra="ignore"):
    """An action's fields, less its `type`. Others are ignored, so `legal` can be echoed."""

    is_move: ClassVar[bool] = False
    """A move answers a decision: it needs the present `turn`, and a game in play."""
    by_host: ClassVar[bool] = False
    """Only the host may send it. Every other action needs a player's token."""
    while_paused: ClassVar[bool] = False


class Move(Action):
    is_move = True


class HostAction(Action):
    by_host = True
    while_paused = True


@dataclass(slots=True)
class Step:
    """What the rules may use during one change, and what they leave behind besides state."""

    now_ms: int
    """Game time: see `Clock`."""
    rng: Random
    names: Mapping[PlayerId, str] = field(default_factory=dict)
    records: list[tuple[str, Json]] = field(default_factory=list)
    announcements: list[Message] = field(default_factory=list)

    def name(self, player: PlayerId) -> str:
        return self.names.get(player, player)

    def record(self, stream: str, body: Json) -> None:
        """Add to a history that grows. Each stream is numbered from 1 and may hold secrets."""
        self.records.append((stream, body))

    def announce(self, template: str, /, **arguments: Argument | Message) -> None:
        """Add to the log that all players see. Say here what each host's action did."""
        self.announcements.append(Message(template, **arguments))


@dataclass(frozen=True, slots=True)
class Bot:
    """A built-in strategy."""

    make: Callable[[Random], Strategy]
    label: str | None = None
    """What the lobby calls it, such as "Easy". With none, the lobby does not offer it."""


@dataclass(slots=True, kw_only=True)
class Game(ABC):
    """One contest, from lobby to result.

    A method that changes state checks first, and raises a `Refusal` with nothing changed.
    A subclass narrows `settings` to its own model and gives every other field a default.
    """

    kind: ClassVar[str]
    settings_model: ClassVar[type[Settings]] = Settings
    actions: ClassVar[Mapping[str, type[Action]]]
    """Each `type` that `apply` takes."""
    min_players: ClassVar[int] = 2
    max_players: ClassVar[int]
    legacy: ClassVar[bool] = False
    """A legacy protocol's rules: no native request can choose them, and they never self-pause."""
    duplicate: ClassVar[bool] = False
    """Whether `battle` replays each seed with the seats rotated."""
    score_unit: ClassVar[str] = "share of games won"

    settings: Settings
    players: list[PlayerId] = field(default_factory=list)
    """In joining order, unless the host set the seating."""
    seating_chosen: bool = False
    """The host put `players` in order, so `start` must not draw seats."""
    started: bool = False
    finished: bool = False
    turn: int = 0
    """Add one whenever a new decision is awaited. It also restarts the shot clock."""

    @classmethod
    def create(cls, settings: Json) -> Self:
        return cls(settings=parse(cls.settings_model, settings, "settings"))

    @classmethod
    def bots(cls) -> Mapping[str, Bot]:
        """The built-in strategies. Import them in here, so that games without bots need not."""
        return {}

    # The lobby

    def seat_limit(self) -> int:
        """For this game, where its settings can lower `max_players`."""
        return self.max_players

    def check_join(self) -> None:
        """Refuse if nobody more can be seated now."""
        if self.started or self.finished:
            raise Illegal("already_started", "This game has begun, so no more players can join.")
        if len(self.players) >= self.seat_limit():
            raise Illegal("table_full", "All {seats} seats are taken.", seats=self.seat_limit())

    def can_join(self) -> bool:
        try:
            self.check_join()
        except Illegal:
            return False
        return True

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        """Seat a player. `options` holds the game's own fields of the join request."""
        self.check_join()
        self.players.append(player)

    def takes_bots(self) -> bool:
        return True

    def departed(self) -> list[PlayerId]:
        """Who has left, and may `join` again under their old id."""
        return []

    def removable(self) -> list[PlayerId]:
        """Whom the host may `remove` now."""
        return [] if self.started or self.finished else list(self.players)

    def remove(self, player: PlayerId, step: Step) -> None:
        """Take out one of `removable`. The room forgets whoever is no longer in `players`."""
        self.players.remove(player)

    @abstractmethod
    def start(self, step: Step) -> None:
        """Begin play. The room has checked `min_players` and set `started`."""

    def draw_seats(self, step: Step) -> None:
        if not self.seating_chosen:
            step.rng.shuffle(self.players)

    # Play

    def check_in_play(self) -> None:
        if self.finished:
            raise Illegal("game_over", "This game is over.")
        if not self.started:
            raise Illegal("not_started", "This game has not started yet.")

    def check_turn(self, player: PlayerId) -> None:
        if player != self.to_act():
            raise not_your_turn()

    @abstractmethod
    def to_act(self) -> PlayerId | None:
        """Whose decision is awaited; None in the lobby and after the end."""

    @abstractmethod
    def legal(self, player: PlayerId) -> list[Json]:
        """One entry for each type of action open to this player, accepted as it stands."""

    def host_legal(self) -> list[Json]:
        return []

    @abstractmethod
    def apply(self, player: PlayerId, action: Action, step: Step) -> None:
        """Apply a player's action. One that is no move can also come before and after play."""

    def apply_host(self, action: Action, step: Step) -> None:
        """Apply one of `actions` that is `by_host`."""
        raise NotImplementedError

    @abstractmethod
    def view(self, viewer: PlayerId | None, clock: Clock) -> Json:
        """The view's `state`, in the lobby too: fresh JSON values, built from named fields."""

    # Time

    @abstractmethod
    def time_out(self, step: Step) -> None:
        """Move for `to_act`, whose shot clock ran out or whose bot failed."""

    def deadlines(self) -> list[int]:
        """The game times at which the rules move by themselves."""
        return []

    def on_deadline(self, step: Step) -> None:
        """Apply the earliest of `deadlines`, which has passed. At most one hand may finish."""
        raise NotImplementedError

    def bot_wait_ms(self) -> int:
        """The least time a bot must let pass before this decision, whatever the settings."""
        return 0

    def on_break(self) -> bool:
        """Whether nobody is expected to act, so that the time does not count as idle."""
        return False

    # The result

    def end(self, step: Step) -> None:
        """Stop early, at the host's word; possibly in the lobby."""
        self.finished = True

    @abstractmethod
    def places(self) -> Mapping[PlayerId, int]:
        """The finishing places known so far, from 1."""

    @classmethod
    def create_for_battle(cls, settings: Json) -> "Game":
        """One game of a battle. It is sure to finish."""
        return cls.create(settings)

    def forfeit(self, step: Step) -> None:
        """Move for `to_act`, whose strategy has forfeited this game of a battle."""
        self.time_out(step)

    def battle_notation(self, number: int, step: Step, notes: list[str]) -> str | None:
        """This finished game, secrets and all, if it has a notation. `step` saw all of it."""
        return None

    def battle_scores(self) -> Mapping[PlayerId, float]:
        """Each player's score for this finished game, in `score_unit`."""
        winners = [player for player, place in self.places().items() if place == 1]
        return {player: 1 / len(winners) if player in winners else 0.0 for player in self.players}
