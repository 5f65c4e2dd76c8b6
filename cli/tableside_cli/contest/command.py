"""The command: its flags, and what is opened and closed around the event."""

import json
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer

from tableside_cli.battle.options import check_seconds
from tableside_cli.battle.pool import MAX_WORKERS, usual_workers, working
from tableside_cli.contest import flags, match, reports
from tableside_cli.contest.door import Door, Guest
from tableside_cli.contest.entrants import gather
from tableside_cli.contest.event import Event
from tableside_cli.contest.ledger import Ledger, conditions_of
from tableside_cli.contest.protocol import socket_address
from tableside_cli.contest.remote import RemoteBot
from tableside_cli.contest.show import Billing, Show, running_show
from tableside_cli.contest.terms import checked_terms
from tableside_cli.local.addresses import public_address
from tableside_cli.local.data_folder import expanded
from tableside_cli.network import listen

MAX_ROUNDS = 1000
MAX_SEED = 2**53
UNSANDBOXED = "Strategy files run unsandboxed, with all your rights. Run only files that you trust."


def contest(
    folder: Annotated[Path, typer.Argument(help="Each NAME.py in it, with a play(view), enters.")],
    game: flags.GameKind = "holdem",
    settings: flags.Settings = "{}",
    seats: flags.Seats = 2,
    games: Annotated[
        int | None, typer.Option(help="In each match: by default 1000 hands, or 20 other games.")
    ] = None,
    rounds: Annotated[int, typer.Option(min=1, max=MAX_ROUNDS, help="Times through the draw.")] = 1,
    remote: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="Entrants who connect, by a token each.")
    ] = None,
    built_in: Annotated[
        list[str] | None,
        typer.Option(metavar="A,B", help="Built-in bots to enter, such as expert."),
    ] = None,
    fresh_deals: Annotated[
        bool, typer.Option("--fresh-deals", help="Never deal the same cards twice.")
    ] = False,
    move_seconds: flags.MoveSeconds = flags.USUAL_MOVE_SECONDS,
    mean_seconds: flags.MeanSeconds = flags.USUAL_MEAN_SECONDS,
    wait_seconds: flags.WaitSeconds = flags.USUAL_WAIT_SECONDS,
    seed: Annotated[
        int | None, typer.Option(min=0, max=MAX_SEED, help="Repeat a contest that is over.")
    ] = None,
    restart: Annotated[
        bool, typer.Option("--restart", help="Discard the folder's results, and begin again.")
    ] = False,
    workers: Annotated[
        int | None, typer.Option(min=1, max=MAX_WORKERS, help="Processes; one a core by default.")
    ] = None,
    port: flags.Port = flags.USUAL_PORT,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let in bots and phones from other machines.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a tunnel or proxy to it.")
    ] = None,
    exit_at_end: Annotated[
        bool, typer.Option("--exit", help="Stop at the end, with no games for the audience.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Run a contest between bots, with a page to project. Strategy files run unsandboxed."""
    terms = checked_terms(
        game, settings, seats, games, move_seconds, mean_seconds, fresh_deals=fresh_deals
    )
    check_seconds(wait_seconds, "--wait-seconds")
    public_url = public_url and public_address(public_url)
    folder, workers = expanded(folder).resolve(), workers or usual_workers()
    entrants = gather(folder, remote or [], built_in or [], terms.rules)
    remotes = {e.name: RemoteBot(move_seconds, wait_seconds) for e in entrants if e.is_remote}
    ledger = Ledger(folder)

    def say(line: str) -> None:
        print(line, file=sys.stderr if as_json else sys.stdout, flush=True)

    # What is entered last is left first: workers and bots are stopped before threads are awaited.
    with ExitStack() as serving, ExitStack() as playing:
        serving.enter_context(ledger.held())
        listener = serving.enter_context(listen(port, lan=lan))
        earlier = ledger.open(conditions_of(terms, rounds, entrants), seed, restart=restart)
        tokens = ledger.tokens(list(remotes))
        guests = [Guest(name, tokens[name], bot) for name, bot in remotes.items()]
        door, billing = Door(terms, guests), Billing(folder.name, terms.rules, terms.settings)
        threads = playing.enter_context(ThreadPoolExecutor(workers + len(remotes)))
        connections = playing.enter_context(working(workers, match.work))
        show = serving.enter_context(
            running_show(billing, listener, lan=lan, public_url=public_url, routes=door.routes())
        )
        if any(entrant.strategy.file for entrant in entrants):
            say(UNSANDBOXED)
        _say_addresses(show, guests, say)

        event = Event(terms, entrants, remotes, ledger, earlier, show, say)
        event.prepare(rounds, workers)
        try:
            event.play(connections, threads)
        except BaseException:
            _stop(remotes.values())
            command = "The same command, without --restart," if restart else "The same command"
            say(f"Stopped: {event.progress_text()}. {command} resumes the contest.")
            raise
        playing.close()
        serving.callback(_stop, remotes.values())

        results = event.finish()
        door.publish(results, {name: ledger.folder_of(name) for name in remotes})
        print(
            json.dumps(results) if as_json else f"\n{reports.standings_text(results)}\n", flush=True
        )
        say(f"Each entrant's errors, timings and hands are in {ledger.path}")
        if not exit_at_end:
            say("The audience can now play the winner. Ctrl-C ends that.")
            with suppress(KeyboardInterrupt):
                show.wait()


def _say_addresses(show: Show, guests: list[Guest], say: Callable[[str], None]) -> None:
    say(f"Project this page: {show.own_url}")
    outside = [address["url"] for address in show.addresses.for_phones()]
    if not outside:
        say("Only this machine can connect. For other machines' bots, and phones, add --lan.")
    for guest in guests:
        address = socket_address(outside[0] if outside else show.own_url, guest.token)
        say(f"Give {guest.name} alone this address: {address}")


def _stop(remotes: Iterable[RemoteBot]) -> None:
    for bot in remotes:
        bot.stop()
