"""The bodies of requests to a club."""

from typing import Any

from pydantic import Field

from tableside.clubs.changes.results import AddResult
from tableside.clubs.fields import MAX_ROWS, ClubScoring, Id, Name, PersonName, TimeZone
from tableside.clubs.founding import FIRST_SEASON
from tableside.validation import Model
from tableside_functions.api.native.bodies import RequestId


class CreateClub(Model):
    name: Name
    scoring: ClubScoring | None = None
    time_zone: TimeZone | None = None
    season_name: Name = FIRST_SEASON


class AskMember(Model):
    request_id: RequestId | None = None
    name: PersonName


class AskResult(AddResult):
    request_id: RequestId | None = None


class AskGameAdded(Model):
    game_id: Id
    host_token: str = Field(max_length=200)
    members: dict[Id, Id | None] = Field(
        default_factory=dict,
        max_length=MAX_ROWS,
        description="By player: a member, or null for a guest. The others are matched by name.",
    )


class PostClubAction(Model):
    request_id: RequestId | None = None
    action: dict[str, Any] = Field(
        description="A ClubAction", examples=[{"type": "answer", "coming": "yes"}]
    )
