from tableside.cards import parse_cards
from tableside.games.poker.hand import deal_street, finish
from tests.games.poker.hand.helpers import BOARD, deal

CLASSIC = {"on_request": True, "checks_implied": True}


def test_only_the_streets_dealt_are_on_the_board():
    table = deal()
    assert table.board == []
    assert table.call_to("flop").board == parse_cards(BOARD)[:3]
    assert table.call_to("turn").board == parse_cards(BOARD)[:4]


def test_on_request_nothing_is_dealt_or_paid_until_asked():
    table = deal(500, 500, 500, rules={"on_request": True})
    table.c.goes_all_in()
    table.call_round()
    assert (table.to_act, table.board, table.bets) == (None, [], [500, 500, 500])
    for _ in range(3):
        with table.refuses("board_incomplete"):
            finish(table.hand)
        deal_street(table.hand)
    with table.refuses("board_complete"):
        deal_street(table.hand)
    finish(table.hand)
    assert table.stacks == [1500, 0, 0]
    with table.refuses("hand_over"):
        finish(table.hand)


def test_turns_not_yet_taken_can_count_as_checks_but_never_as_calls():
    table = deal(rules=CLASSIC)
    table.c.calls()
    with table.refuses("betting_not_over"):
        deal_street(table.hand)
    table.a.calls()
    for _ in range(3):
        deal_street(table.hand)
    finish(table.hand)
    assert table.stacks == [5200, 4900, 4900]


def test_no_street_is_dealt_to_a_sole_survivor():
    table = deal(rules=CLASSIC)
    table.c.folds()
    table.a.folds()
    with table.refuses("hand_won"):
        deal_street(table.hand)
    finish(table.hand)
    assert table.stacks == [4950, 5050, 5000]
