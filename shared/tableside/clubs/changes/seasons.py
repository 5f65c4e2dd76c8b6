"""Seasons. They may overlap, as when Rummy has a table of its own."""

from datetime import date, timedelta
from typing import Literal

from tableside.clubs.changes.base import Asker, Change
from tableside.clubs.fields import FIRST_DAY, ClubScoring, Day, Id, Name
from tableside.clubs.model import MAX_SEASONS, Season
from tableside.clubs.secretary import Session
from tableside.errors import Illegal, Invalid
from tableside.step import Json


class StartSeason(Change):
    """It is scored as the present season is, except for what `scoring` gives."""

    type: Literal["start_season"]
    name: Name
    starts: Day | None = None
    ends: Day | None = None
    scoring: ClubScoring | None = None
    ends_current: bool = True

    def apply(self, session: Session, asker: Asker) -> Json:
        club, starts = session.club, self.starts or session.today
        if len(club.seasons) >= MAX_SEASONS:
            raise Illegal(
                "too_many_seasons", "A club has at most {most} seasons.", most=MAX_SEASONS
            )
        current = session.season(None)
        # A season that is over already is being added from the past, and ends no other.
        is_past = self.ends is not None and self.ends < session.today
        if (
            self.ends_current
            and not is_past
            and current.covers(starts)
            and (current.starts or FIRST_DAY) < starts
        ):
            current.ends = (date.fromisoformat(starts) - timedelta(days=1)).isoformat()
        scoring = (self.scoring or ClubScoring()).over(current.scoring)
        season = Season(
            id=club.new_id("s"), name=self.name, starts=starts, ends=self.ends, scoring=scoring
        )
        _check_dates(season)
        club.seasons.append(season)
        return {"id": season.id}


class EditSeason(Change):
    """What is left out stays as it is. A date of null leaves that end open."""

    type: Literal["edit_season"]
    season_id: Id
    name: Name | None = None
    starts: Day | None = None
    ends: Day | None = None
    scoring: ClubScoring | None = None

    def apply(self, session: Session, asker: Asker) -> None:
        season = session.season(self.season_id)
        season.name = self.name or season.name
        if "starts" in self.model_fields_set:
            season.starts = self.starts
        if "ends" in self.model_fields_set:
            season.ends = self.ends
        if self.scoring:
            season.scoring = self.scoring.over(season.scoring)
        _check_dates(season)


class DeleteSeason(Change):
    """Its results stay in the club."""

    type: Literal["delete_season"]
    season_id: Id

    def apply(self, session: Session, asker: Asker) -> None:
        season = session.season(self.season_id)
        if len(session.club.seasons) == 1:
            raise Illegal("last_season", "A club needs a season. Change this one instead.")
        session.club.seasons.remove(season)


def _check_dates(season: Season) -> None:
    if season.starts and season.ends and season.ends < season.starts:
        raise Invalid("ends_before_start", "A season cannot end before it starts.")
