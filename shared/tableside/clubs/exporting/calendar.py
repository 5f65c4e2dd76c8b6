"""The next night as an iCalendar file (RFC 5545)."""

import re
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from tableside.clubs.model import Charter, NextNight

HOURS = 4
_LINE_BYTES = 75


def calendar(club: Charter, night: NextNight, now_ms: int) -> str:
    texts = {"SUMMARY": club.name, "LOCATION": night.place, "DESCRIPTION": night.note}
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//tableside//club//EN",
        "BEGIN:VEVENT",
        f"UID:tableside-{club.club_id}-{night.id}",
        f"SEQUENCE:{night.edits}",
        f"DTSTAMP:{datetime.fromtimestamp(now_ms / 1000, UTC):%Y%m%dT%H%M%SZ}",
        *_times(night, club.time_zone),
        *(f"{name}:{_escaped(text)}" for name, text in texts.items() if text),
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    return "".join(map(_folded, lines))


def _times(night: NextNight, time_zone: str | None) -> list[str]:
    """With no time zone, a calendar takes the time to be its own."""
    if night.time is None:
        day = date.fromisoformat(night.date)
        following = day + timedelta(days=1)
        return [f"DTSTART;VALUE=DATE:{day:%Y%m%d}", f"DTEND;VALUE=DATE:{following:%Y%m%d}"]
    start, mark = datetime.fromisoformat(f"{night.date}T{night.time}"), ""
    if time_zone:
        start, mark = start.replace(tzinfo=ZoneInfo(time_zone)).astimezone(UTC), "Z"
    end = start + timedelta(hours=HOURS)
    return [f"DTSTART:{start:%Y%m%dT%H%M%S}{mark}", f"DTEND:{end:%Y%m%dT%H%M%S}{mark}"]


def _escaped(text: str) -> str:
    return re.sub(r"([\\;,])", r"\\\1", text)


def _folded(line: str) -> str:
    parts = [""]
    for char in line:
        if len((parts[-1] + char).encode()) > _LINE_BYTES:
            parts.append(" ")
        parts[-1] += char
    return "\r\n".join(parts) + "\r\n"
