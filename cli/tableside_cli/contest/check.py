"""`tableside check-bot`: a short match on a contest's terms, for an entrant to run beforehand."""

import secrets
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from tableside.errors import Invalid, Unavailable
from tableside_cli.battle.options import check_seconds
from tableside_cli.battle.plan import secret_seed
from tableside_cli.battle.scoring import scores_shares
from tableside_cli.contest import flags, reports
from tableside_cli.contest.door import Door, Guest
from tableside_cli.contest.entrants import Entrant, remote_entrant
from tableside_cli.contest.match import Match, Result, Seat, play
from tableside_cli.contest.protocol import socket_address
from tableside_cli.contest.remote import RemoteBot
from tableside_cli.contest.show import Billing, Scoreboard, running_show
from tableside_cli.contest.terms import Terms, checked_terms
from tableside_cli.contest.totals import Totals
from tableside_cli.local.data_folder import expanded
from tableside_cli.network import listen
from tableside_cli.strategies.faults import Fault
from tableside_cli.strategies.naming import USUAL_FUNCTION, Named
from tableside_cli.strategies.user_file import UserStrategy

HANDS, GAMES = 200, 4
SPARRING_PARTNERS = ("random", "greedy")
"""Quick, and between them they play every game."""


def check_bot(
    file: Annotated[Path | None, typer.Argument(help="A file with a play(view).")] = None,
    remote: Annotated[
        bool, typer.Option("--remote", help="Wait for a bot on this machine to connect.")
    ] = False,
    game: flags.GameKind = "holdem",
    settings: flags.Settings = "{}",
    seats: flags.Seats = 2,
    games: Annotated[
        int | None, typer.Option(help="By default 200 hands, or 4 other games.")
    ] = None,
    move_seconds: flags.MoveSeconds = flags.USUAL_MOVE_SECONDS,
    mean_seconds: flags.MeanSeconds = flags.USUAL_MEAN_SECONDS,
    wait_seconds: flags.WaitSeconds = flags.USUAL_WAIT_SECONDS,
    port: flags.Port = 0,
) -> None:
    """Try a bot as a contest would, and list its faults and timings. A file runs unsandboxed."""
    if remote == (file is not None):
        raise Invalid("bad_entrant", "Give either a strategy's file or --remote.")
    terms = checked_terms(game, settings, seats, games, move_seconds, mean_seconds)
    check_seconds(wait_seconds, "--wait-seconds")
    if games is None:
        terms = replace(terms, games_asked=GAMES if scores_shares(terms.rules) else HANDS)
    result = _try_file(file, terms) if file else _try_remote(terms, wait_seconds, port)
    own = result.showings[0]
    print(reports.entrant_text(own.name, terms, [result]), end="")
    if own.tally.forfeits or own.tally.slips:
        raise typer.Exit(1)
    print("It is ready for the contest.")


def _try_file(typed: Path, terms: Terms) -> Result:
    # As battles name it. A contest calls no other function.
    file = expanded(Path(str(typed).removesuffix(f":{USUAL_FUNCTION}")))
    named = Named(file.name, USUAL_FUNCTION, file)
    with closing(UserStrategy(file, named.name, terms.move_seconds)) as strategy:
        strategy.load()
    return play(_sparring(Entrant(named.player_name, named), terms), {}).result


def _try_remote(terms: Terms, wait_seconds: float, port: int) -> Result:
    entrant, bot = remote_entrant("Your bot"), RemoteBot(terms.move_seconds, wait_seconds)
    guest = Guest(entrant.name, secrets.token_hex(12), bot)
    door, billing = Door(terms, [guest]), Billing(entrant.name, terms.rules, terms.settings)
    with (
        listen(port, lan=False) as listener,
        running_show(billing, listener, routes=door.routes()) as show,
    ):
        print(f"Connect your bot to: {socket_address(show.own_url, guest.token)}", flush=True)
        try:
            bot.get_ready()
        except Fault:
            raise Unavailable("no_bot", "No bot connected.") from None
        match = _sparring(entrant, terms)
        result = play(match, {entrant.name: bot}).result
        totals = Totals(terms, [result])
        standings = totals.standings({showing.name: "ready" for showing in result.showings})
        board = Scoreboard(standings, totals.pairings(), result.games)
        door.publish(reports.summary(terms, board, match.seed, {}), {})
    return result


def _sparring(entrant: Entrant, terms: Terms) -> Match:
    name = next(name for name in SPARRING_PARTNERS if name in terms.rules.bots())
    partners = [
        Seat(number, Entrant(f"{name} #{number}", Named(name, name)))
        for number in range(2, terms.seats + 1)
    ]
    return Match(1, terms, [Seat(1, entrant), *partners], secret_seed(), is_quiet=False)
