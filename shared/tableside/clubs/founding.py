"""Making a club, and getting back into one."""

from typing_extensions import TypedDict

from tableside.clubs.access import add_admin_link, derive_token, new_club_id
from tableside.clubs.model import Scoring, Season
from tableside.clubs.secretary import Secretary, Session
from tableside.clubs.storage import Club
from tableside.errors import Unauthorized
from tableside.room.secrets import fingerprint, new_secret

FIRST_SEASON = "Season 1"


class NewClub(TypedDict):
    club_id: str
    admin_token: str
    recovery_ticket: str


def new_keys(secretary: Secretary, club_id: str) -> NewClub:
    rng = secretary.ports.rng
    return {
        "club_id": club_id,
        "admin_token": derive_token(new_secret(rng)),
        "recovery_ticket": derive_token(new_secret(rng)),
    }


def blank_club(secretary: Secretary, keys: NewClub, name: str) -> Club:
    return Club(
        club_id=keys["club_id"],
        name=name,
        salt=new_secret(secretary.ports.rng),
        recovery_hash=fingerprint(keys["recovery_ticket"]),
        created_ms=secretary.ports.now_ms(),
    )


def found(
    secretary: Secretary,
    name: str,
    scoring: Scoring,
    time_zone: str | None,
    season_name: str = FIRST_SEASON,
) -> NewClub:
    while True:
        keys = new_keys(secretary, new_club_id(secretary.ports.rng))
        club = blank_club(secretary, keys, name)
        club.time_zone = time_zone
        club.seasons = [Season(id=club.new_id("s"), name=season_name, scoring=scoring)]
        add_admin_link(club, keys["admin_token"], club.created_ms)
        if secretary.create(club, []):
            return keys


def recover(secretary: Secretary, club_id: str, ticket: str, request_id: str | None) -> str:
    """Exchange the recovery ticket, which goes on working, for an admin's token."""
    request_id = request_id or new_secret(secretary.ports.rng)

    def grant(session: Session) -> str:
        club = session.club
        if fingerprint(ticket) != club.recovery_hash:
            raise Unauthorized(
                "wrong_ticket", "This recovery link is not for this club, or it was replaced."
            )
        token = derive_token(club.salt, "recover", ticket, request_id)
        if all(link.token_hash != fingerprint(token) for link in club.admin_links):
            add_admin_link(club, token, session.now_ms)
            session.is_changed = True
        return token

    return secretary.commit(club_id, grant)[1]


def reissue_recovery(secretary: Secretary, club_id: str) -> str:
    """For whoever can open the store itself. No route can ask for it."""
    ticket = derive_token(new_secret(secretary.ports.rng))

    def reissue(session: Session) -> None:
        session.club.recovery_hash, session.is_changed = fingerprint(ticket), True

    secretary.commit(club_id, reissue)
    return ticket
