from tests.games.poker.hand.helpers import deal


def test_a_raise_adds_at_least_the_last_raise():
    for to in (600, 617):
        table = deal()
        table.c.raises_to(350)
        with table.refuses("raise_too_small") as refusal:
            table.a.raises_to(599)
        assert refusal.value.detail == "The minimum raise is to 600."
        table.a.raises_to(to)
        assert table.bets == [to, 100, 350]


def test_a_bet_is_at_least_the_big_blind_whatever_the_last_street_saw():
    table = deal()
    table.c.raises_to(350)
    table.call_to("flop")
    with table.refuses("bet_too_small"):
        table.a.bets(99)
    table.a.bets(100)
    assert table.b.minimum == 200


def test_a_short_all_in_does_not_reopen_the_betting():
    table = deal(5000, 650, 5000).call_to("flop")
    table.a.bets(400)
    assert table.b.minimum == 550
    table.b.goes_all_in()
    assert table.c.minimum == 950
    table.c.calls()
    assert table.a.moves == ["fold", "call"]
    with table.refuses("not_reopened"):
        table.a.raises_to(950)


def two_short_all_ins(second):
    table = deal(5000, 520, 5000, second + 100, 5000).call_to("flop")
    table.a.bets(300)
    table.b.goes_all_in()
    table.c.calls()
    table.d.goes_all_in()
    table.e.calls()
    return table


def test_short_all_ins_add_up_to_reopen_for_whoever_faces_a_full_raise():
    table = two_short_all_ins(600)
    assert table.a.minimum == 900
    table.a.calls()
    assert table.c.moves == ["fold", "call"]


def test_short_all_ins_that_add_up_to_less_reopen_for_nobody():
    assert two_short_all_ins(590).a.moves == ["fold", "call"]


def test_a_short_opening_bet_does_not_reopen_for_a_player_who_checked():
    table = deal(5000, 160, 5000).call_to("flop")
    table.a.checks()
    table.b.goes_all_in()
    assert table.c.minimum == 160
    table.c.calls()
    assert table.a.moves == ["fold", "call"]


def test_posting_a_blind_is_not_acting():
    table = deal(5000, 5000, 130)
    table.c.goes_all_in()
    table.a.calls()
    assert table.b.minimum == 230


def test_nobody_may_raise_when_no_opponent_could_put_in_more():
    table = deal(5000, 900, 1000)
    table.c.goes_all_in()
    assert table.a.moves == ["fold", "call"]
    with table.refuses("nobody_to_raise"):
        table.a.raises_to(2000)


def test_a_stack_that_cannot_beat_the_bet_can_only_call_all_in():
    table = deal(300, 5000, 5000)
    table.c.raises_to(300)
    with table.refuses("cannot_cover"):
        table.a.raises_to(300)
    assert table.a.owes == 250


def test_a_move_that_does_not_fit_is_refused_for_its_own_reason():
    table = deal(5000, 5000, 5000, 400)
    with table.refuses("not_your_turn"):
        table.a.calls()
    with table.refuses("cannot_check"):
        table.c.checks()
    with table.refuses("above_stack"):
        table.c.raises_to(5001)
    with table.refuses("raise_too_small"):
        table.c.raises_to(-200)
    table.c.folds()
    table.d.goes_all_in()
    table.call_to("flop")
    with table.refuses("nothing_to_call"):
        table.a.calls()
    with table.refuses("already_folded"):
        table.c.checks()
    with table.refuses("already_all_in"):
        table.d.folds()
    table.call_down()
    with table.refuses("hand_over"):
        table.a.checks()


def test_a_repeated_call_is_refused():
    table = deal()
    table.c.calls()
    with table.refuses("not_your_turn"):
        table.c.calls()


def test_in_a_hand_that_has_run_long_a_raise_must_be_all_in():
    table = deal(rules={"all_in_only_after": 2})
    table.c.raises_to(200)
    table.a.raises_to(300)
    assert table.b.minimum == 5000
    with table.refuses("all_in_only"):
        table.b.raises_to(400)


def test_under_free_raising_the_minimum_never_grows():
    table = deal(rules={"free_raising": True})
    table.c.raises_to(1000)
    assert table.a.minimum == 1100
