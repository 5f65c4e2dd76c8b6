"""The checks on a poker table can fail, in the ways that the variants make possible."""

import pytest

from tableside.cards import CARD_NAMES
from tests.games.poker.helpers import Night
from tests.simulation import poker_audit


def playing(**settings):
    night = Night(3, format="cash", **settings)
    night.host("start")
    return night


def after_a_draw():
    night = playing(variant="triple_draw")
    while night.state["game"]["asking"] != "discard":
        night.act(night.to_act, "call" if "call" in night.legal(night.to_act) else "check")
    for _ in range(3):
        seat = night.table.hand.to_act
        night.act(night.to_act, "discard", cards=[CARD_NAMES[night.table.hand.cards[seat][0]]])
    return night


@pytest.mark.parametrize(
    ("make", "secret"),
    [
        (lambda: playing(variant="stud"), lambda hand: hand.cards[0][1]),
        (after_a_draw, lambda hand: hand.exchanges[0].thrown[0]),
        (lambda: playing(variant="omaha", rabbit_hunt=True), lambda hand: hand.undealt[0]),
    ],
    ids=["down card", "discard", "rabbit"],
)
def test_a_hidden_card_is_caught(make, secret):
    night = make()
    seen = night.raw_view()
    poker_audit.check_hidden(night.table, None, seen)
    seen["state"]["seats"][0]["up_cards"].append(CARD_NAMES[secret(night.table.hand)])
    with pytest.raises(AssertionError, match="a hidden card"):
        poker_audit.check_hidden(night.table, None, seen)


@pytest.mark.parametrize(
    "tamper",
    [
        lambda hand: hand.dead_cards.pop(),
        lambda hand: hand.undealt.__setitem__(0, hand.dead_cards[0]),
    ],
    ids=["lost", "doubled"],
)
def test_a_discard_that_is_not_conserved_is_caught(tamper):
    night = after_a_draw()
    poker_audit.check_table(night.game)
    tamper(night.table.hand)
    with pytest.raises(AssertionError, match="cards were not conserved"):
        poker_audit.check_table(night.game)


def test_a_wait_for_a_chooser_who_has_gone_is_caught():
    night = playing(dealers_choice=True)
    poker_audit.check_table(night.game)
    night.table.occupant(night.table.chooser).sitting_out = True
    with pytest.raises(AssertionError, match="stalled"):
        poker_audit.check_table(night.game)
