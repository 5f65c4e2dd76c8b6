"""The part of `tableside games` that concerns clubs."""

from contextlib import suppress

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tableside.aws.alarms import NoAlarms
from tableside.aws.push import NoPush
from tableside.clubs import storage
from tableside.clubs.access import parse_club_id
from tableside.clubs.founding import reissue_recovery
from tableside.clubs.secretary import Secretary
from tableside.errors import NotFound, Unavailable
from tableside.ports import CLUB_PREFIX, club_item_id
from tableside.storage import codec
from tableside_cli.local.referee import local_referee
from tableside_cli.local.stores import LocalStore


def print_clubs(store: LocalStore) -> None:
    table = Table("Club", "Name", "Members", box=None)
    for stored in store.clubs():
        try:
            club = storage.decode(stored)
            about = club.name, str(len(club.listed()))
        except Unavailable as why:
            about = "damaged" if why.code == "damaged_club" else "needs a newer tableside", ""
        table.add_row(*map(Text, (stored.game_id.removeprefix(CLUB_PREFIX), *about)))
    if table.rows:
        print()
        Console().print(table)
        print("\nFor a new admin's recovery link: tableside games CLUB")


def find_club(store: LocalStore, typed: str) -> str | None:
    with suppress(NotFound):
        club_id = parse_club_id(typed)
        if any(stored.game_id == club_item_id(club_id) for stored in store.clubs()):
            return club_id
    return None


def recovery_link(store: LocalStore, club_id: str, server: str) -> str:
    ticket = reissue_recovery(Secretary(local_referee(store, NoAlarms(), NoPush())), club_id)
    return f"{server}/club/{club_id}#ticket={ticket}"


def send_last_report(store: LocalStore, game_id: str) -> None:
    """Before a game is deleted, so that its club does not miss a result that was on its way."""
    referee = local_referee(store, NoAlarms(), NoPush())
    stored = store.load(game_id, referee.now_ms())
    try:
        room = stored and codec.decode(stored)
    except Unavailable:
        return
    if room and room.club and room.mail:
        with suppress(NotFound):
            for letter in room.mail.outbox.get(club_item_id(room.club.club_id), ()):
                referee.tell_club(room, letter.number)
