import pytest

from tableside.games.poker.hand import awaits_winners, can_show, name_winners, show, winnings
from tests.games.poker.hand.helpers import deal, letters


@pytest.mark.parametrize(
    ("board", "cards", "won"),
    [
        ("3c 4d 5h Ks Kd", ["Ah 2s", "Kh Qc"], [200, 0]),
        ("3c 4d 5h Ks Kd", ["Ah 2s", "Kh Qc", "6s 2c"], [0, 0, 300]),
        ("Js Jd 8c 8h Ks", ["4c 4d", "Qh 2s"], [100, 100]),
        ("Js Jd 8c 8h Ks", ["4c 4d", "Qh 2s", "Ad 3c"], [0, 0, 300]),
    ],
    ids=["wheel beats trips", "wheel is the lowest", "third pair is nothing", "kicker plays"],
)
def test_the_best_five_cards_win(board, cards, won):
    assert winnings(deal(*[5000] * len(cards), cards=cards, board=board).call_down().hand) == won


def river_bet():
    table = deal().call_to("river")
    table.a.checks()
    table.b.bets(200)
    return table


def test_the_river_bettor_shows_first_and_a_beaten_hand_is_mucked():
    table = river_bet().call_down()
    assert (letters(table.shown), letters(table.mucked)) == ("BA", "C")


def test_an_uncontested_winner_shows_nothing_unless_they_choose():
    table = river_bet()
    table.c.folds()
    with table.refuses("too_early_to_show"):
        show(table.hand, 1)
    table.a.folds()
    assert table.shown == []
    show(table.hand, 1)
    assert letters(table.shown) == "B"
    assert not can_show(table.hand, 1)


def test_with_no_river_bet_the_first_live_seat_shows_first():
    table = deal().call_to("turn")
    table.a.checks()
    table.b.bets(200)
    assert letters(table.call_down().shown) == "A"


def test_a_hand_that_ties_is_shown():
    assert letters(deal(board="Ah Kh Qh Jh Th").call_down().shown) == "ABC"


def test_all_in_hands_are_tabled_before_the_board_is_run_out():
    table = deal(600, 1500, 5000)
    table.c.raises_to(2000)
    table.call_down()
    assert [kind for kind, _, _ in table.log[3:]] == ["show"] * 3 + ["deal"] * 3


def test_no_hand_is_tabled_while_others_still_bet_and_then_all_are():
    table = deal(100, 5000, 5000).call_to("river")
    table.b.checks()
    assert table.shown == []
    table.c.checks()
    assert letters(table.shown) == "ABC"


def test_with_real_cards_the_caller_names_the_winners_of_each_pot():
    table = deal(300, 1000, 5000, rules={"real_cards": True})
    with table.refuses("no_showdown"):
        name_winners(table.hand, [[0]])
    table.c.goes_all_in()
    table.call_down()
    assert awaits_winners(table.hand)
    assert (table.board, table.shown, table.pots) == ([], [], [(900, "ABC"), (1400, "BC")])

    for winners, code in [
        ([[0]], "wrong_pot_count"),
        ([[0], []], "no_winner"),
        ([[0], [0]], "not_in_pot"),
    ]:
        with table.refuses(code):
            name_winners(table.hand, winners)
    name_winners(table.hand, [[0], [2, 1, 2]])
    assert table.stacks == [900, 700, 4700]


def test_with_real_cards_a_hand_won_by_folds_pays_itself():
    table = deal(rules={"real_cards": True})
    table.c.folds()
    table.a.folds()
    assert table.stacks == [4950, 5050, 5000]
