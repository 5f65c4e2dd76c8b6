"""The `play` command."""

import re
import sys
from contextlib import suppress
from typing import Annotated

import typer
from rich.console import Console

from tableside.errors import Invalid, Refusal
from tableside.registry import NATIVE
from tableside.room.secrets import parse_code
from tableside.step import Json
from tableside.words import listed
from tableside_cli.client import DEFAULT_SERVER, Client
from tableside_cli.poker_names import game_settings
from tableside_cli.settings_option import parse_settings
from tableside_cli.terminal import seats
from tableside_cli.terminal.entry import Entry, read_new_game
from tableside_cli.terminal.loop import play_at_keyboard, play_from_pipe
from tableside_cli.terminal.session import Session
from tableside_cli.terminal.standing import has_no_seat
from tableside_cli.terminal.text import plain, player_of, printable

_LINK = re.compile(
    r"(?P<server>.+)/(?:play|table)/(?P<code>[^/#?]+)/?(?:#ticket=(?P<ticket>[\w=-]+))?"
)


def play(
    code: Annotated[
        str | None, typer.Argument(help="The code or link of a game to join, or to go back to.")
    ] = None,
    server: Annotated[
        str | None,
        typer.Option(help=f"The server. By default that of your seat, or {DEFAULT_SERVER}."),
    ] = None,
    name: Annotated[str | None, typer.Option(help="Your name at the table.")] = None,
    game: Annotated[
        str | None, typer.Option(help=f"Create a game of this kind: {', '.join(NATIVE)}.")
    ] = None,
    variant: Annotated[
        str | None,
        typer.Option(
            "--variant",
            "--rotation",
            help="Create a game of poker such as omaha, or a rotation: horse, or razz,stud.",
        ),
    ] = None,
    limit: Annotated[
        str | None, typer.Option(help="no-limit, pot-limit or fixed-limit, if not the usual one.")
    ] = None,
    dealers_choice: Annotated[
        bool, typer.Option("--dealers-choice", help="The players choose the game in turn.")
    ] = False,
    settings: Annotated[
        str | None, typer.Option(help="The new game's settings, as a JSON object.")
    ] = None,
    bots: Annotated[
        int, typer.Option(min=0, max=9, help="Seat this many bots in the new game, and start.")
    ] = 0,
    watch: Annotated[bool, typer.Option("--watch", help="Take no seat.")] = False,
    again: Annotated[
        bool, typer.Option("--again", help="Play the game after CODE, with the same players.")
    ] = False,
    create_key: Annotated[
        str | None,
        typer.Option(envvar="TABLESIDE_CREATE_KEY", help="The stack's key for creating games."),
    ] = None,
) -> None:
    """Create or join a game of any kind, and play it in the terminal."""
    poker = game_settings(variant, limit, choice=dealers_choice)
    if code and (game or settings or bots):
        raise Invalid("both", "--game, --settings and --bots make a new game: leave out the code.")
    if poker and (code or (game and _new_game(game) != ("holdem", {}))):
        raise Invalid(
            "both",
            "--variant, --limit and --dealers-choice make a new game of poker:"
            " leave out the code and --game.",
        )
    if not code and (watch or again):
        raise Invalid("no_code", "--watch and --again need a game's code.")
    ticket = None
    if link := _LINK.fullmatch((code or "").strip()):
        server, code, ticket = server or link["server"], link["code"], link["ticket"]
    console = Console(highlight=False, markup=False, emoji=False)
    # Never closed: the thread that follows the game may be using it until the process ends.
    entry = Entry(Client(server or _usual_server(code), create_key), console, name)
    try:
        if code:
            way_in = entry.watch if watch else entry.again if again else entry.enter
            seat = entry.redeem(code, ticket) if ticket else way_in(code)
        elif game or poker:
            kind, named = _new_game(game or "holdem")
            seat = entry.create(kind, parse_settings(settings) | named | poker)
        else:
            seat = entry.choose(parse_settings(settings))
        session = Session(entry.client, seat, entry.notice)
    except EOFError:
        raise Invalid("no_answer", "The input ended before that was answered.") from None
    except Refusal as refusal:
        raise type(refusal)(refusal.code, "{text}", text=printable(refusal.detail)) from None
    with suppress(KeyboardInterrupt):
        _play(session, console, bots)
    _say_goodbye(session, console)


def _play(session: Session, console: Console, bots: int) -> None:
    if bots:
        session.obey(f"bots {bots}", session.sight)
        if not session.notice:
            session.obey("start", session.sight)
    if sys.stdin.isatty() and sys.stdout.isatty() and not console.is_dumb_terminal:
        play_at_keyboard(session, console)
    else:
        play_from_pipe(session, console)


def _say_goodbye(session: Session, console: Console) -> None:
    seat = session.seat
    command = f"tableside play {seat.game_id}"
    view = session.sight.view
    if not (seat.host_token or (seat.token and not has_no_seat(view))):
        return
    if view["status"] == "finished":
        advice = f"For another game with the same players: {command} --again"
    elif view["you"] and not player_of(view, view["you"]).get("left"):
        advice = f"Your seat is kept. To come back: {command}"
    else:
        advice = f"To come back: {command}"
    console.print(plain(advice), soft_wrap=True)


def _usual_server(code: str | None) -> str:
    game_id = code and parse_code(code)
    servers = (seat.server for seat in seats.saved_seats() if seat.game_id == game_id)
    return next(servers, DEFAULT_SERVER)


def _new_game(typed: str) -> tuple[str, Json]:
    named = read_new_game(typed)
    if named is None:
        raise Invalid(
            "unknown_kind",
            "--game must be one of: {choices}. For other games of poker there is --variant.",
            choices=listed(NATIVE),
        )
    return named
