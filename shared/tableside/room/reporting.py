"""Telling a club of its game. Only a game that has a club imports this.

The letter in the outbox is empty, and its number is the revision. The report is made from the room
when the letter is carried, so a thousand names are not stored twice.
"""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any, Protocol, runtime_checkable

import msgspec
from msgspec.structs import replace

from tableside.game import places_by
from tableside.mail import Mailbox
from tableside.money.ledger import Account, Ledger, LedgerRow
from tableside.ports import club_item_id
from tableside.registry import stored_name
from tableside.reports import Finisher, Report
from tableside.room.members import BY_NAME, ClubLink
from tableside.room.model import Room
from tableside.room.secrets import fingerprint
from tableside.step import PlayerId, Step


@runtime_checkable
class KeepsBooks(Protocol):
    """A game that can be played for money."""

    accounts: dict[PlayerId, Account]
    settings: Any

    @property
    def has_money(self) -> bool: ...

    def ledger(self) -> Ledger: ...

    def ledger_rows(self) -> list[LedgerRow]: ...

    def standings(self, seated: Mapping[PlayerId, Any]) -> Sequence[Mapping[str, Any]]: ...


def write_to_club(room: Room, link: ClubLink, step: Step) -> None:
    """Called at the end of every change. It posts a letter if the report is no longer the same."""
    if room.game.started and link.began_ms is None:
        link.began_ms = step.wall_ms
    now = report(room)
    link.has_had_result = now.has_had_result
    digest = fingerprint(msgspec.json.encode(now).decode(), 9)
    if digest != link.digest:
        link.digest, to = digest, club_item_id(link.club_id)
        mail = room.mail = room.mail or Mailbox()
        mail.post(to, {}, step.wall_ms)
        del mail.outbox[to][:-1]


def report(room: Room) -> Report:
    game, link = room.game, room.club
    assert link is not None
    finishers = _finishers(room, link) if game.started and game.finished else []
    books: KeepsBooks | None = (
        game if finishers and isinstance(game, KeepsBooks) and game.has_money else None
    )
    return Report(
        key=result_key(room),
        game_id=room.game_id,
        name=room.name,
        kind=_kind(room),
        status="finished" if game.finished else "playing" if game.started else "waiting",
        began_ms=link.began_ms or room.created_ms,
        buy_in=books.settings.buy_in if books else 0,
        has_money=books is not None,
        finishers=finishers,
        has_had_result=link.has_had_result or bool(finishers),
    )


def result_key(room: Room) -> str:
    return "g" + sha256(f"result {room.salt}".encode()).hexdigest()[:12]


def is_called_off(room: Room) -> bool:
    """Its host refunded it, or ended it with everyone level and began again."""
    game = room.game
    if room.next_game_id and set(game.places().values()) == {1}:
        return True
    if not (isinstance(game, KeepsBooks) and game.has_money):
        return False
    ledger = game.ledger()
    return ledger["final"] and ledger["settlement"] == "refund"


def _kind(room: Room) -> str:
    if room.game.kind != "holdem":
        return room.game.kind
    return "cash" if stored_name(room.game) == "holdem/cash" else "tournament"


def _finishers(room: Room, link: ClubLink) -> list[Finisher]:
    places = room.game.places()
    found = {
        player.id: Finisher(
            player_id=player.id,
            name=player.name,
            member_id=link.members.get(player.id) or None,
            is_vouched_for=link.members.get(player.id) == BY_NAME,
            is_bot=player.bot is not None,
            place=places.get(player.id),
            played_as=[player.id],
        )
        for player in room.players
    }
    if isinstance(room.game, KeepsBooks):
        _add_books(found, room.game)
        if _join_merged_rows(found, room.game.accounts):
            _place_again(found, by_money=_kind(room) == "cash" and room.game.has_money)
    if is_called_off(room):  # No places, but cash that was handed over is still owed back.
        owed = (f for f in found.values() if f.paid_in != f.paid_out or f.paid_in_cash)
        return [replace(each, place=None, knockouts=0) for each in owed]
    return [f for f in found.values() if f.place or f.paid_in or f.paid_out or f.paid_in_cash]


def _add_books(found: Mapping[PlayerId, Finisher], books: KeepsBooks) -> None:
    for row in books.ledger_rows():
        each = found[row["player_id"]]
        each.paid_in, each.paid_out = row["paid_in"], row["paid_out"]
        each.paid_in_cash = row["paid_in_cash"]
    for standing in books.standings({}):
        found[standing["player_id"]].knockouts = standing["knockouts"]


def _join_merged_rows(
    found: dict[PlayerId, Finisher], accounts: Mapping[PlayerId, Account]
) -> bool:
    """Rows that the host merged are one person, unless they are two members who pay together."""
    before = len(found)
    for player, account in accounts.items():
        if account.merged_into is None:
            continue
        part, whole = found[player], found[account.merged_into]
        if len({part.member_id, whole.member_id} - {None}) > 1:
            continue
        if part.member_id and not whole.member_id:
            whole.player_id, whole.member_id = part.player_id, part.member_id
        whole.place = min(filter(None, (whole.place, part.place)), default=None)
        whole.knockouts += part.knockouts
        whole.played_as += part.played_as
        del found[player]
    return len(found) < before


def _place_again(found: Mapping[PlayerId, Finisher], *, by_money: bool) -> None:
    scores = {
        player: each.paid_out - each.paid_in if by_money else -each.place
        for player, each in found.items()
        if each.place
    }
    for player, place in places_by(scores).items():
        found[player].place = place
