"""What the view says of the game, so that a page need not work it out."""

import pytest

from tests.games.poker.helpers import level
from tests.games.poker.variant_nights import dealt, play_on

pytestmark = pytest.mark.usefixtures("rough_chances")


def test_holdem_is_plain_until_a_bomb_pot_is_called():
    night = dealt("holdem", format="cash")
    assert (night.state["game"]["plain"], night.state["game"]["stakes"]) == (True, None)
    night.host("bomb_pot")
    assert not night.state["game"]["plain"]


@pytest.mark.parametrize(
    ("variant", "now", "following"),
    [
        ("stud", (0, 100, 25, 25, [100, 200]), (0, 200, 50, 50, [200, 400])),
        ("short_deck", (0, 100, 100, 0, None), (0, 200, 200, 0, None)),
        ("badugi", (50, 100, 0, 0, [100, 200]), (100, 200, 0, 0, [200, 400])),
    ],
)
def test_a_levels_blinds_are_given_as_the_game_plays_them(variant, now, following):
    stakes = dealt(variant, levels=[level(), level(100, 200)]).state["game"]["stakes"]
    assert [tuple(each.values()) for each in stakes.values()] == [now, now, following]


def test_the_next_hand_waits_for_a_divided_side_pot_to_be_read():
    def wait_ms(*stacks):
        cards = {"A": "KsKdQcJc", "B": "Ah3h9s9d", "C": "4c5cTdJd"}
        night = dealt("omaha_hi_lo", *stacks, cards=cards, rest="Kh2d6s7cQh", format="cash")
        night.send("C", {"type": "call"})
        night.send("A", {"type": "raise", "to": 200})
        play_on(night)
        return night.table.next_hand_ms

    assert wait_ms(5000, 5000, 100) - wait_ms(5000, 5000, 5000) == 3000
