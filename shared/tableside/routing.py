"""Finding the item that must answer a caller. Most games are one item, and need none of this."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from tableside import hosting
from tableside.branching import HEAD, Branch, Head, branch_id, branch_number
from tableside.errors import NotFound, Unauthorized
from tableside.referee import Referee
from tableside.room.forwarding import Elsewhere, check_present
from tableside.room.members import Host, Member, Player
from tableside.room.model import Room
from tableside.room.requests import Act, Request

MAX_HOPS = 8
_NOT_HERE = ("no_such_game", "wrong_token", "token_required")

T = TypeVar("T")


def look(
    referee: Referee, game_id: str, token: str | None, table: int | None
) -> tuple[Room, Member | None]:
    """A player is shown their own table. Anyone else is shown `table`, or else the overview."""
    if token is None:
        return (
            referee.read(game_id) if table is None else read_table(referee, game_id, table)
        ), None

    def read(item_id: str, sent_on: bool) -> tuple[Room, Member | None]:
        room = referee.read(item_id)
        viewer = room.authenticate(token)
        check_present(room, viewer)
        return room, viewer

    try:
        return _follow(referee, game_id, table, read)
    except _Expired:
        # A table outlasts its game unless no wake-up has come for days. The overview is left.
        room = referee.read(game_id)
        viewer = room.authenticate(token)
        if isinstance(viewer, Player):  # Their version must pass the one that they had there.
            viewer = replace(viewer, moves=viewer.moves + 2)
        return room, viewer


def act(
    referee: Referee, game_id: str, table: int | None, request: Act
) -> tuple[Room, Member | None]:
    """Commit an action. Returns what its sender is now shown."""

    def commit(item_id: str, sent_on: bool) -> tuple[Room, str]:
        return hosting.act(referee, item_id, replace(request, sent_on=sent_on))

    room, actor = _follow(referee, game_id, table, commit)
    # Not `room.member(actor)`: after a race this can be a version in which the token is revoked.
    member = room.holder(request.token) if request.token else None
    if isinstance(member, Host):
        is_shown = branch_number(room.game_id) == (table or HEAD)
    else:
        is_away = isinstance(room.game, Head) and actor in room.game.sent_to()
        is_shown = member is not None and not is_away
    if is_shown or not isinstance(room.game, Head | Branch):
        return room, member
    try:
        return look(referee, game_id, request.token, table)
    except Unauthorized:  # The token has just been revoked, but its action stands.
        return referee.read(game_id), None


def watch(
    referee: Referee, game_id: str, table: int | None, connection_id: str, token: str | None
) -> None:
    def subscribe(item_id: str, sent_on: bool) -> None:
        referee.watch(item_id, connection_id, token)

    if token is None:
        subscribe(game_id if table is None else read_table(referee, game_id, table).game_id, False)
    else:
        _follow(referee, game_id, table, subscribe)


def commit_at_seat(
    referee: Referee, game_id: str, table: int | None, request: Request[Any, Any]
) -> None:
    """For a request whose `check` includes `check_present`."""
    _follow(referee, game_id, table, lambda item_id, sent_on: referee.commit(item_id, request))


class _Expired(NotFound):
    pass


def _follow(referee: Referee, game_id: str, hint: int | None, ask: Callable[[str, bool], T]) -> T:
    """Only the head may call a token wrong: a branch may not have heard of it yet."""
    number, sent_on, moving = hint or HEAD, False, Elsewhere(HEAD)
    for _ in range(MAX_HOPS):
        item_id = branch_id(game_id, number) if number else game_id
        try:
            return ask(item_id, sent_on)
        except Elsewhere as elsewhere:
            moving = elsewhere
        except (NotFound, Unauthorized) as refusal:
            if number == HEAD or refusal.code not in _NOT_HERE:
                raise
            moving = Elsewhere(HEAD)
        if sent_on:
            _hurry_mail(referee, game_id, item_id)
        number, sent_on = moving.number, moving.number != HEAD
    raise moving


def _hurry_mail(referee: Referee, game_id: str, item_id: str) -> None:
    """The head and this branch disagree, so a letter between them is still on its way."""
    referee.deliver(game_id, item_id)
    mail = referee.read(game_id).mail
    try:
        referee.deliver(item_id, game_id)
    except NotFound:
        if mail and item_id not in mail.outbox:
            raise _Expired("no_such_table", "That table is no longer kept.") from None


def read_table(referee: Referee, game_id: str, number: int) -> Room:
    """A game that has no branches is its own table 1."""
    with suppress(NotFound):
        return referee.read(branch_id(game_id, number))
    room = referee.read(game_id)
    if isinstance(room.game, Head) and number in room.game.branches():
        referee.deliver(game_id, branch_id(game_id, number))
        with suppress(NotFound):
            return referee.read(branch_id(game_id, number))
        raise Elsewhere(number)
    if number == 1 and not isinstance(room.game, Head):
        return room
    raise NotFound("no_such_table", "There is no table {number} in this game.", number=number)
