"""Discards as people type them: by card, by rank, or by place in the hand."""

import re
from collections import Counter

from tableside.cards import RANKS
from tableside.errors import Illegal, Invalid
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.step import Json
from tableside_cli.terminal.text import card_text, legal_entry

_PAT = re.compile(r"(?:(?:stand|stay)[ _-]?)?pat")
_MOVE = re.compile(r"(discard|d|throw(?: away)?|swap|draw|keep|hold)(?![a-z]) ?(.*)")
_NONE = ("0", "none", "nothing", "no cards")
_ALL = ("all", "everything")
_ITEM = re.compile(r"#[0-9]|(?:10|[2-9tjqka])[cdhs]?|[0-9]")
_PLAIN = str.maketrans("♣♦♥♠,;&+", "cdhs    ", "\N{VARIATION SELECTOR-16}")


def read_move(line: str, view: Json, held: list[str]) -> Json | None:
    """While a discard is due, anything else is answered with how to make it."""
    entry, variant = legal_entry(view, "discard"), VARIANTS.get(view["state"]["variant"])
    if variant and not variant.last_discard:
        if line.startswith("discard"):
            raise Illegal("no_discard", "This game has no discards.")
        return None
    if (move := _discard(line, held)) or not entry:
        return move
    pat = "" if entry["min"] else ", or: stand pat"
    raise _mistyped("It is time to discard.", held, pat)


def _discard(line: str, held: list[str]) -> Json | None:
    """Standing pat must be said in so many words, since it cannot be taken back.

    >>> hand = ["Ks", "9h", "7d", "4c", "2c"]
    >>> [_discard(line, hand)["cards"] for line in ("d 1 2", "discard k, 9♥", "keep 345")]
    [['Ks', '9h'], ['Ks', '9h'], ['Ks', '9h']]
    """
    if _PAT.fullmatch(line):
        return {"type": "discard", "cards": []}
    found = _MOVE.fullmatch(line)
    if found is None:
        return None
    verb, text = found.groups()
    if not held:
        raise Illegal("no_cards", "You have no cards to discard.")
    if verb == "draw" and re.fullmatch(r"[1-9](?: cards?)?", text):
        raise _mistyped("Say which cards, not how many.", held)
    named = [] if text in _NONE else held if text in _ALL else _cards(text, held, verb)
    are_kept = verb in ("keep", "hold")
    return {"type": "discard", "cards": [card for card in held if (card in named) != are_kept]}


def _cards(text: str, held: list[str], verb: str) -> list[str]:
    words = [word for word in text.translate(_PLAIN).split() if word not in ("and", "the", "my")]
    items = [item for word in words for item in _ITEM.findall(word)]
    if not items:
        raise _mistyped("Say which cards.", held)
    if "".join(items) != "".join(words):
        raise _mistyped(f"“{text[:20]}” is not a list of cards.", held)
    items = [item.replace("10", "t") for item in items]
    by_place, by_rank = _by_place(items, held), _by_rank(items, held)
    if by_place and by_rank and set(by_place) != set(by_rank):
        raise Invalid(
            "ambiguous_cards",
            "By place or by rank? Type: {verb} {by_place}, or: {verb} {by_rank}",
            verb=verb,
            by_place=" ".join(by_place),
            by_rank=" ".join(by_rank[: len(items)]),
        )
    cards = by_place or by_rank
    if not cards:
        raise _not_held(items, held)
    if len(cards) > len(items):
        raise Invalid("ambiguous_cards", "Add the suit: you hold {cards}.", cards=_shown(cards))
    if len(set(cards)) < len(cards):
        raise Invalid("duplicate_card", "A card is named twice.")
    return cards


def _by_place(items: list[str], held: list[str]) -> list[str]:
    """Taking a lone digit as a place. Empty if the items cannot be read so."""
    known = _names(held) | {str(place): card for place, card in enumerate(held, start=1)}
    return [known[item] for item in items] if set(items) <= known.keys() else []


def _by_rank(items: list[str], held: list[str]) -> list[str]:
    """Taking it as a rank, which gives every card that it could mean."""
    known = _names(held)
    cards = [known[item] for item in items if item in known]
    for rank, count in Counter(item for item in items if item not in known).items():
        of_rank = [card for card in held if card[0].lower() == rank and card not in cards]
        if len(of_rank) < count:
            return []
        cards += of_rank
    return cards


def _names(held: list[str]) -> dict[str, str]:
    """Those that can mean only one thing."""
    places = {f"#{place}": card for place, card in enumerate(held, start=1)}
    return places | {card.lower(): card for card in held}


def _not_held(items: list[str], held: list[str]) -> Invalid:
    for item in items:
        if len(item) == 2 and item[0].upper() in RANKS and item not in _names(held):
            card = _shown([item.capitalize()])
            return Invalid("card_not_held", "You do not hold the {card}.", card=card)
    return _mistyped(f"Name cards that you hold, or places 1 to {len(held)}.", held)


def _shown(cards: list[str]) -> str:
    return " ".join(card_text(card).plain for card in cards)


def _mistyped(problem: str, held: list[str], or_else: str = "") -> Invalid:
    example = f"discard {held[-1]}{or_else}"
    return Invalid("mistyped", "{problem} Such as: {example}", problem=problem, example=example)
