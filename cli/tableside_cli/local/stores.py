"""Opening the store that a command's options name, and saying why it cannot be used."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Protocol

import typer

from tableside.errors import Unavailable
from tableside.ports import DiskFull, PortFailure, Store, StoreDamaged, StoredGame
from tableside_cli.local.sqlite_file import as_port_failure

FILE_NAME = "games.sqlite3"
TABLE_NAME = "tableside"

DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help="Where games are kept.", show_default="your data folder"
    ),
]
DynamoOption = Annotated[
    str | None,
    typer.Option("--dynamodb-endpoint", metavar="URL", help="Keep games on this DynamoDB instead."),
]


class LocalStore(Store, Protocol):
    def games(self) -> list[StoredGame]: ...

    def clubs(self) -> list[StoredGame]: ...

    def delete(self, game_id: str) -> None:
        """Delete a game or a club, with its records and aliases."""

    def close(self) -> None: ...


def open_dynamodb(endpoint: str) -> LocalStore:
    from tableside_cli.local.dynamo_store import ListedDynamoStore

    store = ListedDynamoStore(TABLE_NAME, endpoint_url=endpoint)
    store.create_table()
    return store


@contextmanager
def explaining_failures(place: Path | str) -> Iterator[None]:
    """Turn a failure of the store, or of the files around it, into a sentence for the host."""
    try:
        with as_port_failure():
            yield
    except StoreDamaged as error:
        raise Unavailable(
            "damaged_store",
            "Cannot keep games at {place}: the file is damaged ({error}). Put a backup in its place"
            " with `tableside restore FILE`, which keeps the damaged file. With no backup, move"
            " the file away to start afresh.",
            place=str(place),
            error=str(error),
        ) from None
    except DiskFull:
        raise Unavailable(
            "disk_full",
            "Cannot keep games at {place}: the disk is full. Make room and try again.",
            place=str(place),
        ) from None
    except PortFailure as error:
        raise Unavailable(
            "no_store", "Cannot keep games at {place}: {error}", place=str(place), error=str(error)
        ) from None
