import pytest

from tableside.games.poker.bots import BOTS
from tableside.games.poker.formats.single_hand import SingleHand
from tableside.room.actions import parse_action
from tests.games.poker.bots.turns import started, view_of


def last_cards(variant, players, first_seat):
    """Each seat's cards at the end. All call and draw one card, but the first seat may differ."""
    game, step = started(SingleHand.create({"variant": variant}), players)
    hand = game.table.hand
    pack = sorted([*hand.undealt, *[card for cards in hand.cards for card in cards]])
    while not game.finished:
        view, seat = view_of(game), hand.queue[0]
        move = BOTS["call"].make(None)(view)
        if move["type"] == "discard":
            own = next(s["cards"] for s in view["state"]["seats"] if s["cards"])
            move["cards"] = own[: 1 if seat else first_seat]
        elif (seat, first_seat, hand.street) == (0, "fold", 1):
            move = {"type": "fold"}
        parse_action(game, move).apply(game, view["you"], step)
    held = [card for seat in hand.live for card in hand.cards[seat]]
    folded = [] if 0 in hand.live else hand.cards[0]
    assert sorted({*held, *folded, *hand.undealt, *hand.dead_cards}) == pack
    assert len(set(held)) == len(held)
    return hand.cards


@pytest.mark.parametrize(
    ("variant", "players", "one_way", "another"),
    [
        ("stud", 4, "call", "fold"),
        ("razz", 7, "call", "fold"),
        ("draw", 3, 0, 4),
        ("triple_draw", 4, 1, 2),
        ("badugi", 4, 0, 3),
    ],
)
def test_a_seat_gets_the_same_cards_whatever_another_does(variant, players, one_way, another):
    first, second = (last_cards(variant, players, way) for way in (one_way, another))

    assert first[0] != second[0]
    assert first[1:] == second[1:]


def test_no_card_is_lost_or_doubled_when_the_stub_runs_out():
    assert [len(cards) for cards in last_cards("triple_draw", 6, 5)] == [5] * 6
