"""Adding a spreadsheet's nights: all of them or none, and none that the club has already."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256

from pydantic import InstanceOf

from tableside.clubs.book import Outcome, Result, Row, name_hash
from tableside.clubs.changes.base import Asker, Change
from tableside.clubs.changes.members import check_room_for
from tableside.clubs.model import Member
from tableside.clubs.reading.nights import Night, Reading
from tableside.clubs.secretary import Session
from tableside.room.names import name_key
from tableside.step import Json


@dataclass(slots=True)
class Import:
    results: list[Result] = field(default_factory=list)
    members: list[Member] = field(default_factory=list)
    known: int = 0
    """The nights that were left out."""


class ImportNights(Change):
    reading: InstanceOf[Reading]

    def digest(self) -> str:
        return _hash(self.reading.nights)

    def apply(self, session: Session, asker: Asker) -> Json:
        added = add_nights(session, self.reading.nights)
        return {"results": len(added.results), "members": len(added.members)}


def add_nights(session: Session, nights: Iterable[Night]) -> Import:
    """A preview calls this too, on a session that is then dropped."""
    club, added, people = session.club, Import(), session.club.people()
    ids = _ids_by_name(session)
    # A night is known by how a file wrote it, which outlasts corrections and changes of name, or
    # else by who finished where, which finds one that was played or typed here.
    unmatched = {result.id: result for result in session.book.in_order()}
    by_key: dict[str, list[str]] = {}
    for result in unmatched.values():
        rows = result.outcome.rows
        finish = [
            (people[r.who].id if r.who in people else name_key(r.name), r.place) for r in rows
        ]
        for key in (result.import_key, _key(result.date, (each for each in finish if each[1]))):
            by_key.setdefault(key, []).append(result.id)

    for night in nights:
        written = _key(night.date, ((name_key(f.name), f.place) for f in night.finishes))
        meant = [(ids.get(name_hash(f.name)) or name_key(f.name), f.place) for f in night.finishes]
        same = [*by_key.get(written, ()), *by_key.get(_key(night.date, meant), ())]
        if any(unmatched.pop(result_id, None) for result_id in same):
            added.known += 1
            continue
        for each in night.finishes:
            if name_hash(each.name) not in ids:
                member = Member(id=club.new_id("m"), name=each.name)
                ids[name_hash(member.name)] = member.id
                added.members.append(member)
        added.results.append(_result(club.new_id("r"), night, written, ids))
    check_room_for(club, len(added.members))
    club.members += added.members
    session.write(*added.results)
    return added


def _ids_by_name(session: Session) -> dict[str, str]:
    """A present name comes before that of a merged member, and that before a former name."""
    club, people = session.club, session.club.people()
    return {
        **{name: people[m.id].id for m in club.members for name in m.former_names},
        **{name_hash(member.name): people[member.id].id for member in club.members},
        **{name_hash(member.name): member.id for member in club.listed()},
    }


def _result(result_id: str, night: Night, key: str, ids: dict[str, str]) -> Result:
    rows = [
        Row(ids[name_hash(f.name)], f.place, night.paid_in(f), f.paid_out or 0, 0, f.knockouts)
        for f in night.finishes
    ]
    outcome = Outcome(
        rows=rows, entrants=night.entrants, buy_in=night.buy_in, has_money=night.has_money
    )
    return Result(
        id=result_id,
        source="imported",
        date=night.date,
        title=night.title,
        outcome=outcome,
        settled=True,
        import_key=key,
    )


def _key(date: str, finishes: Iterable[tuple[str, int | None]]) -> str:
    return _hash((date, sorted(finishes)))


def _hash(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:16]
