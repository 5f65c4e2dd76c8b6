"""The next night as an iCalendar file."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event

from tableside.clubs.model import Charter, NextNight

USUAL_LENGTH = timedelta(hours=4)


def calendar(club: Charter, night: NextNight, now_ms: int) -> bytes:
    start, end = _times(night, club.time_zone)
    event = Event.new(
        uid=f"tableside-{club.club_id}-{night.id}",
        sequence=night.edits,
        stamp=datetime.fromtimestamp(now_ms / 1000, UTC),
        start=start,
        end=end,
        summary=club.name,
        location=night.place or None,
        description=night.note or None,
    )
    whole = Calendar(version="2.0", prodid="-//tableside//club//EN")
    whole.add_component(event)
    return bytes(whole.to_ical())


def _times(night: NextNight, time_zone: str | None) -> tuple[date, date]:
    """With no time zone, a calendar takes the time to be its own."""
    if night.time is None:
        day = date.fromisoformat(night.date)
        return day, day + timedelta(days=1)
    start = datetime.fromisoformat(f"{night.date}T{night.time}")
    if time_zone:
        start = start.replace(tzinfo=ZoneInfo(time_zone)).astimezone(UTC)
    return start, start + USUAL_LENGTH
