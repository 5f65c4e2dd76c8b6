"""The shapes of a club's replies and actions, for the OpenAPI document alone."""

from typing import Annotated, Any, Union

from pydantic import Field
from typing_extensions import TypedDict

from tableside.clubs.changes.actions import ACTIONS
from tableside.clubs.founding import NewClub
from tableside.clubs.views.home import ClubView
from tableside.clubs.views.member import MemberSeason
from tableside.clubs.views.money import Balances, PaymentsPage, Statement
from tableside.clubs.views.preview import Imported, ImportPreview
from tableside.clubs.views.results import Guests, ResultsPage, ResultView
from tableside.clubs.views.season import Champions, ClubStandings, Race
from tableside.clubs.views.statistics import SeasonStatistics


class NewMember(TypedDict):
    member_id: str
    token: str


class NewResult(TypedDict):
    result_id: str


class AdminToken(TypedDict):
    admin_token: str


class ClubActed(TypedDict):
    club: ClubView
    id: str | None
    token: str | None


ACTION: Any = Annotated[Union[tuple(ACTIONS.values())], Field(discriminator="type")]  # noqa: UP007
REPLIES = (
    AdminToken,
    Balances,
    Champions,
    ClubActed,
    ClubStandings,
    ClubView,
    Guests,
    Imported,
    ImportPreview,
    MemberSeason,
    NewClub,
    NewMember,
    NewResult,
    PaymentsPage,
    Race,
    ResultsPage,
    ResultView,
    SeasonStatistics,
    Statement,
)
