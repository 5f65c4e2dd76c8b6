"""A club's id and its tokens, and who a caller is."""

from dataclasses import dataclass
from random import Random

from tableside.clubs.model import MAX_ADMIN_LINKS, AdminLink, Charter, Member
from tableside.clubs.storage import no_such_club
from tableside.errors import Forbidden, Unauthorized
from tableside.room.secrets import CLUB_TOKEN_PREFIX, CODE_ALPHABET, derive_secret, fingerprint

ID_LENGTH = 10


@dataclass(frozen=True, slots=True)
class Caller:
    is_admin: bool
    member: Member | None = None
    admin_link_id: str | None = None

    @property
    def member_id(self) -> str | None:
        return self.member.id if self.member else None

    def check_admin(self) -> None:
        if not self.is_admin:
            raise Forbidden("admin_only", "Only an admin of the club can do that.")


def new_club_id(rng: Random) -> str:
    return "".join(rng.choices(CODE_ALPHABET, k=ID_LENGTH))


def parse_club_id(text: str) -> str:
    """
    >>> parse_club_id(" k7mq3-xk7mq ")
    'K7MQ3XK7MQ'
    """
    club_id = "".join(text.replace("-", " ").split()).upper()
    if len(club_id) != ID_LENGTH or not set(club_id) <= set(CODE_ALPHABET):
        raise no_such_club()
    return club_id


def derive_token(salt: str, *parts: str) -> str:
    return CLUB_TOKEN_PREFIX + derive_secret(salt, *parts)


def authenticate(club: Charter, token: str | None) -> Caller:
    if token is None:
        raise Unauthorized("token_required", "Only members see a club. Open your personal link.")
    return holder_of(club, fingerprint(token))


def holder_of(club: Charter, token_hash: str) -> Caller:
    for link in club.admin_links:
        if link.token_hash == token_hash:
            return Caller(is_admin=True, admin_link_id=link.id)
    for holder in club.members:
        if token_hash in holder.token_hashes:
            member = club.member(holder.id)
            if member.retired:
                raise Forbidden("retired", "You have been retired from this club. Ask an admin.")
            return Caller(member.is_admin, member)
    raise Unauthorized(
        "wrong_token", "This link is not for this club, or it was revoked. Ask an admin for yours."
    )


def add_admin_link(club: Charter, token: str, now_ms: int) -> AdminLink:
    """Past the limit the oldest goes, so that the role can always be recovered."""
    link = AdminLink(club.new_id("a"), fingerprint(token), now_ms)
    club.admin_links = [*club.admin_links, link][-MAX_ADMIN_LINKS:]
    return link
