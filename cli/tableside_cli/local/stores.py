"""Opening the store that a command's options name."""

from pathlib import Path
from typing import Annotated, Protocol

import typer
from platformdirs import user_data_path

from tableside.errors import Unavailable
from tableside.ports import PortFailure, Store, StoredGame
from tableside_cli.client import server_address
from tableside_cli.local.sqlite_store import SqliteStore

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

    def delete(self, game_id: str) -> None:
        """Delete a game with its records and aliases."""

    def close(self) -> None: ...


def open_store(data: Path | None, dynamodb_endpoint: str | None) -> tuple[LocalStore, str]:
    """The store, and where it is."""
    folder = (data or user_data_path("tableside", appauthor=False)).expanduser()
    place = server_address(dynamodb_endpoint) if dynamodb_endpoint else str(folder / FILE_NAME)
    try:
        if dynamodb_endpoint:
            return _open_dynamodb(place), place
        # It holds every deck, so other users of the machine are kept out.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return SqliteStore(place), place
    except (OSError, PortFailure) as error:
        raise Unavailable(
            "no_store", "Cannot keep games at {place}: {error}", place=place, error=str(error)
        ) from None


def _open_dynamodb(endpoint: str) -> LocalStore:
    from tableside_cli.local.dynamo_store import ListedDynamoStore

    store = ListedDynamoStore(TABLE_NAME, endpoint_url=endpoint)
    store.create_table()
    return store
