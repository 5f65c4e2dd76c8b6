"""A club's item. These fields are stored. Results and payments grow, so they are in `book`."""

from datetime import UTC, datetime
from typing import Any, Literal
from zoneinfo import ZoneInfo

from msgspec import Struct

from tableside.errors import NotFound

MAX_MEMBERS = 1000
MAX_MEMBERS_WITH_MERGED = 1500
MAX_LINKS = 3
"""For each member."""
MAX_FORMER_NAMES = 2
MAX_ADMIN_LINKS = 8
MAX_SEASONS = 100
MAX_GAMES_LISTED = 20

Formula = Literal["linear", "root", "neau"]
Answer = Literal["yes", "no", "maybe"]
Day = str
"""An ISO date, so that days sort as text."""


class Member(Struct, kw_only=True, omit_defaults=True):
    id: str
    name: str
    token_hashes: list[str] = []
    is_admin: bool = False
    retired: bool = False
    merged_into: str | None = None
    """Results keep the id that they were made with, so a merge can be undone."""
    former_names: list[str] = []
    """Short hashes, by which an import still finds a member who has been renamed."""


class AdminLink(Struct):
    """An admin's token that is no member's."""

    id: str
    token_hash: str
    issued_ms: int


class Scoring(Struct, kw_only=True):
    formula: Formula = "linear"
    best_of: int | None = None
    knockout_points: float = 0
    attendance_points: float = 0
    kinds: list[str] | None = None
    """None for every kind."""


class Season(Struct, kw_only=True):
    id: str
    name: str
    starts: Day | None = None
    ends: Day | None = None
    """The last day that counts."""
    scoring: Scoring

    def covers(self, day: Day) -> bool:
        return (self.starts or day) <= day <= (self.ends or day)


class NextNight(Struct, kw_only=True):
    id: str
    date: Day
    time: str | None = None
    place: str = ""
    note: str = ""
    edits: int = 0
    answers: dict[str, Answer] = {}


class ListedGame(Struct, kw_only=True):
    key: str
    revision: int
    game_id: str
    name: str
    kind: str
    status: Literal["waiting", "playing", "finished"]
    heard_ms: int


class Charter(Struct, kw_only=True):
    """All of the item that moves with the club to another server."""

    club_id: str
    name: str
    time_zone: str | None = None
    members: list[Member] = []
    admin_links: list[AdminLink] = []
    seasons: list[Season] = []
    usual: dict[str, dict[str, Any]] = {}
    """The settings for each kind of game, the latest to be set last."""
    next_night: NextNight | None = None
    counters: dict[str, int] = {}
    """By the letter that begins an id."""

    def new_id(self, letter: str) -> str:
        self.counters[letter] = self.counters.get(letter, 0) + 1
        return f"{letter}{self.counters[letter]}"

    def day_at(self, time_ms: int) -> Day:
        zone = ZoneInfo(self.time_zone) if self.time_zone else UTC
        return datetime.fromtimestamp(time_ms / 1000, zone).date().isoformat()

    def people(self) -> dict[str, Member]:
        """For every id, the member whom it now means."""
        found = {member.id: member for member in self.members}
        for member in self.members:
            passed = []
            while member.merged_into:
                passed.append(member.id)
                member = found[member.merged_into]
            found.update(dict.fromkeys(passed, member))
        return found

    def listed(self) -> list[Member]:
        return [member for member in self.members if member.merged_into is None]

    def member(self, member_id: str) -> Member:
        if member := self.people().get(member_id):
            return member
        raise no_such_member()

    def season(self, season_id: str | None, now_ms: int) -> Season:
        """With no id: the newest that is running, or else the last to have begun."""
        if season_id is None:
            today = self.day_at(now_ms)
            begun = [each for each in self.seasons if (each.starts or today) <= today]
            running = [each for each in begun if each.covers(today)]
            return max(reversed(running or begun or self.seasons), key=lambda s: s.starts or "")
        for season in self.seasons:
            if season.id == season_id:
                return season
        raise NotFound("no_such_season", "This club has no such season.")


def no_such_member() -> NotFound:
    return NotFound("no_such_member", "This club has no such member.")
