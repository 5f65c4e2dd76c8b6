"""`tableside games`: list what this machine keeps, recover a host's role, delete a game."""

from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tableside.aws.alarms import NoAlarms
from tableside.aws.push import NoPush
from tableside.branching import head_id, is_branch
from tableside.errors import Invalid, NotFound, Unavailable
from tableside.ports import NeverAway, StoredGame, Uptime, club_item_id
from tableside.referee import wall_clock_ms
from tableside.room.model import Room
from tableside.room.secrets import new_secret, parse_code
from tableside.room.tickets import ReissueRecovery
from tableside.storage import codec
from tableside_cli.client import DEFAULT_SERVER, server_address
from tableside_cli.local import clubs
from tableside_cli.local.data_folder import DataFolder, FolderInUse
from tableside_cli.local.notices import about_damaged_game
from tableside_cli.local.referee import local_referee
from tableside_cli.local.stores import (
    DataOption,
    DynamoOption,
    LocalStore,
    explaining_failures,
    open_dynamodb,
)
from tableside_cli.local.uptime import LocalUptime, read_heartbeat


def games(
    code: Annotated[
        str | None,
        typer.Argument(metavar="[CODE]", help="Print a new recovery link for this game or club."),
    ] = None,
    delete: Annotated[
        bool, typer.Option("--delete", help="Delete it and its history instead.")
    ] = False,
    server: Annotated[
        str, typer.Option(metavar="URL", help="The address to put in the link.")
    ] = DEFAULT_SERVER,
    data: DataOption = None,
    dynamodb_endpoint: DynamoOption = None,
) -> None:
    """List the games and clubs on this machine, or reissue a recovery link."""
    if delete and code is None:
        raise Invalid("code_required", "Say which game to delete: tableside games CODE --delete")
    server = server_address(server)
    folder = DataFolder.named(data)
    place = server_address(dynamodb_endpoint) if dynamodb_endpoint else str(folder.games_file)
    with explaining_failures(place), ExitStack() as opened:
        if dynamodb_endpoint:
            store = open_dynamodb(place)
        elif data or code or folder.games_file.exists():
            folder.require_games()
            store = folder.open()
        else:  # No server has run here yet, which is no mistake.
            _print_list([], place)
            return
        opened.enter_context(closing(store))
        if code is None:
            _print_list(store.games(), place)
            clubs.print_clubs(store)
        elif club_id := clubs.find_club(store, code):
            if delete:
                store.delete(club_item_id(club_id))
                print(f"Deleted the club {club_id}, with all its results.")
            else:
                _print_link(clubs.recovery_link(store, club_id, server), "an admin", server)
        elif delete:
            game_id = _find(store, code)
            clubs.send_last_report(store, game_id)
            listeners = _listeners(store)
            for item_id in [game_id, *_tables_of(store, game_id)]:
                store.delete(item_id)
            for item_id in listeners - _listeners(store):
                store.delete(item_id)
            print(f"Deleted {game_id}.")
        else:
            uptime = NeverAway() if dynamodb_endpoint else _uptime_of_server(folder, opened)
            _reissue(store, uptime, _find(store, code), server)


def _print_list(stored_games: list[StoredGame], place: str) -> None:
    if not stored_games:
        print(f"There are no games at {place}.")
        return
    table = Table("Code", "Name", "Kind", "Status", "Players", "Last change", box=None)
    table.columns[0].no_wrap = True
    damaged = []
    for stored in sorted(stored_games, key=lambda game: game.updated_ms):
        try:
            room = codec.decode(stored)
            if not is_branch(room.game_id):
                table.add_row(*map(Text, _describe(room)))
        except codec.DamagedGame:
            damaged.append(stored.game_id)
            table.add_row(Text(stored.game_id), "", "", "damaged")
        except Unavailable:
            table.add_row(Text(stored.game_id), "", "", "needs a newer tableside")
    Console().print(table)
    print("\nFor a new host's recovery link: tableside games CODE")
    for game_id in damaged:
        print(about_damaged_game(game_id))


def _describe(room: Room) -> tuple[str, ...]:
    name = "".join(char if char.isprintable() else " " for char in room.name)
    changed = datetime.fromtimestamp(room.updated_ms / 1000, UTC).astimezone()
    players = str(len(room.players))
    return room.game_id, name, room.game.kind, room.status, players, f"{changed:%Y-%m-%d %H:%M}"


def _find(store: LocalStore, typed: str) -> str:
    ids = {g.game_id.upper(): g.game_id for g in store.games() if not is_branch(g.game_id)}
    with suppress(KeyError, NotFound):
        return ids.get(typed.strip().upper()) or ids[parse_code(typed)]
    raise NotFound("no_such_game", "There is no such game here. `tableside games` lists them.")


def _tables_of(store: LocalStore, game_id: str) -> list[str]:
    ids = [game.game_id for game in store.games()]
    return [each for each in ids if is_branch(each) and head_id(each) == game_id]


def _listeners(store: LocalStore) -> set[str]:
    """The items of the players' subscriptions. A game shares them with the next one."""
    found: set[str] = set()
    for stored in store.games():
        with suppress(Unavailable):
            if notices := codec.decode(stored).notices:
                found.update(notices.listeners.values())
    return found


def _uptime_of_server(folder: DataFolder, opened: ExitStack) -> Uptime:
    """With the server stopped, a change must not charge the players for the time since."""
    try:
        opened.enter_context(folder.held(wait=False))
    except FolderInUse:
        return NeverAway()
    return LocalUptime(read_heartbeat(folder.heartbeat_file), wall_clock_ms, lambda: False)


def _reissue(store: LocalStore, uptime: Uptime, game_id: str, server: str) -> None:
    # The server has the sockets, and arms the game's deadlines again when it starts.
    referee = local_referee(store, NoAlarms(), NoPush(), uptime)
    ticket = new_secret(referee.rng)
    referee.commit(game_id, ReissueRecovery(ticket))
    _print_link(f"{server}/play/{game_id}#ticket={ticket}", "a host", server)


def _print_link(link: str, role: str, server: str) -> None:
    print(link)
    print(f"Whoever opens this link becomes {role}. The old link no longer works.")
    if server == DEFAULT_SERVER:
        print("For a phone, or another port, add --server with the address that `serve` printed.")
