from tableside.games.poker.hand import winnings
from tests.games.poker.hand.helpers import deal

ROYAL_BOARD = "Ah Kh Qh Jh Th"


def test_an_uncalled_raise_goes_back_and_each_all_in_caps_a_pot():
    table = deal(600, 1500, 5000)
    table.c.raises_to(2000)
    table.a.calls()
    table.b.calls()
    assert table.uncalled == (2, 500)
    assert table.stacks == [1800, 1800, 3500]
    assert winnings(table.hand) == [1800, 1800, 0]


def test_folded_chips_stay_in_the_pots_they_reached():
    table = deal(5000, 5000, 250, 5000)
    table.c.goes_all_in()
    table.d.raises_to(800)
    table.a.folds()
    table.b.calls()
    table.call_to("turn")
    table.b.checks()
    table.d.bets(1000)
    table.b.folds()
    assert table.stacks == [4950, 4200, 800, 5300]


def test_odd_chips_go_one_each_from_the_left_of_the_button():
    table = deal(*[5000] * 4, board=ROYAL_BOARD)
    table.c.calls()
    table.d.calls()
    table.a.folds()
    table.call_down()
    assert winnings(table.hand) == [0, 117, 117, 116]


def test_pots_with_the_same_winners_are_split_separately():
    cards = ["4s 5d", "4d 5s", "4h 6d", "As Kd", "Ad Ks", "Ah Kh"]
    table = deal(101, 202, 303, 303, 303, 303, cards=cards, board="2c 7d 9h Jc Qs")
    table.c.goes_all_in()
    table.call_down()
    assert [amount for amount, _ in table.pots] == [606, 505, 404]
    assert table.stacks == [0, 0, 0, 506, 505, 504]


def test_bets_join_the_pots_only_when_the_street_ends():
    table = deal(5000, 400, 5000).call_to("flop")
    table.a.bets(500)
    table.b.calls()
    assert table.pots == [(300, "ABC")]
    table.c.calls()
    assert table.pots == [(1200, "ABC"), (400, "AC")]


def test_a_walk_returns_the_unmatched_half_of_the_big_blind():
    table = deal()
    table.c.folds()
    table.a.folds()
    assert (table.uncalled, table.pots, table.stacks) == ((1, 50), [(100, "B")], [4950, 5050, 5000])
