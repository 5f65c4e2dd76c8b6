"""Dealer's choice: the list of games, and picking one."""

import re
from itertools import zip_longest

from rich.table import Table
from rich.text import Text

from tableside.errors import Invalid
from tableside.step import Json
from tableside.words import in_english
from tableside_cli.poker_names import read_game
from tableside_cli.terminal.text import legal_entry, plain

COLUMNS = 3

_CHOOSE = re.compile(r"(?:choose|pick|play|deal)(?:[ _-]?variant)?(?: (.+))?")
_SHORT_LIMITS = {"no_limit": "NL", "pot_limit": "PL", "fixed_limit": "FL"}


def menu(entry: Json) -> Table:
    cells = [_cell(number, games) for number, games in enumerate(_by_variant(entry), start=1)]
    rows = -(-len(cells) // COLUMNS)
    table = Table.grid(padding=(0, 2))
    for row in zip_longest(*(cells[at : at + rows] for at in range(0, len(cells), rows))):
        table.add_row(*row)
    return table


def read_move(line: str, view: Json) -> Json | None:
    """Whoever is asked need type only the game."""
    entry = legal_entry(view, "choose_variant")
    if view["settings"]["dealers_choice"] and (found := _CHOOSE.fullmatch(line)):
        return _choice(found[1] or "", entry)
    return entry and _choice(line, entry)


def _choice(text: str, entry: Json | None) -> Json:
    """By name, or by number in the `menu`. A game that is not on it is left to the server."""
    if not text:
        raise Invalid("mistyped", "Choose which game? Type its name or number too.")
    if entry and re.fullmatch(r"#?[0-9]{1,3}\.?", text):
        listed, number = _by_variant(entry), int(text.strip("#."))
        if not 1 <= number <= len(listed):
            raise Invalid("no_such_game", "The games are 1 to {last}.", last=len(listed))
        variant, limit = listed[number - 1][0]["variant"], None
    else:
        variant, limit = read_game(text)
    offered = [each for each in (entry["choices"] if entry else ()) if each["variant"] == variant]
    if limit is None and len(offered) > 1:
        example = f"{variant.replace('_', ' ')} {_SHORT_LIMITS[offered[0]['limit']]}"
        raise Invalid("no_limit_named", "At which limit? Such as: choose {game}", game=example)
    return {"type": "choose_variant", "variant": variant, "limit": limit}


def _by_variant(entry: Json) -> list[list[Json]]:
    games: dict[str, list[Json]] = {}
    for game in entry["choices"]:
        games.setdefault(game["variant"], []).append(game)
    return list(games.values())


def _cell(number: int, games: list[Json]) -> Text:
    name = in_english(games[0]["message"]["arguments"]["variant"])
    limits = "/".join(_SHORT_LIMITS[game["limit"]] for game in games)
    return Text.assemble((f"{number:>2} ", "bold"), plain(name), (f" {limits}", "dim"))
