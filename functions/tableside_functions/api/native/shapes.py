"""The shapes of replies, for the OpenAPI document alone. Tests hold the routes to them."""

from typing import Annotated, Any, Literal, NotRequired, Union, get_type_hints

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from tableside.games.poker.formats.tournament.real_chips.shapes import EntrantRow, NightPlan
from tableside.games.poker.history.advice import Advice
from tableside.games.poker.history.reader import Chart, ReplayPage
from tableside.games.poker.history.review import Review
from tableside.games.poker.history.statistics import Statistics
from tableside.games.poker.shapes import StandingRow
from tableside.games.poker.table.odds import Odds
from tableside.games.poker.variants.explanations import Variants
from tableside.games.rummy.history import DealHistory
from tableside.hosting import NewGame
from tableside.money.ledger import Ledger
from tableside.registry import NATIVE, UNDEALT, native_game_class
from tableside.room.tickets import Granted
from tableside.room.view import LogEntry, RoomView
from tableside_functions.problems import Problem


class NextGame(TypedDict):
    game_id: str


class Joined(TypedDict):
    player_id: str
    token: NotRequired[str]
    pending: NotRequired[bool]


class Ticket(TypedDict):
    ticket: str


class Address(TypedDict):
    url: str
    adapter: str | None


class Config(TypedDict):
    websocket_url: str | None
    public_url: str | None
    addresses: list[Address]
    loopback_only: bool
    create_key_required: bool


class PushKey(TypedDict):
    public_key: str | None


class QrCode(TypedDict):
    rows: list[str]


class Log(TypedDict):
    entries: list[LogEntry]


class Page(TypedDict):
    total: int
    next_from: int | None


class StandingsPage(Page):
    rows: list[StandingRow]


class EntrantsPage(Page):
    rows: list[EntrantRow]


class LedgerPage(Page, Ledger):
    names: dict[str, str]
    bounties: dict[str, int]


class LegalAction(BaseModel, extra="allow"):
    type: str


def view_of(kind: str) -> Any:
    """`RoomView`, with the `settings` that this kind takes and the `state` that it gives."""
    rules = native_game_class(kind)
    narrowed = {
        "kind": Literal[kind],
        "legal": list[LegalAction],
        "settings": rules.settings_model,
        "state": get_type_hints(rules.view)["return"],
    }
    return TypedDict(f"{kind.title()}View", get_type_hints(RoomView) | narrowed)  # type: ignore[operator]


REPLIES: dict[str, Any] = {
    "View": Annotated[Union[tuple(map(view_of, NATIVE | UNDEALT))], Field(discriminator="kind")],  # noqa: UP007
    "Token": Granted,
    **{
        shape.__name__: shape
        for shape in (
            Advice,
            Chart,
            Config,
            DealHistory,
            EntrantsPage,
            Joined,
            LedgerPage,
            Log,
            NewGame,
            NextGame,
            NightPlan,
            Odds,
            Variants,
            Problem,
            PushKey,
            QrCode,
            ReplayPage,
            Review,
            StandingsPage,
            Statistics,
            Ticket,
        )
    },
}
"""By the name that a route gives `replies`."""
