"""Setting up a club from its file. It keeps its id and its links, so it is the same club."""

from msgspec import convert, to_builtins

from tableside.clubs.access import add_admin_link, authenticate, derive_token
from tableside.clubs.book import Entry
from tableside.clubs.exporting.club_file import ClubFile
from tableside.clubs.founding import NewClub, blank_club, new_keys
from tableside.clubs.model import Charter
from tableside.clubs.secretary import Secretary, Session
from tableside.clubs.storage import Club, weight_of
from tableside.errors import Illegal, Invalid
from tableside.room.secrets import fingerprint, new_secret


def restore(secretary: Secretary, file: ClubFile) -> NewClub:
    keys = new_keys(secretary, file.club.club_id)
    club = blank_club(secretary, keys, file.club.name)
    entries = _fill(club, file)
    add_admin_link(club, keys["admin_token"], club.created_ms)
    if not secretary.create(club, entries):
        raise Illegal(
            "club_exists",
            "This server has that club already. One of its admins can replace it with the file.",
        )
    return keys


def replace(secretary: Secretary, club_id: str, token: str | None, file: ClubFile) -> NewClub:
    """For a club that comes back. All that this server had of it gives way, in one commit."""
    request_id = new_secret(secretary.ports.rng)

    def overwrite(session: Session) -> NewClub:
        club = session.club
        keys: NewClub = {
            "club_id": club_id,
            "admin_token": derive_token(club.salt, "admin", request_id),
            "recovery_ticket": derive_token(club.salt, "recovery", request_id),
        }
        if club.recovery_hash == fingerprint(keys["recovery_ticket"]):
            return keys
        authenticate(club, token).check_admin()
        if file.club.club_id != club_id:
            raise Invalid("other_club", "That file is of another club.")
        counters = club.counters
        session.entries = _fill(club, file)
        # No id that a game still holds is given to a newcomer.
        club.counters |= {k: n for k, n in counters.items() if n > club.counters.get(k, 0)}
        club.first_page, club.receipts = club.last_page + 1, []
        club.games = [game for game in club.games if game.status != "finished"]
        club.recovery_hash = fingerprint(keys["recovery_ticket"])
        add_admin_link(club, keys["admin_token"], session.now_ms)
        session.is_changed = True
        return keys

    return secretary.commit(club_id, overwrite)[1]


def _fill(club: Club, file: ClubFile) -> list[Entry]:
    # A copy, because the commit may be tried again.
    charter = convert(to_builtins(file.club), Charter)
    for name in Charter.__struct_fields__:
        setattr(club, name, getattr(charter, name))
    entries: list[Entry] = [*file.results, *file.payments]
    club.journal_bytes = weight_of(entries)
    return entries
