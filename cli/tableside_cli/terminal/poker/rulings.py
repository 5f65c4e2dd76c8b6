"""The host's commands whose fields are not typed one after another: an award, and a bomb pot."""

import re

from tableside.errors import Invalid
from tableside.room.names import name_key
from tableside.step import Json
from tableside_cli.terminal.typed import SEPARATORS, take_player, whole_number

_PART = re.compile(r"(?:(?:board ?(?P<board>[12]))|(?P<half>high|hi|low|lo))\b(?P<colon> ?:)?")
_NOBODY = re.compile(r"(?:none|nobody|no one|no low|-)(?!\w)")
_BOARDS = re.compile(r"(?:(?:on|with) )?\b(1|2|one|two|single|double)[ -]boards?\b")


def award_usage(parts: list[Json]) -> str:
    """
    >>> award_usage([{"board": 1, "half": "high"}, {"board": 1, "half": "low"}])
    'award high PLAYERS low PLAYERS'
    """
    if len(parts) < 2:
        return "award PLAYERS / PLAYERS…"
    has_boards, has_halves = parts[-1]["board"] > 1, parts[-1]["half"] == "low"
    words = ["award"]
    for part in parts:
        if has_boards and part["half"] == "high":
            words.append(f"board {part['board']}")
        words.append(f"{part['half']} PLAYERS" if has_halves else "PLAYERS")
    return " ".join(words)


def read_award(text: str, entry: Json, view: Json) -> Json:
    """Names with no part named take all of each pot. A low that is left out has no winner."""
    parts = [(part["board"], part["half"]) for part in entry.get("parts", [])]
    mistyped = Invalid(
        "mistyped", "Type it like this: {usage}", usage=award_usage(entry.get("parts", []))
    )
    named, names_a_part = _winners_by_part(text, view)
    if not named:
        raise mistyped
    if not names_a_part or not parts:  # With no showdown, the server says so.
        return {"winners": next(iter(named.values()))}
    if not {part for part in parts if part[1] == "high"} <= named.keys() <= set(parts):
        raise mistyped
    nobody: list[list[str]] = [[] for _ in entry["pots"]]
    first, *others = (named[part] if any(named.get(part, ())) else nobody for part in parts)
    return {"winners": first, "other_winners": others}


def _winners_by_part(text: str, view: Json) -> tuple[dict[tuple[int, str], list[list[str]]], bool]:
    """For each board and half, the winners of each pot; and whether any part was named."""
    named: dict[tuple[int, str], list[list[str]]] = {}
    board, half, names_a_part = 1, "high", False
    while text := text.lstrip(SEPARATORS):
        is_name = _starts_with_a_name(text, view)
        if (label := _PART.match(text)) and (label["colon"] or not is_name):
            board = int(label["board"] or board)
            half = "low" if label["half"] in ("low", "lo") else "high"
            if (board, half) in named:
                raise Invalid("mistyped", "Name each part once. Put / between its pots.")
            text, names_a_part = text[label.end() :], True
            continue
        pots = named.setdefault((board, half), [[]])
        if text.startswith("/"):
            text = text[1:].lstrip(SEPARATORS)
            if text and (_starts_with_a_name(text, view) or not _PART.match(text)):
                pots.append([])
        elif not is_name and (nobody := _NOBODY.match(text)):
            text = text[nobody.end() :]
        else:
            player, text = take_player(text, view)
            pots[-1].append(player)
    return named, names_a_part


def _starts_with_a_name(text: str, view: Json) -> bool:
    names = (re.escape(name_key(player["name"])) for player in view["players"])
    return any(re.match(rf"{name}(?!\w)", text) for name in names)


def read_bomb_pot(text: str, entry: Json, view: Json) -> Json:
    """
    >>> read_bomb_pot("200 on two boards", {}, {"state": {"big_blind": 50}})
    {'boards': 2, 'ante': 200}
    """
    fields: Json = {}
    if found := _BOARDS.search(text):
        fields["boards"] = 2 if found[1] in ("2", "two", "double") else 1
        text = text[: found.start()] + text[found.end() :]
    if ante := text.strip(SEPARATORS).removesuffix(" each"):
        try:
            fields["ante"] = whole_number(ante, {"bb": view["state"]["big_blind"], "chips": 1})
        except Invalid:
            raise Invalid("mistyped", "Type it like this: bomb pot 200 two boards") from None
    return fields
