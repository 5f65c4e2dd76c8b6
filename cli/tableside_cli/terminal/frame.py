"""The display that every game shares, around the game's own drawing."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tableside.step import Json
from tableside_cli.terminal.commands import action_models, usage, words
from tableside_cli.terminal.field import entrants, field_of
from tableside_cli.terminal.screen import Option
from tableside_cli.terminal.session import Session
from tableside_cli.terminal.sight import Sight
from tableside_cli.terminal.standing import notices
from tableside_cli.terminal.text import name_text, one_line, plain, printable

LOG_SHOWN_MS = 30_000
LOBBY_NAMES_SHOWN = 12

# Nearly always allowed, but seldom wanted, so listing them would crowd the prompt.
_ONLY_IN_HELP = (
    "lock",
    "require_approval",
    "replace_with_bot",
    "set_settings",
    "strike_purchase",
    "merge_rows",
    "bomb_pot",
)
_MEANINGS = {
    "leave": "give up your seat",
    "move_on": "vote to stop waiting for whoever is away",
    "take_back_seat": "from the bot that is playing it",
    "reinstate": "bring back someone who has gone",
    "arrive": "you are in your new seat",
    "lock": "let nobody else join",
    "require_approval": "be asked before each join and purchase",
    "strike_purchase": "with no number, lists them",
    "merge_rows": "two rows of the ledger are one person's",
    "bomb_pot": "everyone antes, and the next hand begins at the flop",
    "set_settings": 'such as {"turn_seconds": 30}',
}
_PAUSES = {
    "host": "Paused by the host.",
    "idle": "Paused, because nobody has acted for a while.",
    "late": "Paused, because the server was away.",
}


def frame(session: Session, sight: Sight, *, tight: bool = False) -> RenderableType:
    """A `tight` one says in a line each what would take several, for want of room."""
    return Group(*_parts(session, sight, tight))


def prompt(session: Session, sight: Sight, now_ms: int) -> str:
    view = sight.view
    clocks = session.screen.countdowns(view) if view["status"] == "playing" else []
    if view["deadline_ms"] is not None:
        clocks = [*clocks, ("shot clock", view["deadline_ms"])]
    if view["vote"] and view["vote"]["ends_ms"] is not None:
        clocks = [*clocks, ("moving on", view["vote"]["ends_ms"])]
    shown = [f"[{label} {_minutes(ends_ms - now_ms)}] " for label, ends_ms in clocks]
    return "".join(shown) + ("your move> " if sight.is_my_turn else "> ")


def _minutes(left_ms: int) -> str:
    """
    >>> _minutes(75_000), _minutes(9_000_000), _minutes(14 * 86_400_000 - 1000)
    ('1:15', '2h 30m', '13d 23h')
    """
    minutes, seconds = divmod(max(0, -(-left_ms // 1000)), 60)
    if minutes >= 2 * 60:
        hours = minutes // 60
        return f"{hours // 24}d {hours % 24}h" if hours >= 24 else f"{hours}h {minutes % 60}m"
    return f"{minutes}:{seconds:02}"


def _parts(session: Session, sight: Sight, tight: bool) -> Iterator[RenderableType]:
    view = sight.view
    yield Text.assemble(
        plain(view["name"], "bold"),
        plain(f" · {session.screen.title_of(view)} · code "),
        plain(view["game_id"], "bold yellow"),
        ("" if view["you"] else " · watching", "dim"),
    )
    if session.page:
        yield from (Text(), session.page, Text("Press Enter to go back.", "dim"))
    elif view["status"] == "waiting":
        yield from _lobby(session, sight)
    elif view["turn"] or field_of(view):  # A game can be ended before it begins.
        yield session.screen.draw(view)
    for entry in view["log"][-1:]:
        if view["now_ms"] - entry["at_ms"] < LOG_SHOWN_MS:
            yield one_line(plain(entry["text"], "dim")) if tight else plain(entry["text"], "dim")
    yield Text()
    yield from _situation(sight)
    for notice in notices(view, sight.host_view):
        yield plain(notice, "yellow")
    if not sight.is_over:
        offers = _tight_offers if tight else _offers
        yield from _help(session, sight, tight) if session.wants_help else offers(session, sight)
    for line in session.listing:
        yield plain(line)
    if session.link:
        yield Text("Open this once, in a browser or with tableside play:")
        yield _unbroken(session.link, "bold")
    if session.trouble:
        yield plain(f"{session.trouble} Still trying.", "bold red")
    if session.notice:
        yield plain(session.notice, "bold yellow")


def _lobby(session: Session, sight: Sight) -> Iterator[RenderableType]:
    view = sight.view
    command = f"tableside play {view['game_id']} --server {session.seat.server}"
    yield _unbroken(f"To join: {command}", "dim")
    latest = view["players"][-LOBBY_NAMES_SHOWN:]
    by_whom = ", most lately by" if entrants(view) > len(latest) else ""
    yield Text(f"\n{entrants(view):,} of {view['max_players']:,} seats taken{by_whom}")
    for player in latest:
        note = plain(f" (bot: {player['bot']})" if player["bot"] else "", "dim")
        yield Text.assemble("  ", name_text(view, player["player_id"]), note)


def _situation(sight: Sight) -> Iterator[RenderableType]:
    view = sight.view
    if view["status"] == "waiting":
        if len(view["players"]) < view["min_players"]:
            yield Text(f"Waiting for players: it takes {view['min_players']}.")
        else:
            yield Text("Type start when ready." if sight.host_view else "Waiting for the host.")
    elif view["status"] == "paused":
        yield Text(_PAUSES.get(view["pause"]["reason"], "Paused."), "bold yellow")
    elif view["status"] == "finished":
        yield Text("Game over.", "bold")
        for player in sight.ranked:
            if player["place"]:
                name = name_text(view | {"players": sight.ranked}, player["player_id"])
                yield Text.assemble(f"{player['place']:>3}. ", name)
    elif sight.is_my_turn:
        yield Text("Your turn.", "bold green")
    elif view["to_act"]:
        yield Text.assemble("Waiting for ", name_text(view, view["to_act"]), ".")


def _offers(session: Session, sight: Sight) -> Iterator[RenderableType]:
    options = _game_options(session, sight)
    if options:
        yield _table(options)
    allowed = [entry["type"] for entry in _known(sight.host_legal, sight)]
    hosts = [words(each) for each in allowed if each not in _ONLY_IN_HELP]
    if len(hosts) < len(allowed):
        hosts.append("more in help")
    if bots := _bots(sight):
        yield _table([bots])
    if hosts and not sight.is_my_turn:
        yield Text(f"Host: {', '.join(hosts)}", "dim")
    yield Text(_also(session, sight, options), "dim")


def _tight_offers(session: Session, sight: Sight) -> Iterator[RenderableType]:
    """The host's commands are left to the help."""
    options = _game_options(session, sight)
    if options:
        cells = (
            Text.assemble(plain(o.typed, "bold"), plain(f" {o.meaning}".rstrip())) for o in options
        )
        yield Text("  ") + Text(" · ").join(cells)
    yield Text(_also(session, sight, options), "dim")


def _also(session: Session, sight: Sight, options: list[Option]) -> str:
    entries = _other_entries(options, sight) + _timely(sight)
    others = [usage(entry, sight.view) for entry in entries]
    pages = session.screen.timely_pages(sight.view)
    return f"Also: {', '.join([*others, *pages, 'help', 'quit'])}"


def _help(session: Session, sight: Sight, tight: bool) -> Iterator[RenderableType]:
    yield Text(f"{session.screen.help_for(sight.view)}\n")
    entries = _known(sight.typable["legal"], sight)
    models = action_models(sight.view)
    options = [
        Option(entry["type"], usage(entry, sight.view), _MEANINGS.get(entry["type"], ""))
        for entry in entries
        if not models[entry["type"]].is_move
    ]
    if sight.host_view:
        options.append(Option("link", "link PLAYER|host", "move a seat, or share the host's role"))
    if bots := _bots(sight):
        options.append(bots)
    if field_of(sight.view):
        options += _field_options(sight)
    yield Text("You can also type:")
    if tight and (bare := [option.typed for option in options if not option.meaning]):
        yield Padding(plain(" · ".join(bare), "bold"), (0, 0, 0, 2), expand=False)
        options = [option for option in options if option.meaning]
    yield _table([*options, Option("quit", "quit", "go, keeping your seat (or Ctrl-C)")])
    yield Text("Press Enter to close this help.", "dim")


def _field_options(sight: Sight) -> Iterator[Option]:
    yield Option("standings", "standings [NAME]", "the leaders, or where someone is")
    yield Option("table", "table NUMBER, tables", "watch one, or all, when you are not playing")
    if sight.host_view:
        yield Option("table", "table NUMBER COMMAND", "pause, resume, award or undo at that table")


def _game_options(session: Session, sight: Sight) -> list[Option]:
    in_play = sight.view["status"] in ("playing", "paused")
    return session.screen.options(sight.view) if in_play else []


def _other_entries(options: list[Option], sight: Sight) -> list[Json]:
    covered = {option.type for option in options}
    return [entry for entry in _known(sight.view["legal"], sight) if entry["type"] not in covered]


def _timely(sight: Sight) -> list[Json]:
    """The entries of `also_legal` that answer something on the screen. The rest are in the help."""
    view = sight.view
    wanted = {"withdraw_request", "change_buy_in", *(["move_on"] if view["vote"] else [])}
    return [entry for entry in view["also_legal"] if entry["type"] in wanted]


def _known(entries: list[Json], sight: Sight) -> list[Json]:
    """A newer server can offer actions that this version cannot read."""
    return [entry for entry in entries if entry["type"] in action_models(sight.view)]


def _bots(sight: Sight) -> Option | None:
    if sight.host_view and sight.host_view["bots"] and sight.view["status"] == "waiting":
        kinds = ", ".join(bot["strategy"] for bot in sight.host_view["bots"])
        return Option("bot", "bot [KIND] [COUNT]", f"add bots: {kinds}")
    return None


def _unbroken(line: str, style: str) -> Text:
    """The terminal wraps it, so that it can be copied whole."""
    return Text(printable(line), style, no_wrap=True, overflow="ignore")


def _table(options: list[Option]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    for option in options:
        table.add_row(plain(f"  {option.typed}", "bold"), plain(option.meaning))
    return table
