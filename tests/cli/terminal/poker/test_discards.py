import pytest

from tableside.errors import Refusal
from tableside_cli.terminal.poker.discards import read_move

HELD = ["Ks", "Td", "2c", "4h", "Kd"]
VIEW = {"state": {"variant": "draw"}, "legal": [{"type": "discard", "min": 0}]}


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        *[
            (typed, "Ks Td")
            for typed in (
                *("discard ks td", "discard k♠, 10♦", "d ks10d", "discard 1 2", "d12", "d #1 #2"),
                *("throw away the ks and the 10", "swap 1, td", "keep 3 4 5", "draw ks t"),
            )
        ],
        ("discard k k", "Ks Kd"),
        ("discard 4", "4h"),
        ("discard 5", "Kd"),
        ("discard 10 2", "Td 2c"),
        ("discard all", " ".join(HELD)),
        *[(typed, "") for typed in ("pat", "stand pat", "keep all", "discard none", "draw 0")],
    ],
)
def test_discards_are_read_by_card_rank_or_place(typed, cards):
    assert read_move(typed, VIEW, HELD) == {"type": "discard", "cards": cards.split()}


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        *[(typed, "Say which cards") for typed in ("discard", "d", "discard ,", "keep", "draw")],
        *[(typed, "or: stand pat") for typed in ("c", "k", "check", "call", "stand", "3")],
        ("draw 3", "not how many"),
        ("discard 2 cards", "not a list of cards"),
        ("discard 1-3", "not a list of cards"),
        ("discard 2", "Type: discard Td, or: discard 2c"),
        ("discard k", "Add the suit: you hold K♠ K♦"),
        ("discard ah", "You do not hold the A♥"),
        ("discard 6", "places 1 to 5"),
        ("discard #6", "places 1 to 5"),
        ("discard 1 ks", "named twice"),
    ],
)
def test_an_unclear_discard_is_refused_and_never_stands_pat(typed, told):
    with pytest.raises(Refusal, match=told):
        read_move(typed, VIEW, HELD)
