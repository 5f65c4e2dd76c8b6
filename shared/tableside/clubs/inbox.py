"""Taking a game's report. It is never refused, and needs only the club's item."""

from collections.abc import Callable, Mapping

from tableside.clubs.access import holder_of
from tableside.clubs.book import BOT, Mailed, Outcome, Result, Row, guest_id
from tableside.clubs.model import MAX_GAMES_LISTED, Charter, ListedGame
from tableside.clubs.secretary import Ports, Secretary, Session
from tableside.errors import Forbidden, Illegal, NotFound, Unauthorized
from tableside.reports import Finisher, Report
from tableside.room.names import name_key
from tableside.step import PlayerId
from tableside.tallies import Counts, Tally


def takes_games_from(ports: Ports, club_id: str, token_hash: str) -> bool:
    """Whether this token could still open a game of the club."""
    try:
        club = Secretary(ports).open(club_id).club
        holder_of(club, token_hash).check_admin()
        club.check_room()
    except (NotFound, Unauthorized, Forbidden, Illegal):
        return False
    return True


def receive(
    ports: Ports, club_id: str, report: Report, revision: int, tally: Callable[[], Tally]
) -> None:
    """`tally` reads all the game's hands, so it is called only for a result that is new."""
    Secretary(ports).commit(club_id, lambda session: _take(session, report, revision, tally))


def _take(session: Session, report: Report, revision: int, tally: Callable[[], Tally]) -> None:
    club = session.club
    # This only saves a write. For a game that is no longer listed, the book ignores the repeat.
    if any(game.key == report.key and game.revision >= revision for game in club.games):
        return
    listed = ListedGame(
        key=report.key,
        revision=revision,
        game_id=report.game_id,
        name=report.name,
        kind=report.kind,
        status=report.status,
        heard_ms=session.now_ms,
    )
    others = [game for game in club.games if game.key != report.key]
    # Those that have finished are forgotten first.
    others.sort(key=lambda game: game.status != "finished")
    club.games = [*others, listed][-MAX_GAMES_LISTED:]
    if report.has_had_result:
        counts = tally().players if report.finishers else {}
        session.write(Mailed(_result(club, report, revision, counts)))
    session.is_changed = True


def _result(
    club: Charter, report: Report, revision: int, counts: Mapping[PlayerId, Counts]
) -> Result:
    people = club.people()
    seated = {people[f.member_id].id for f in report.finishers if f.member_id in people}
    by_name = {name_key(m.name): m.id for m in club.members if people[m.id].id not in seated}
    by_name |= {name_key(m.name): m.id for m in club.listed() if m.id not in seated}

    def member_id(finisher: Finisher) -> str | None:
        if finisher.is_vouched_for and not finisher.member_id:
            return by_name.get(name_key(finisher.name))
        return finisher.member_id if finisher.member_id in people else None

    rows = [_row(finisher, member_id(finisher), counts) for finisher in report.finishers]
    return Result(
        id=report.key,
        source="game",
        date=club.day_at(report.began_ms),
        title=report.name,
        kind=report.kind,
        outcome=Outcome(
            rows=rows,
            entrants=sum(row.place is not None for row in rows),
            buy_in=report.buy_in,
            has_money=report.has_money,
        ),
        game_id=report.game_id,
        revision=revision,
    )


def _row(finisher: Finisher, member_id: str | None, counts: Mapping[PlayerId, Counts]) -> Row:
    own = [counts[player] for player in finisher.played_as if player in counts]
    return Row(
        BOT if finisher.is_bot else member_id or guest_id(finisher.name),
        finisher.place,
        finisher.paid_in,
        finisher.paid_out,
        finisher.paid_in_cash,
        finisher.knockouts,
        finisher.player_id,
        "" if member_id and finisher.member_id else finisher.name,
        Counts.sum(own) if own and not finisher.is_bot else None,
    )
