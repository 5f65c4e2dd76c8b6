"""A club as CSV files. `results.csv` can be imported again."""

from collections.abc import Callable, Iterator, Mapping

from tableside.clubs import balances, scoring
from tableside.clubs.secretary import Session
from tableside.clubs.views.common import names
from tableside.clubs.views.results import results_within, row_name
from tableside.clubs.views.season import standing_row
from tableside.money.spreadsheet import as_text
from tableside.words import write_cents

CASH_BOX = "(cash box)"

Rows = Iterator[tuple[object, ...]]


def _standings(session: Session, season_id: str | None) -> Rows:
    yield "rank", "name", "points", "played", "wins", "knockouts", "net"
    season = session.season(season_id)
    for row in map(standing_row, scoring.standings(session.club, season, session.book)):
        counts = row["played"], row["wins"], row["knockouts"]
        points, net = f"{row['points']:.2f}", write_cents(row["net"])
        yield row["rank"], as_text(row["name"]), points, *counts, net


def _results(session: Session, season_id: str | None) -> Rows:
    yield (
        *("date", "name", "place", "buy_in", "paid_in", "paid_out", "paid_in_cash", "knockouts"),
        *("entrants", "title", "kind", "settled", "struck", "result_id"),
    )
    people = session.club.people()
    for result in results_within(session, season_id):
        outcome = result.outcome
        about = (outcome.entrants, as_text(result.title), result.kind)
        flags = _flag(result.settled), _flag(result.struck)
        for row in sorted(outcome.rows, key=lambda row: (row.place is None, row.place)):
            amounts = [
                write_cents(cents) if cents or outcome.has_money else ""
                for cents in (outcome.buy_in, row.paid_in, row.paid_out, row.paid_in_cash)
            ]
            name = as_text(row_name(row, people))
            yield result.date, name, row.place, *amounts, row.knockouts, *about, *flags, result.id


def _balances(session: Session, season_id: str | None) -> Rows:
    yield "name", "net"
    known = names(session)
    for party, net in balances.balances(session.club, session.book).items():
        yield as_text(known.get(party, CASH_BOX)), write_cents(net)


def _payments(session: Session, season_id: str | None) -> Rows:
    yield "date", "from", "to", "amount", "struck"
    known = names(session)
    for each in session.book.payments.values():
        parties = (as_text(known.get(party, CASH_BOX)) for party in (each.payer, each.payee))
        yield (
            session.club.day_at(each.at_ms),
            *parties,
            write_cents(each.amount),
            _flag(each.struck),
        )


def _members(session: Session, season_id: str | None) -> Rows:
    yield "name", "admin", "retired"
    for member in session.club.listed():
        yield as_text(member.name), _flag(member.is_admin), _flag(member.retired)


def _flag(value: bool) -> str:
    return "yes" if value else "no"


EXPORTS: Mapping[str, Callable[[Session, str | None], Rows]] = {
    "standings": _standings,
    "results": _results,
    "balances": _balances,
    "payments": _payments,
    "members": _members,
}
"""Only the standings and the results go by the season."""
