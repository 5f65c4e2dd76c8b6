"""Typing a result in, correcting one and striking one out."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from msgspec.structs import replace
from pydantic import Field, model_validator

from tableside.clubs.book import BOT, TYPED, Outcome, Result, Row, guest_id
from tableside.clubs.changes.base import Asker, Change
from tableside.clubs.fields import (
    MAX_ENTRANTS,
    MAX_KNOCKOUTS,
    MAX_ROWS,
    Day,
    Id,
    Kind,
    PersonName,
    Title,
)
from tableside.clubs.model import Charter
from tableside.clubs.places import first_beyond, with_ties_counted
from tableside.clubs.secretary import Session
from tableside.errors import Illegal, Invalid
from tableside.money.cents import Cents
from tableside.step import Json
from tableside.validation import BadValue, Model
from tableside.words import money

Entrants = Annotated[int, Field(ge=1, le=MAX_ENTRANTS)]


class TypedRow(Model):
    """With no `member_id`, `name` is a guest's. A result's row can be sent back as it is."""

    member_id: Id | None = None
    name: PersonName | None = None
    bot: bool = False
    place: Entrants | None
    paid_in: Cents | None = None
    paid_out: Cents | None = None
    paid_in_cash: Cents | None = None
    knockouts: Annotated[int, Field(ge=0, le=MAX_KNOCKOUTS)] = 0

    @model_validator(mode="before")
    @classmethod
    def _without_what_is_worked_out(cls, row: object) -> object:
        """Any other field is refused: a misspelt `paid_out` would drop the night's money."""
        if not isinstance(row, dict):
            return row
        return {key: row[key] for key in row if key not in ("guest_id", "net", "points")}

    @model_validator(mode="after")
    def _is_someone(self) -> Self:
        if not (self.member_id or self.name):
            raise BadValue("Give a member_id, or a guest's name.")
        has_money = self.paid_in or self.paid_out or self.paid_in_cash
        if self.place is None and not has_money:
            raise BadValue("Give a place.")
        if self.bot and has_money:
            raise BadValue("A bot has no money.")
        return self


Rows = Annotated[list[TypedRow], Field(min_length=1, max_length=MAX_ROWS)]


class AddResult(Change):
    date: Day
    buy_in: Cents = 0
    rows: Rows
    entrants: Entrants | None = None
    title: Title = ""
    kind: Kind = TYPED
    settled: bool = False

    def apply(self, session: Session, asker: Asker) -> Json:
        result = Result(
            id=session.club.new_id("r"),
            source="typed",
            date=self.date,
            title=self.title,
            kind=self.kind,
            outcome=_outcome(session.club, self.rows, self.buy_in, self.entrants, self.settled),
            settled=self.settled,
        )
        # A game's ledger can have this, when a purchase is struck out after it was paid for.
        if any(row.paid_in_cash > row.paid_in for row in result.outcome.rows):
            raise Invalid("more_than_paid_in", "Nobody can have paid more in cash than in all.")
        session.write(result)
        return {"id": result.id}


class CorrectResult(Change):
    """What is left out stays. New rows stand in place of a game's own, until `follow_game`."""

    type: Literal["correct_result"]
    result_id: Id
    date: Day | None = None
    title: Title | None = None
    kind: Kind | None = None
    settled: bool | None = None
    buy_in: Cents | None = None
    entrants: Entrants | None = None
    rows: Rows | None = None

    def apply(self, session: Session, asker: Asker) -> None:
        old = session.book.result(self.result_id)
        given = self.model_dump(include={"date", "title", "kind", "settled"}, exclude_none=True)
        new = replace(old, **given)
        outcome = self._outcome(session.club, new)
        if _without_players(outcome) != _without_players(old.outcome):
            overridden = (old.overridden or old.outcome) if old.source == "game" else None
            new = replace(new, outcome=outcome, overridden=overridden, corrected=True)
        if not new.settled:
            _check_adds_up(new.outcome)
        session.write(new)

    def _outcome(self, club: Charter, result: Result) -> Outcome:
        old = result.outcome
        buy_in = old.buy_in if self.buy_in is None else self.buy_in
        if self.rows is None:
            outcome = replace(old, buy_in=buy_in, entrants=self.entrants or old.entrants)
            _check_places([row.place for row in old.rows if row.place], outcome.entrants)
            return outcome
        unlisted = old.entrants - sum(row.place is not None for row in old.rows)
        entrants = self.entrants or unlisted + sum(row.place is not None for row in self.rows)
        # An old spreadsheet may never have added up, which must not stop a correction.
        is_lenient = result.source == "imported" and result.settled
        return _outcome(club, self.rows, buy_in, entrants, result.settled, is_lenient=is_lenient)


class FollowGame(Change):
    """Drop an admin's correction, and go by what the game says."""

    type: Literal["follow_game"]
    result_id: Id

    def apply(self, session: Session, asker: Asker) -> None:
        result = session.book.result(self.result_id)
        if result.overridden is None:
            raise Illegal("not_corrected", "This result has no correction to drop.")
        session.write(replace(result, outcome=result.overridden, overridden=None, corrected=False))


class StrikeResult(Change):
    """It stays in the list, and counts for nothing."""

    type: Literal["strike_result"]
    result_id: Id
    struck: bool = True

    def apply(self, session: Session, asker: Asker) -> None:
        session.write(replace(session.book.result(self.result_id), struck=self.struck))


def _outcome(
    club: Charter,
    typed: Sequence[TypedRow],
    buy_in: int,
    entrants: int | None,
    settled: bool,
    *,
    is_lenient: bool = False,
) -> Outcome:
    has_money = any(
        row.paid_out is not None or ((row.paid_in or row.paid_in_cash) and not settled)
        for row in typed
    )
    places = with_ties_counted([row.place for row in typed if row.place])
    entrants = entrants or len(places)
    _check_places(places, entrants)
    following, rows = iter(places), []
    for row, (who, name) in zip(typed, _identify(club, typed), strict=True):
        paid_in = (
            (buy_in if has_money and not row.bot else 0) if row.paid_in is None else row.paid_in
        )
        rows.append(
            Row(
                who,
                next(following) if row.place else None,
                paid_in,
                row.paid_out or 0,
                row.paid_in_cash or 0,
                row.knockouts,
                name="" if row.member_id else name,
            )
        )
    outcome = Outcome(rows=rows, entrants=entrants, buy_in=buy_in, has_money=has_money)
    if not is_lenient:
        _check_adds_up(outcome)
    return outcome


def _identify(club: Charter, typed: Sequence[TypedRow]) -> list[tuple[str, str]]:
    """Each row's `who` and name."""
    people, found, seen = club.people(), [], set()
    for number, row in enumerate(typed, 1):
        if row.member_id is None:
            name = str(row.name)
            who = BOT if row.bot else guest_id(name)
        elif row.member_id in people:
            who, name = row.member_id, people[row.member_id].name
        else:
            raise Invalid("no_such_member", "Row {row} names no member of this club.", row=number)
        if who in seen and who != BOT:
            raise Invalid("listed_twice", "{name} is in this result twice.", name=name)
        seen.add(who)
        found.append((who, name))
    return found


def _check_places(places: Sequence[int], entrants: int) -> None:
    if (at := first_beyond(places, entrants)) is not None:
        raise Invalid(
            "bad_place",
            "Place {place} does not fit a night of {entrants}. Check the places, or say how many"
            " entered.",
            place=places[at],
            entrants=entrants,
        )


def _check_adds_up(outcome: Outcome) -> None:
    paid_in = sum(row.paid_in for row in outcome.rows)
    paid_out = sum(row.paid_out for row in outcome.rows)
    if outcome.has_money and paid_in != paid_out:
        raise Invalid(
            "unbalanced",
            "The money does not add up: {paid_in} was paid in and {paid_out} paid out, a"
            " difference of {difference}.",
            paid_in=money(paid_in),
            paid_out=money(paid_out),
            difference=money(abs(paid_in - paid_out)),
        )


def _without_players(outcome: Outcome) -> Outcome:
    """So that a form that is sent back unchanged does not count as a correction."""
    rows = (replace(row, player_id="", name="", counts=None) for row in outcome.rows)
    return replace(outcome, rows=sorted(rows, key=repr))
