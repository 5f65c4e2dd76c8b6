"""`tableside games`: list what this machine keeps, recover a host's role, delete a game."""

from contextlib import closing, suppress
from datetime import UTC, datetime
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tableside.aws.alarms import NoAlarms
from tableside.aws.push import NoPush
from tableside.errors import Invalid, NotFound, Unavailable
from tableside.ports import PortFailure, StoredGame
from tableside.room.secrets import new_secret, parse_code
from tableside.room.tickets import ReissueRecovery
from tableside.storage import codec
from tableside_cli.client import DEFAULT_SERVER, server_address
from tableside_cli.local.referee import local_referee
from tableside_cli.local.stores import DataOption, DynamoOption, LocalStore, open_store


def games(
    code: Annotated[
        str | None,
        typer.Argument(metavar="[CODE]", help="Print a new recovery link for this game's host."),
    ] = None,
    delete: Annotated[
        bool, typer.Option("--delete", help="Delete that game and its history instead.")
    ] = False,
    server: Annotated[
        str, typer.Option(metavar="URL", help="The address to put in the link.")
    ] = DEFAULT_SERVER,
    data: DataOption = None,
    dynamodb_endpoint: DynamoOption = None,
) -> None:
    """List the games on this machine, or reissue a host's recovery link."""
    if delete and code is None:
        raise Invalid("code_required", "Say which game to delete: tableside games CODE --delete")
    server = server_address(server)
    store, place = open_store(data, dynamodb_endpoint)
    try:
        with closing(store):
            if code is None:
                _print_list(store.games(), place)
            elif delete:
                game_id = _find(store, code)
                store.delete(game_id)
                print(f"Deleted {game_id}.")
            else:
                _reissue(store, _find(store, code), server)
    except PortFailure as error:
        raise Unavailable(
            "no_store", "Cannot use the games at {place}: {error}", place=place, error=str(error)
        ) from None


def _print_list(stored_games: list[StoredGame], place: str) -> None:
    if not stored_games:
        print(f"There are no games at {place}.")
        return
    table = Table("Code", "Name", "Kind", "Status", "Players", "Last change", box=None)
    table.columns[0].no_wrap = True
    for stored in sorted(stored_games, key=lambda game: game.updated_ms):
        changed = datetime.fromtimestamp(stored.updated_ms / 1000, UTC).astimezone()
        cells = (stored.game_id, *_describe(stored), f"{changed:%Y-%m-%d %H:%M}")
        table.add_row(*map(Text, cells))
    Console().print(table)
    print("\nFor a new host's recovery link: tableside games CODE")


def _describe(stored: StoredGame) -> tuple[str, str, str, str]:
    try:
        room = codec.decode(stored)
    except Unavailable:
        return "", "", "needs a newer tableside", ""
    name = "".join(char if char.isprintable() else " " for char in room.name)
    return name, room.game.kind, room.status, str(len(room.players))


def _find(store: LocalStore, typed: str) -> str:
    ids = {game.game_id.upper(): game.game_id for game in store.games()}
    with suppress(KeyError, NotFound):
        return ids.get(typed.strip().upper()) or ids[parse_code(typed)]
    raise NotFound("no_such_game", "There is no such game here. `tableside games` lists them.")


def _reissue(store: LocalStore, game_id: str, server: str) -> None:
    # The server has the sockets, and arms the game's deadlines again when it starts.
    referee = local_referee(store, NoAlarms(), NoPush())
    ticket = new_secret(referee.rng)
    referee.commit(game_id, ReissueRecovery(ticket))
    print(f"{server}/play/{game_id}#ticket={ticket}")
    print("Whoever opens this link becomes a host. The old link no longer works.")
    if server == DEFAULT_SERVER:
        print("For a phone, or another port, add --server with the address that `serve` printed.")
