"""Any action of any game, typed as its type in words and then its fields in order."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from pydantic_core import from_json

from tableside.actions import Action
from tableside.errors import Invalid
from tableside.registry import native_game_class
from tableside.room.actions import CONTROLS
from tableside.step import Json
from tableside_cli.terminal.field import field_of
from tableside_cli.terminal.poker import rulings
from tableside_cli.terminal.text import legal_entry
from tableside_cli.terminal.typed import SEPARATORS, take_player, take_players, whole_number

Reader = Callable[[str, Json], tuple[object, str]]
"""From the text and the view, to a field's value and the text that is left."""

_SHORT_FORMS = {
    "remove": "remove_player",
    "kick": "remove_player",
    "seating": "set_seating",
    "settings": "set_settings",
    "strike": "strike_purchase",
    "merge": "merge_rows",
    "move": "move_player",
}
_SECONDS = {"s": 1, "sec": 1, "seconds": 1, "m": 60, "min": 60, "minute": 60, "minutes": 60}


@dataclass(frozen=True, slots=True)
class Field:
    shown: str
    read: Reader


def _chips(text: str, view: Json) -> tuple[int, str]:
    number, rest = re.split(r" (?![0-9]{3}\b)|$", text, maxsplit=1)
    return whole_number(number), rest


def _switch(text: str, view: Json) -> tuple[bool, str]:
    if text not in ("on", "off", "yes", "no"):
        raise Invalid("bad_switch", "Type on or off.")
    return text in ("on", "yes"), ""


def _refund(text: str, view: Json) -> tuple[bool, str]:
    is_asked = re.fullmatch(r"(?:(?:with|and) (?:a )?)?refund", text) is not None
    return is_asked, "" if is_asked else text


def _into(text: str, view: Json) -> tuple[str, str]:
    return take_player(text.removeprefix("into "), view)


def _table(text: str, view: Json) -> tuple[int, str]:
    return whole_number(re.sub(r"^(?:to )?(?:table ?)?#?", "", text)), ""


def _settings(text: str, view: Json) -> tuple[object, str]:
    with suppress(ValueError, TypeError):
        if isinstance(settings := from_json(text, allow_inf_nan=False), dict):
            return settings, ""
    example = '{"turn_seconds": 30}'
    raise Invalid("bad_settings", "Type the settings as JSON: {example}", example=example)


def _as_typed(text: str, view: Json) -> tuple[str, str]:
    return text, ""


def _word(text: str, view: Json) -> tuple[object, str]:
    word, _, rest = text.partition(" ")
    try:
        return from_json(word, allow_inf_nan=False), rest
    except (ValueError, TypeError):
        return word, rest


_FIELDS = {
    "player_id": Field("PLAYER", take_player),
    "borne_by": Field("FROM-PLAYER", take_player),
    "order": Field("PLAYER, PLAYER…", take_players),
    "chips": Field("CHIPS", _chips),
    "level": Field("LEVEL", _chips),
    "seconds": Field("SECONDS", lambda text, view: (whole_number(text, _SECONDS), "")),
    "amount": Field("MONEY", _as_typed),
    "on": Field("on|off", _switch),
    "refund": Field("refund", _refund),
    "into": Field("into PLAYER", _into),
    "table": Field("TABLE", _table),
    "purchase": Field("NUMBER", _chips),
    "bot": Field("KIND", _as_typed),
    "settings": Field("JSON", _settings),
}


@dataclass(frozen=True, slots=True)
class Phrase:
    """For an action whose fields are not typed in order. Both are given its entry in `legal`."""

    usage: Callable[[Json], str]
    read: Callable[[str, Json, Json], Json]


_PHRASES = {
    "award": Phrase(lambda entry: rulings.award_usage(entry.get("parts", [])), rulings.read_award),
    "bomb_pot": Phrase(lambda entry: "bomb pot [ANTE] [two boards]", rulings.read_bomb_pot),
}


def _field(name: str) -> Field:
    return _FIELDS.get(name) or Field(name.upper(), _word)


def action_models(view: Json) -> Mapping[str, type[Action]]:
    return {**CONTROLS, **native_game_class(view["kind"]).actions}


def words(action_type: str) -> str:
    return action_type.replace("_", " ")


def usage(entry: Json, view: Json) -> str:
    """Such as `rebuy [CHIPS]`."""
    if phrase := _PHRASES.get(entry["type"]):
        return phrase.usage(entry)
    parts = [words(entry["type"])]
    for name, declared in action_models(view)[entry["type"]].model_fields.items():
        if name == "refund" and not entry.get("refundable"):
            continue
        if name == "table" and not field_of(view):
            continue
        shown = "|".join(_choices(entry, name)) or _field(name).shown
        parts.append(shown if declared.is_required() and name != "bot" else f"[{shown}]")
    return " ".join(parts)


def _choices(entry: Json, name: str) -> list[str]:
    """The words that an entry offers for a field, as `methods` does for `method`."""
    offered = entry.get(f"{name}s", [])
    if name == "bot":
        return [bot["strategy"] for bot in offered]
    return [choice for choice in offered if isinstance(choice, str)]


def read_command(line: str, view: Json, *, moves: bool) -> Json | None:
    """The move, or else the other action, that a line names. None if it names none."""
    named = _split(line, view, moves=moves)
    return named and _fill(*named, view)


def names_any_player(line: str, view: Json) -> bool:
    """Whether a line is a command about a player, who may be at any table."""
    named = _split(line, view, moves=False)
    return named is not None and "player_id" in action_models(view)[named[0]].model_fields


def _split(line: str, view: Json, *, moves: bool) -> tuple[str, str] | None:
    """Into the action's type, and the text of its fields."""
    models = action_models(view)
    types = {name: name for name, model in models.items() if model.is_move == moves}
    short_forms = {short: name for short, name in _SHORT_FORMS.items() if name in types}
    spellings = short_forms | types
    for spelling in sorted(spellings, key=len, reverse=True):
        if found := re.match(spelling.replace("_", "[ _-]?") + "(?: |$)", line):
            action_type, rest = spellings[spelling], line[found.end() :]
            if rest and f"{action_type}_player" in models:
                action_type += "_player"
            return action_type, rest
    return None


def _fill(action_type: str, text: str, view: Json) -> Json:
    entry = legal_entry(view, action_type) or {"type": action_type}
    if phrase := _PHRASES.get(action_type):
        return {"type": action_type, **phrase.read(text, entry, view)}
    mistyped = Invalid("mistyped", "Type it like this: {usage}", usage=usage(entry, view))
    action: Json = {"type": action_type}
    for name, declared in action_models(view)[action_type].model_fields.items():
        if text and (name != "table" or field_of(view)):
            action[name], text = _field(name).read(text, view)
        elif name == "bot":  # With none on offer it is still sent, since the refusal says why.
            action[name] = entry.get(name) or next(iter(native_game_class(view["kind"]).bots()), "")
        elif declared.is_required():
            raise mistyped
        elif isinstance(entry.get(name), bool):  # Typed alone, a switch is flipped.
            action[name] = entry[name]
    if text.strip(SEPARATORS):
        raise mistyped
    return action
