"""PHH's notation for an action, such as `p3 cbr 300` or `d db 7d5h9d`."""

from functools import lru_cache
from typing import NamedTuple

from tableside.cards import Card, parse_card
from tableside.errors import Invalid
from tableside.games.poker.hand import DEALER, UNKNOWN, Seat
from tableside.games.poker.history.phh.amounts import Amount, parse_amount

MAX_ACTION_LENGTH = 100
"""Without its comment."""
CACHE_SIZE = 16_384


class Action(NamedTuple):
    verb: str
    """`dh`, `db`, `pb`, `f`, `cc`, `cbr`, `sd` or `sm`; empty for a line of comment alone."""
    seat: Seat = DEALER
    amount: Amount = 0
    cards: tuple[Card, ...] | None = None
    """For `sm`: empty is a muck, and None shows the cards as they were dealt."""


# Most of a file's actions have been seen before, and so have the parts of the rest.
@lru_cache(maxsize=CACHE_SIZE)
def parse_action(text: str) -> Action:
    """Read one action, in any letter case and spacing.

    >>> parse_action(" P3  CBR 300 # a bluff")
    Action(verb='cbr', seat=2, amount=300, cards=None)
    """
    bare = text.partition("#")[0]
    words = bare.lower().split()
    if len(bare) > MAX_ACTION_LENGTH and sum(map(len, words)) > MAX_ACTION_LENGTH:
        raise Invalid(
            "bad_action", "An action has at most {most} characters.", most=MAX_ACTION_LENGTH
        )
    match words:
        case ["d", "dh", player, *cards]:
            return Action("dh", parse_player(player), 0, _parse_cards(*cards))
        case ["d", "db", *cards]:
            return Action("db", DEALER, 0, _parse_cards(*cards))
        case [player, "f" | "cc" | "pb" as verb]:
            return Action(verb, parse_player(player))
        case [player, "cbr", amount]:
            return Action("cbr", parse_player(player), parse_amount(amount))
        case []:
            return Action("")
        case [player, "sm", "-"]:
            return Action("sm", parse_player(player))
        case [player, "sm" | "sd" as verb, *cards]:
            return Action(verb, parse_player(player), 0, _parse_cards(*cards))
    raise Invalid(
        "bad_action", "That is not a PHH action. They are: d dh, d db, pb, f, cc, cbr, sd and sm."
    )


@lru_cache(maxsize=CACHE_SIZE)
def parse_player(word: str) -> Seat:
    number = word[1:]
    if word[:1] not in ("p", "P") or not (number.isdecimal() and len(number) < 4):
        raise Invalid("bad_action", "A player is written p1, p2 and so on.")
    return int(number) - 1


@lru_cache(maxsize=CACHE_SIZE)
def _parse_cards(*words: str) -> tuple[Card, ...]:
    packed = "".join(words).replace(",", "").replace("10", "t")
    return tuple([_parse_card(packed[at : at + 2]) for at in range(0, len(packed), 2)])


@lru_cache(maxsize=CACHE_SIZE)
def _parse_card(name: str) -> Card:
    return UNKNOWN if len(name) == 2 and "?" in name else parse_card(name)
