"""The command: its flags, and taking a seat."""

import sys
from contextlib import closing
from typing import Annotated

import typer

from tableside.errors import Illegal, Invalid
from tableside.games.poker.legacy.arena.game import ArenaHoldem
from tableside.registry import UNDEALT, native_game_class
from tableside.room.secrets import parse_code
from tableside.step import Json
from tableside_cli.bot.arena import arena_address, play_in_arena
from tableside_cli.bot.contest import play_in_contest
from tableside_cli.bot.mover import Mover
from tableside_cli.bot.table import free_name, play_at_table
from tableside_cli.client import DEFAULT_SERVER, Client
from tableside_cli.terminal.text import printable

MAX_NAMES_TRIED = 30
TABLE_MOVE_SECONDS = 30
ARENA_MOVE_SECONDS = 0.9
"""Inside the arena's second, so that a reply is never late."""


def bot(
    strategy: Annotated[str, typer.Argument(help="A built-in name, or file.py:function.")],
    code: Annotated[str | None, typer.Argument(help="The code of a game to join.")] = None,
    arena: Annotated[
        str | None, typer.Option(metavar="URL", help="An arena, such as ws://127.0.0.1:10100.")
    ] = None,
    contest: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that a contest gave you.")
    ] = None,
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help=f"The game's server; by default {DEFAULT_SERVER}."),
    ] = None,
    name: Annotated[str | None, typer.Option(help="By default, the strategy's.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat the strategy's random choices.")] = None,
) -> None:
    """Play a strategy at a live table, in an arena or in a contest. A file runs unsandboxed."""
    if [code, arena, contest].count(None) != 2:
        raise Invalid("bad_place", "Give either a game's code or --arena URL, or --contest URL.")
    if code is not None:
        _at_table(strategy, parse_code(code), server or DEFAULT_SERVER, name, seed)
    elif server is not None:
        raise Invalid("bad_place", "--server goes with a game's code, not with a URL.")
    elif contest is not None:
        if name is not None:
            raise Invalid("bad_name", "In a contest, the organiser has chosen your name.")
        play_in_contest(contest, strategy, seed)
    elif arena is not None:
        with closing(Mover(strategy, ArenaHoldem, seed, ARENA_MOVE_SECONDS)) as mover:
            results = play_in_arena(arena_address(arena, name or mover.name), mover)
        # As bytes, because the results hold suits, which a pipe on Windows could not encode.
        sys.stdout.buffer.write("".join(f"{printable(r)}\n" for r in results.splitlines()).encode())


def _at_table(strategy: str, game_id: str, server: str, name: str | None, seed: int | None) -> None:
    with Client(server) as client:
        view = client.view(game_id)
        if view["settings"].get("real_cards") or view["kind"] in UNDEALT:
            raise Illegal("no_bots", "A bot cannot see real cards.")
        rules = native_game_class(view["kind"])
        with closing(Mover(strategy, rules, seed, TABLE_MOVE_SECONDS)) as mover:
            seat = client.join(game_id, name) if name else _join_as(client, game_id, mover.name)
            where = "Waiting for the host's approval to join" if seat["pending"] else "Seated in"
            print(f"{where} game {game_id}.", flush=True)
            place = play_at_table(client, game_id, seat["token"], mover)
        is_over = client.view(game_id)["status"] == "finished"
    print(f"{'The game is over' if is_over else 'Knocked out'}. Place: {place or 'none'}.")


def _join_as(client: Client, game_id: str, wanted: str) -> Json:
    """Bots that were started together race for a name, and those awaiting approval are unlisted."""
    refused: list[str] = []
    while True:
        name = free_name(wanted, client.view(game_id), refused)
        try:
            return client.join(game_id, name)
        except Illegal as refusal:
            if refusal.code != "name_taken" or len(refused) == MAX_NAMES_TRIED:
                raise
            refused.append(name)
