"""What only some games need. A game takes a part by inheriting from it, beside `Game`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from tableside.errors import Illegal
from tableside.step import Json, PlayerId, Step
from tableside.words import Message

if TYPE_CHECKING:
    from tableside.tallies import OpenArchive, Tally


class Timed(ABC):
    """Rules that move by themselves."""

    @abstractmethod
    def deadlines(self) -> list[int]:
        """The game times at which they do."""

    @abstractmethod
    def on_deadline(self, step: Step) -> None:
        """Apply the earliest of `deadlines`, which has passed. At most one hand may finish."""


class TakesBreaks(ABC):
    @abstractmethod
    def on_break(self) -> bool:
        """Whether nobody is expected to act, so that the time does not count as idle."""


class RunsThroughOutages:
    """It is played without the server, so its clock does not wait for it."""


class HasLongTurns(ABC):
    """A player's turn can be several moves."""

    @abstractmethod
    def whole_turn(self) -> str:
        """A name for the present turn, which lasts through all its moves."""


class AsksOutOfTurn(ABC):
    """It can wait for the answers of players who are not `to_act`."""

    @abstractmethod
    def answers_due(self) -> Mapping[PlayerId, int]:
        """The game time by which each must answer."""


class SkipsPlayers(ABC):
    """A player can be in the game and yet be given no turns."""

    @abstractmethod
    def skipped(self) -> Sequence[PlayerId]: ...


class SeatsAtTables(ABC):
    """Its players can be sent from one table to another."""

    @abstractmethod
    def seat_of(self, player: PlayerId) -> tuple[int, int | None] | None:
        """Their table, and their seat there if it is known. None while they have no table."""


class DelaysBots(ABC):
    @abstractmethod
    def bot_wait_ms(self) -> int:
        """The least time a bot must let pass before this decision, whatever the settings."""


class LetsPlayersGo(ABC):
    """Players can go during play. They stay in `players`."""

    @abstractmethod
    def gone(self) -> list[PlayerId]:
        """Who has left, or has been removed."""

    @abstractmethod
    def reinstatable(self, removed: list[PlayerId]) -> list[PlayerId]:
        """Whom the host can bring back now. `removed` did not go by their own choice."""

    @abstractmethod
    def reinstate(self, player: PlayerId, step: Step) -> None: ...


class ChargesToJoin(ABC):
    @abstractmethod
    def quote_to_join(self, options: Json) -> tuple[int, int]:
        """The chips that a newcomer with these options would get, and their price in cents."""


class Refunds(ABC):
    @abstractmethod
    def refund(self, player: PlayerId, step: Step) -> None:
        """Take out one of `removable`, as if they had never entered."""


class LimitsStandIns(ABC):
    """A bot cannot always play for someone who is away, and the game has its own way past them."""

    @abstractmethod
    def why_no_stand_in(self) -> Illegal | None: ...

    @abstractmethod
    def out_of_play(self) -> list[PlayerId]:
        """Who will have no more turns, though they have not left."""

    @abstractmethod
    def set_away(self, player: PlayerId, away: bool, step: Step) -> None: ...


class KeepsPastSecrets(ABC):
    """A view or a history shows a player cards of theirs that are no longer in play."""

    @abstractmethod
    def hide_past_secrets(self, player: PlayerId, step: Step) -> None:
        """The seat has a new token, which may be someone else's."""


class Tallied(ABC):
    """Its players have statistics. They are counted from its records, so a move costs no more."""

    @abstractmethod
    def tally(self, open_archive: "OpenArchive") -> "Tally": ...


class Adjustable(ABC):
    """For `set_settings`. Without this part, settings change only in the lobby."""

    adjustable_in_play: ClassVar[Sequence[str]] = ()

    @abstractmethod
    def keep_choices_from(self, earlier: object) -> None:
        """This lobby replaces that one, and the same players have joined it."""

    def why_not_become(self, other: object) -> Illegal | None:
        """Why the game in play cannot take the settings of that new one."""
        return None

    def after_adjusting(self, changed: Sequence[str], step: Step) -> None:
        """The settings of these names have been changed during play."""
        step.announce("The host changed the stakes or the house rules, from the next hand.")


class HasFormats:
    """A kind whose settings choose between several classes. `registry.FORMATS` lists them."""

    format: ClassVar[str]


class Duplicate:
    """`battle` replays each seed with the seats rotated, to take the luck out."""


class ScoredByAmount(ABC):
    """In `battle` a game is worth an amount, where other games are won or lost."""

    score_unit: ClassVar[str]

    @abstractmethod
    def scores(self) -> Mapping[PlayerId, float]:
        """For this finished game, in `score_unit`."""

    @abstractmethod
    def forfeit(self, step: Step) -> None:
        """Give up for `to_act`, whose strategy has failed."""


class Notated(ABC):
    """`battle` saves these games in a notation of their own."""

    @abstractmethod
    def notation(self, number: int, step: Step, notes: list[str], viewer: PlayerId | None) -> str:
        """This finished game as the viewer saw it, or with none, secrets and all.

        `step` saw all of it.
        """


class TellsHands(ABC):
    """`battle` tells a strategy how each hand ended, and not only the whole game."""

    is_one_hand: ClassVar[bool]
    """If so, the hands of successive games are numbered on."""

    @abstractmethod
    def hands_just_ended(self, viewer: PlayerId) -> list[Json]:
        """Each as a view's `last_hand`: those of the viewer's that the latest move ended."""


class Titled(ABC):
    """Its settings choose between games that go by different names."""

    @abstractmethod
    def title(self) -> Message | None:
        """For `battle`'s report; None for the game that goes by the kind's own name."""


class Crowded:
    """It can have more players than a view can list, and it draws their seats itself."""


class TakesNames(ABC):
    """Its players need no device, so the host can enter them by name."""

    @abstractmethod
    def why_no_room_for(self, count: int) -> Illegal | None: ...

    @abstractmethod
    def join_by_name(self, players: Sequence[PlayerId], step: Step) -> None:
        """Seat these newcomers, for whom there is room."""
