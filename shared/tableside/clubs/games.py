"""Where a club meets a game: opening one, adding one, and seating a member."""

from collections.abc import Mapping
from dataclasses import replace

from tableside import hosting
from tableside.clubs.access import authenticate, parse_club_id
from tableside.clubs.model import no_such_member
from tableside.clubs.secretary import Secretary
from tableside.errors import Forbidden, Illegal, Invalid, Unauthorized
from tableside.ports import club_item_id
from tableside.referee import Referee
from tableside.room.affiliation import Affiliate, JoinAsMember
from tableside.room.joining import Join, Joined, authenticate_host
from tableside.room.reporting import is_called_off, result_key
from tableside.room.secrets import fingerprint
from tableside.step import Json, PlayerId


def open_game(
    referee: Referee, club_id: str, token: str | None, kind: str, name: str, settings: Json | None
) -> hosting.NewGame:
    """With no settings, it has the club's usual ones."""
    session, caller = Secretary(referee).read(parse_club_id(club_id), token)
    caller.check_admin()
    club = session.club
    club.check_room()
    if settings is None:
        settings = club.usual.get(kind.strip().lower(), {})
    new = hosting.open_game(referee, kind, name, settings)
    # If this fails nobody has been given the game, so no game is ever played without its club.
    referee.commit(
        new.game_id, Affiliate(new.host_token, club.club_id, fingerprint(str(token)), {})
    )
    return new


def add_game(
    referee: Referee,
    club_id: str,
    token: str | None,
    game_id: str,
    host_token: str,
    members: Mapping[PlayerId, str | None],
) -> str:
    """Returns the id of its result."""
    session, caller = Secretary(referee).read(club_id, token)
    caller.check_admin()
    session.club.check_room()
    chosen = [member_id for member_id in members.values() if member_id is not None]
    if not set(chosen) <= session.club.people().keys():
        raise no_such_member()
    if len(set(chosen)) < len(chosen):
        raise Invalid("listed_twice", "Two players cannot be the same member.")
    room = referee.read(game_id)
    try:
        authenticate_host(room, host_token)
    except Unauthorized:  # A 401 would say that the club's token is bad.
        raise Forbidden("host_only", "Only the game's host can add it to a club.") from None
    if not (room.game.started and room.game.finished) or is_called_off(room):
        raise Illegal("not_finished", "Only a game that has been played to its end can be added.")
    room, _ = referee.commit(
        game_id, Affiliate(host_token, club_id, fingerprint(str(token)), members)
    )
    # Now, so that the result can be read. It also brings back one that the club's file lacked.
    assert room.mail is not None
    referee.tell_club(room, room.mail.sent[club_item_id(club_id)])
    return result_key(room)


def join_as_member(referee: Referee, game_id: str, member_token: str, join: Join) -> Joined:
    link = referee.read(game_id).club
    if link is None:
        raise Unauthorized("wrong_token", "This game does not belong to your club.")
    club = Secretary(referee).open(link.club_id).club
    member = authenticate(club, member_token).member
    if member is None:
        raise Forbidden("members_only", "An admin's link is no member's. Use your personal link.")
    same_person = frozenset(each for each, means in club.people().items() if means is member)
    named = replace(join, name=join.name or member.name)
    request = JoinAsMember(named, member_token, member.id, member.name, same_person)
    return referee.commit(game_id, request)[1]
