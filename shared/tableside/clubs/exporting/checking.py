"""A club's file may have been edited or damaged, so it is held to all that the club itself is."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec import to_builtins
from msgspec.structs import astuple
from pydantic import TypeAdapter

from tableside.clubs import fields, model
from tableside.clubs.access import parse_club_id
from tableside.clubs.book import BOT, Outcome, Payment, Result, is_guest
from tableside.clubs.changes.planning import is_short_enough
from tableside.clubs.model import Charter, Member
from tableside.clubs.places import first_beyond, with_ties_counted
from tableside.errors import Invalid, Refusal
from tableside.registry import NATIVE, UNDEALT
from tableside.room.names import MAX_PLAYER_NAME, clean_name, name_key

MAX_CENTS_IN_A_ROW = 10**13
MAX_COUNT = 10**18
MAX_TIME_MS = 7 * 10**12

_SHORT = re.compile(r"[\w-]{0,32}", re.ASCII)
_ADAPTERS: dict[str, TypeAdapter[Any]] = {
    name: TypeAdapter(getattr(fields, name))
    for name in ("Day", "Time", "TimeZone", "Kind", "Name", "Title", "Note")
}


def check_club(club: Charter, results: Sequence[Result], payments: Sequence[Payment]) -> None:
    with _at("club"):
        _check_charter(club)
    with _at("members"):
        _check_members(club)
    members = {member.id for member in club.members}
    with _at("seasons"):
        _check_seasons(club)
    with _at("next_night"):
        _check_next_night(club, members)
    with _at("results"):
        _check_ids(club, [each.id for each in results if each.source != "game"], "r")
        _require(len({each.id for each in results}) == len(results))
    for number, result in enumerate(results):
        with _at(f"results[{number}]"):
            _check_result(result, members)
    with _at("payments"):
        _check_ids(club, [each.id for each in payments], "y")
    for number, payment in enumerate(payments):
        with _at(f"payments[{number}]"):
            _check_payment(payment, members)


def _check_charter(club: Charter) -> None:
    _require(parse_club_id(club.club_id) == club.club_id)
    _check("Name", club.name)
    _check("TimeZone", club.time_zone)
    _require(
        club.counters.keys() <= {*"amnrsy"} and all(0 <= n < 10**9 for n in club.counters.values())
    )
    _require(len(club.admin_links) <= model.MAX_ADMIN_LINKS)
    _check_ids(club, [link.id for link in club.admin_links], "a")
    _check_short(*(link.token_hash for link in club.admin_links))
    _require(all(0 <= link.issued_ms < MAX_TIME_MS for link in club.admin_links))
    _require(club.usual.keys() <= (NATIVE | UNDEALT).keys())
    # The settings themselves are checked when a game is made, by the limits of that day.
    _require(all(map(is_short_enough, club.usual.values())))


def _check_members(club: Charter) -> None:
    listed, own = club.listed(), {member.id: member for member in club.members}
    _require(len(listed) <= model.MAX_MEMBERS and len(own) <= model.MAX_MEMBERS_WITH_MERGED)
    _require(len({name_key(member.name) for member in listed}) == len(listed))
    _check_ids(club, [member.id for member in club.members], "m")
    for member in club.members:
        _check_name(member.name)
        _require(len(member.token_hashes) <= model.MAX_LINKS)
        _require(len(member.former_names) <= model.MAX_FORMER_NAMES)
        _require(all(len(each) <= 20 for each in (*member.token_hashes, *member.former_names)))
        _check_short(*member.token_hashes, *member.former_names)
        _check_merges_end(member, own)


def _check_merges_end(member: Member, own: dict[str, Member]) -> None:
    seen = set()
    while member.merged_into is not None:
        _require(member.merged_into in own and member.id not in seen)
        seen.add(member.id)
        member = own[member.merged_into]


def _check_seasons(club: Charter) -> None:
    _require(1 <= len(club.seasons) <= model.MAX_SEASONS)
    _check_ids(club, [season.id for season in club.seasons], "s")
    for season in club.seasons:
        _check("Name", season.name)
        _check("Day", season.starts)
        _check("Day", season.ends)
        rules = to_builtins(season.scoring)
        _require(fields.ClubScoring.model_validate(rules).model_dump() == rules)


def _check_next_night(club: Charter, members: Collection[str]) -> None:
    if night := club.next_night:
        _check_ids(club, [night.id], "n")
        _check("Day", night.date)
        _check("Time", night.time)
        _check("Note", night.place)
        _check("Note", night.note)
        _require(0 <= night.edits < 10**9 and all(who in members for who in night.answers))


def _check_result(result: Result, members: Collection[str]) -> None:
    _check("Day", result.date)
    _check("Title", result.title)
    _check("Kind", result.kind)
    _check_short(result.id, result.import_key, result.game_id or "", *result.identities)
    _require(result.id.startswith("g") == (result.source == "game"))
    _require(0 <= result.revision < 10**9 and len(result.identities) <= 2 * fields.MAX_ROWS)
    for who in result.identities.values():
        _check_short(who)
        _require(who in members or is_guest(who) or who == BOT)
    may_not_add_up = result.source == "imported" and result.settled
    for outcome in filter(None, (result.outcome, result.overridden)):
        _check_outcome(outcome, members)
        gained = sum(row.paid_out - row.paid_in for row in outcome.rows)
        _require(may_not_add_up or not (outcome.has_money and gained))


def _check_outcome(outcome: Outcome, members: Collection[str]) -> None:
    places = [row.place for row in outcome.rows if row.place is not None]
    _require(len(outcome.rows) <= fields.MAX_ROWS and 0 <= outcome.entrants <= fields.MAX_ENTRANTS)
    _require(with_ties_counted(places) == places and first_beyond(places, outcome.entrants) is None)
    for row in outcome.rows:
        _check_short(row.who, row.player_id)
        if row.name or row.who not in members:
            _check_name(row.name)
        is_bot = row.who == BOT and not (row.paid_in or row.paid_out or row.paid_in_cash)
        _require(row.who in members or is_bot or is_guest(row.who))
        amounts = outcome.buy_in, row.paid_in, row.paid_out, row.paid_in_cash
        _require(min(amounts) >= 0 and max(amounts) <= MAX_CENTS_IN_A_ROW)
        _require(0 <= row.knockouts <= fields.MAX_KNOCKOUTS)
        if counts := row.counts:
            _require(counts.is_possible() and max(map(abs, astuple(counts))) <= MAX_COUNT)


def _check_payment(payment: Payment, members: Collection[str]) -> None:
    _require(0 < payment.amount <= MAX_CENTS_IN_A_ROW and 0 <= payment.at_ms < MAX_TIME_MS)
    _require(payment.confirmed_by is None or payment.confirmed_by in members)
    parties = {payment.payer, payment.payee}
    _require(all(who is None or who in members or who in payment.guest_names for who in parties))
    for who, name in payment.guest_names.items():
        _check_name(name)
        _check_short(who)
        _require(who in parties and is_guest(who))


def _check_ids(club: Charter, ids: Sequence[str], letter: str) -> None:
    """None is repeated, and none can be given out again."""
    _require(len(set(ids)) == len(ids))
    for each in ids:
        _require(re.fullmatch(rf"{letter}[1-9][0-9]{{0,8}}", each) is not None)
        _require(int(each[1:]) <= club.counters.get(letter, 0))


def _check(field: str, value: str | None) -> None:
    _require(value is None or _ADAPTERS[field].validate_python(value) == value)


def _check_name(name: str) -> None:
    """It may have two spaces together, where a game cut it short to add a number."""
    clean_name(name, MAX_PLAYER_NAME)
    _require(len(name) <= MAX_PLAYER_NAME and " ".join(name.split()) == name.replace("  ", " "))


def _check_short(*texts: str) -> None:
    _require(all(map(_SHORT.fullmatch, texts)))


def _require(is_so: bool) -> None:
    if not is_so:
        raise ValueError


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, Refusal):
        raise Invalid(
            "bad_club_file",
            "That club file is damaged, at {place}. Download it again.",
            place=place,
        ) from None
