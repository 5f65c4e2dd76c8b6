"""Names and cards as Rich text. `Text` is never read as markup."""

import unicodedata
from collections.abc import Iterable

from rich.text import Text

from tableside.step import Json

_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_CARD_STYLES = {"c": "green4", "d": "blue3", "h": "red3", "s": "grey0"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def printable(text: str) -> str:
    r"""Without the characters that a terminal would obey instead of showing.

    >>> printable("Zoë\x1b[2J")
    'Zoë�[2J'
    """
    return "".join("�" if _is_control(character) else character for character in text)


def _is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
    )


def plain(text: str, style: str = "") -> Text:
    """For anything that a user or a server wrote."""
    return Text(printable(text), style)


def one_line(text: Text) -> Text:
    """Cut short where it would have wrapped."""
    text.no_wrap, text.overflow = True, "ellipsis"
    return text


def player_of(view: Json, player_id: str | None) -> Json:
    """Empty if there is no such player."""
    players: list[Json] = view["players"]
    return next((player for player in players if player["player_id"] == player_id), {})


def name_of(view: Json, player_id: str | None) -> str:
    return printable(player_of(view, player_id).get("name", "A player who left"))


def name_text(view: Json, player_id: str | None) -> Text:
    """A player's name; the viewer's own stands out."""
    return Text(name_of(view, player_id), "bold cyan" if player_id == view["you"] else "")


def card_text(card: str) -> Text:
    """A card such as `Td`, in a four-colour pack. Any other name, a joker's say, is kept."""
    rank, suit = card[:-1], card[-1:]
    if len(rank) != 1 or suit not in _SUITS:
        return plain(card, "bold magenta on grey100")
    return plain(rank.replace("T", "10") + _SUITS[suit], f"bold {_CARD_STYLES[suit]} on grey100")


def cards_text(cards: Iterable[str]) -> Text:
    return Text(" ").join(card_text(card) for card in cards)


def legal_entry(view: Json, action_type: str) -> Json | None:
    entries: list[Json] = view["legal"]
    return next((entry for entry in entries if entry["type"] == action_type), None)
