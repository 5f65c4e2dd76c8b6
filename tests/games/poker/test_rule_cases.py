"""The worked cases of the rules, each played at a table from the deal."""

import pytest

from tests.games.poker.helpers import HOST, level, started

SPLIT_BOARD = "Ac Kc Qc Jc Tc"


def cards_seen_by(night, who):
    return str(night.view(who))


def test_blinds_and_the_button_go_dead_behind_a_busted_big_blind():
    night = started(5000, 1000, 5000, 5000, 5000, 5000)
    assert night.positions == ("F", "A", "B")
    night.all_in("AB")
    night.next_hand()
    assert night.positions == ("A", None, "C")
    assert night.to_act == "D"
    night.fold_round()
    night.next_hand()
    assert night.positions == ("B", "C", "D")
    night.call_round()
    assert night.to_act == "C"


@pytest.mark.parametrize(
    ("winner", "loser", "button", "big_blind"),
    [("A", "C", "B", "A"), ("B", "A", "B", "C"), ("A", "B", "A", "C")],
)
def test_on_reaching_heads_up_nobody_takes_the_big_blind_twice(winner, loser, button, big_blind):
    night = started(ranking=winner)
    night.all_in(winner + loser)
    night.next_hand()
    assert night.positions == (button, button, big_blind)


def test_heads_up_the_button_acts_first_before_the_flop_and_last_after_it():
    night = started(players=2)
    assert night.positions == ("A", "A", "B")
    night.play("A call")
    assert set(night.legal("B")) == {"fold", "check", "raise"}
    night.play("B check")
    assert (night.state["street"], night.to_act) == ("flop", "B")


@pytest.mark.parametrize("reraise", [600, 617])
def test_a_raise_adds_at_least_the_last_one_and_a_bet_is_at_least_the_big_blind(reraise):
    night = started()
    night.play("C 350")
    with night.refuses("raise_too_small"):
        night.play("A 599")
    night.play(f"A {reraise}; B call; C call")
    with night.refuses("bet_too_small"):
        night.play("A 99")
    night.play("A 100; B 200")
    assert night.by_seat("bet") == {"A": 100, "B": 200, "C": 0}


def test_a_short_all_in_does_not_reopen_the_betting():
    night = started(5000, 650, 5000)
    night.call_round()
    night.play("A 400")
    assert night.legal("B")["raise"] == {"type": "raise", "to": 550, "min": 550, "max": 550}
    night.play("B 550")
    assert night.legal("C")["raise"]["min"] == 950
    night.play("C call")
    assert set(night.legal("A")) == {"fold", "call"}
    with night.refuses("not_reopened"):
        night.play("A 2000")


def test_short_all_ins_add_up_to_a_full_raise():
    night = started(5000, 520, 5000, 700, 5000)
    night.call_round()
    night.play("A 300; B 420; C call; D 600; E call")
    assert night.legal("A")["raise"]["min"] == 900
    night.play("A call")
    assert set(night.legal("C")) == {"fold", "call"}


def test_short_all_ins_that_do_not_add_up_reopen_nothing():
    night = started(5000, 520, 5000, 690, 5000)
    night.call_round()
    night.play("A 300; B 420; C call; D 590; E call")
    assert set(night.legal("A")) == {"fold", "call"}


def test_a_short_opening_bet_lets_nobody_who_checked_raise():
    night = started(5000, 160, 5000)
    night.call_round()
    night.play("A check; B 60")
    assert night.legal("C")["raise"]["min"] == 160
    night.play("C call")
    assert set(night.legal("A")) == {"fold", "call"}


def test_behind_a_short_big_blind_the_others_face_a_full_one():
    night = started(5000, 70, 5000)
    assert night.legal("C")["call"]["amount"] == 100
    night.play("C call; A call")
    assert night.pots == [(210, "ABC"), (60, "AC")]


def test_a_tiny_big_blind_heads_up_leaves_nobody_a_move():
    night = started(5000, 30, ranking="B")
    result = night.state["last_hand"]
    assert result["returned"] == {"player_id": "A", "amount": 20}
    assert len(result["board"]) == 5
    assert night.stacks == {"A": 4970, "B": 60}


def test_a_big_blind_ante_is_paid_after_the_blind_and_joins_the_main_pot():
    night = started(5000, 140, 5000, ranking="B", levels=[level(ante=100)], big_blind_ante=True)
    assert night.posts == [("A", "small_blind", 50), ("B", "big_blind", 100), ("B", "ante", 40)]
    night.call_down()
    assert night.stacks["B"] == 340


def test_a_partial_ante_wins_only_that_much_from_each():
    night = started(5000, 5000, 4, levels=[level(ante=10)])
    night.play("A call; B check")
    assert night.pots == [(12, "ABC"), (212, "AB")]


def test_an_all_in_is_tabled_and_run_out_unasked():
    night = started(600, 1500, 5000)
    night.play("C 2000; A call")
    assert "As" not in cards_seen_by(night, None)
    night.play("B call")
    result = night.state["last_hand"]
    assert result["returned"] == {"player_id": "C", "amount": 500}
    assert {shown["player_id"] for shown in result["shown"]} == {"A", "B", "C"}
    assert night.stacks == {"A": 1800, "B": 1800, "C": 3500}


def test_folded_chips_stay_in_the_pots_they_reached():
    night = started(5000, 5000, 250, 5000, ranking="CD")
    night.play("C 250; D 800; A fold; B call; B check; D check; B check; D 1000; B fold")
    assert night.stacks == {"A": 4950, "B": 4200, "C": 800, "D": 5300}


def test_odd_chips_go_to_the_first_winners_left_of_the_button():
    night = started(players=4, board=SPLIT_BOARD)
    night.play("C call; D call; A fold; B check")
    night.call_down()
    won = {each["player_id"]: each["amount"] for each in night.state["last_hand"]["winnings"]}
    assert won == {"B": 117, "C": 117, "D": 116}


def test_each_pot_is_split_by_itself():
    cards = {"A": "4s4d", "B": "5s5d", "C": "6s6d", "D": "Ts8s", "E": "Td8d", "F": "Th8h"}
    night = started(101, 202, 303, 303, 303, 303, cards=cards)
    night.all_in("ABCDEF")
    assert [amount for amount, _ in night.pots] == [606, 505, 404]
    assert night.stacks == {"A": 0, "B": 0, "C": 0, "D": 506, "E": 505, "F": 504}


@pytest.mark.parametrize(
    ("board", "first", "second", "winners", "name"),
    [
        ("3c 4d 5h Ks Kd", "Ah2s", "KhQc", "A", "Straight, five high"),
        ("3c 4d 5h Ks Kd", "Ah2s", "6s2c", "B", "Straight, six high"),
        ("Js Jd 8c 8h Ks", "4c4d", "Qh2s", "BA", "Two pair, jacks and eights"),
        ("Js Jd 8c 8h Ks", "4c4d", "Ad3c", "B", "Two pair, jacks and eights"),
        ("Js Jd 8c 8h Ks", "Ad3c", "Qh2s", "A", "Two pair, jacks and eights"),
        ("9s 9d Kc 2h 3s", "KsKd", "AsAd", "A", "Full house, kings over nines"),
    ],
)
def test_the_best_five_cards_win_and_are_named(board, first, second, winners, name):
    night = started(players=2, board=board, cards={"A": first, "B": second})
    night.call_down()
    winnings = night.state["last_hand"]["winnings"]
    assert [(won["player_id"], won["amount"], won["hand_name"]) for won in winnings] == [
        (winner, 200 // len(winners), name) for winner in winners
    ]


def to_the_river(ranking):
    night = started(ranking=ranking)
    for _ in range(3):
        night.call_round()
    return night


def test_the_last_to_bet_shows_first_and_a_beaten_hand_is_mucked():
    night = to_the_river("ABC")
    night.play("A check; B 100; C call; A call")
    result = night.state["last_hand"]
    assert [shown["player_id"] for shown in result["shown"]] == ["B", "A"]
    assert result["mucked"] == ["C"]
    assert "Qs" not in cards_seen_by(night, "A")


def test_an_uncontested_winner_shows_nobody():
    night = to_the_river("ABC")
    night.play("A check; B 100; C fold; A fold")
    for who in (None, HOST, "A", "C"):
        assert "Ks" not in cards_seen_by(night, who)
    assert night.view("B")["state"]["last_hand"]["yours"]["cards"] == ["Ks", "Kd"]


@pytest.mark.parametrize(
    ("ante", "places"), [(0, {"B": 3, "A": 4}), (100, {"A": 3, "B": 4}), (50, {"A": 3, "B": 3})]
)
def test_of_two_who_bust_together_the_bigger_stack_finishes_higher(ante, places):
    levels = [level(ante=ante)]
    night = started(900, 950, 5000, 5000, ranking="C", levels=levels, big_blind_ante=True)
    night.all_in("ABC")
    assert night.places == places


def test_a_new_level_waits_for_the_next_hand_where_the_absent_post_check_and_fold():
    night = started(levels=[level(50, seconds=60), level(100)])
    night.call_round()
    night.wait(60)
    assert (night.state["level"], night.state["big_blind"]) == (2, 100)
    assert night.legal("A")["raise"]["min"] == 100
    night.call_down()
    night.act("C", "sit_out")
    night.next_hand()
    assert ("C", "big_blind", 200) in night.posts
    night.play("A call; B call; B 200")
    moves = [move["type"] for move in night.state["actions"] if move["player_id"] == "C"]
    assert moves == ["check", "fold"]


@pytest.mark.parametrize(("chair", "hands_waited"), [(1, 1), (7, 0)])
def test_a_late_entrant_waits_only_between_the_button_and_the_small_blind(chair, hands_waited):
    night = started(late_entry_levels=1)  # A, B and C are in chairs 0, 3 and 6.
    night.fold_round()
    night.join("D", chair=chair)
    assert night.stacks["D"] == 5000
    statuses = []
    for _ in range(2):
        night.next_hand()
        statuses.append(night.by_seat("status")["D"])
        night.fold_round()
    assert statuses == ["waiting"] * hands_waited + ["playing"] * (2 - hands_waited)


def away_for(hands, *, after):
    """D sits out of a five-handed cash game, then comes back and asks to post."""
    night = started(players=5, format="cash")
    for _ in range(after):
        night.fold_round()
        night.next_hand()
    night.fold_round()
    night.act("D", "sit_out")
    for _ in range(hands):
        night.next_hand()
        night.fold_round()
    night.act("D", "sit_in")
    night.act("D", "post_blind")
    night.next_hand()
    if night.by_seat("status")["D"] == "waiting":
        night.fold_round()
        night.next_hand()
    while night.to_act != "D":
        night.act(night.to_act, "call")
    return night


def test_whoever_missed_both_blinds_posts_one_live_and_one_dead():
    night = away_for(3, after=1)
    assert [post for post in night.posts if post[0] == "D"] == [
        ("D", "post", 100),
        ("D", "dead_blind", 50),
    ]
    assert "check" in night.legal("D")


def test_whoever_missed_only_the_small_blind_posts_it_dead():
    night = away_for(2, after=2)
    assert [post for post in night.posts if post[0] == "D"] == [("D", "dead_blind", 50)]
    assert night.legal("D")["call"]["amount"] == 100


def test_a_double_tap_never_lands_on_a_later_decision(api):
    table = api.table(settings={"levels": [level()]})

    def move(action, **named):
        token = table.tokens[api.view(table.game_id)["to_act"]]
        return api.try_act(table.game_id, token, action, **named)

    first = api.view(table.game_id)
    move("call", request_id="tap")
    move({"type": "raise", "to": 900})
    waiting = move("fold").json()
    assert move("call", turn=first["turn"]).json()["code"] == "stale_turn"
    assert move("call", turn=first["turn"], request_id="tap").status_code == 200
    seen = api.view(table.game_id)
    assert (seen["to_act"], seen["version"]) == (first["to_act"], waiting["version"])


def test_reconnecting_keeps_the_seat_the_cards_and_the_clock(api):
    table = api.table(settings={"turn_seconds": 30})
    player = api.view(table.game_id)["to_act"]
    watch = {"action": "watch", "game_id": table.game_id, "token": table.tokens[player]}
    dealt = api.socket("first", watch)[-1]
    api.advance(10)
    again = api.socket("second", watch)[-1]
    assert again["state"]["seats"] == dealt["state"]["seats"]
    assert again["deadline_ms"] - again["now_ms"] == 20_000
    api.advance(19.999)
    assert api.view(table.game_id)["to_act"] == player
    api.advance(0.001)
    assert api.view(table.game_id)["state"]["actions"][0]["type"] == "fold"
