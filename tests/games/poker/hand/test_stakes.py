from tableside.games.poker.hand import blinds, posts
from tests.games.poker.hand.helpers import deal


def test_with_a_dead_small_blind_the_big_blind_is_first_after_the_flop():
    table = deal(5000, 5000, 5000, 5000, dead_small_blind=True)
    assert table.bets == [100, 0, 0, 0]
    table.b.calls()
    table.c.folds()
    table.d.calls()
    table.a.checks()
    assert (table.pot, table.to_act) == (300, 0)


def test_heads_up_the_button_acts_first_before_the_flop_and_last_after():
    table = deal(5000, 5000)
    button, big_blind = table.b, table.a
    assert table.bets == [100, 50]
    button.calls()
    assert big_blind.moves == ["fold", "check", "raise"]
    big_blind.checks()
    assert (table.street, big_blind.moves) == (1, ["fold", "check", "raise"])


def test_others_face_the_whole_of_a_short_big_blind():
    table = deal(5000, 70, 5000)
    assert (table.c.owes, table.c.minimum) == (100, 200)
    table.c.calls()
    table.a.calls()
    assert table.pots == [(210, "ABC"), (60, "AC")]


def test_the_last_player_with_chips_owes_a_short_big_blind_only_what_it_posted():
    table = deal(5000, 70, 5000)
    table.c.folds()
    assert (table.a.owes, table.a.moves) == (20, ["fold", "call"])


def test_a_big_blind_under_the_small_blind_leaves_nobody_to_act():
    table = deal(30, 5000)
    assert table.uncalled == (1, 20)
    assert (len(table.board), table.pots, table.stacks) == (5, [(60, "AB")], [60, 4970])


def test_a_big_blind_ante_is_paid_after_the_blind_and_joins_the_main_pot_whole():
    table = deal(5000, 140, 5000, ante=100, big_blind_ante=True)
    assert posts(table.stakes, table.starting_stacks)[1] == (0, 100, 40)
    table.c.calls()
    table.a.calls()
    assert table.pots == [(340, "ABC")]


def test_a_partial_ante_wins_only_that_much_from_each():
    table = deal(5000, 5000, 4, ante=10)
    table.a.calls()
    table.b.checks()
    assert table.pots == [(12, "ABC"), (212, "AB")]


def test_individual_antes_come_before_the_blinds():
    assert posts(blinds(3, 50, 100, ante=10), [55, 100, 500]) == [
        (10, 45, 0),
        (10, 90, 0),
        (10, 0, 0),
    ]


def test_a_player_who_missed_both_blinds_posts_one_live_and_may_check():
    table = deal(*[5000] * 5, live_posts=[3], dead_posts=[3])
    assert (table.bets[3], table.pot, table.stacks[3]) == (100, 50, 4850)
    table.c.calls()
    assert table.d.moves == ["fold", "check", "raise"]


def test_a_dead_small_blind_posted_buys_nothing():
    table = deal(*[5000] * 5, dead_posts=[3])
    table.c.calls()
    assert (table.pot, table.d.owes) == (50, 100)


def test_a_straddle_acts_last_and_doubles_the_minimum_before_the_flop_only():
    table = deal(*[5000] * 4, straddle=True)
    assert (table.d.owes, table.d.minimum) == (200, 400)
    table.d.calls()
    table.a.calls()
    table.b.calls()
    table.c.checks()
    assert table.a.minimum == 100


def test_nobody_straddles_heads_up():
    assert blinds(2, 50, 100, straddle=True).live == [100, 50]
