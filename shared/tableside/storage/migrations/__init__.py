"""One module for each earlier format, which upgrades its plain JSON to the next.

A migration imports no live class or rule, so it does the same in every later release.
"""

from collections.abc import Iterator
from importlib import import_module
from typing import Any, Protocol, cast

SCHEMA_VERSION = 2
"""Raise it when a released field changes, and add a migration and a stored sample."""


class Migration(Protocol):
    def upgrade_room(self, name: str, room: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        """`name` is the one that the game's rules are stored under."""

    def upgrade_record(self, stream: str, body: dict[str, Any]) -> dict[str, Any]: ...


def migrations_from(version: int) -> Iterator[Migration]:
    """Imported only when needed, to keep them out of a cold start."""
    for old in range(version, SCHEMA_VERSION):
        yield cast(Migration, import_module(f"{__name__}.from_{old}"))
