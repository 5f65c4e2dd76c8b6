"""Variants at a table: what is refused, what the clock does, and the extras."""

import pytest

from tableside.errors import Invalid
from tableside.games.poker.game import Holdem
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.explanations import five_lines
from tableside.games.poker.variants.games import PokerGame
from tests.games.poker.helpers import HOST, Night, level
from tests.games.poker.variant_nights import dealt, play_on, play_to, raises, winnings

pytestmark = pytest.mark.usefixtures("rough_chances")


def own_cards(night, who):
    return next(seat["cards"] for seat in night.view(who)["state"]["seats"] if seat["cards"])


def to_discards(night):
    play_on(night, until=lambda: night.state["game"]["asking"] == "discard")


# Settings


def test_names_are_read_as_people_type_them():
    settings = Holdem.create({"variant": " Omaha Hi-Lo", "limit": "Pot Limit"}).settings
    assert (settings.variant, settings.limit) == ("omaha_hi_lo", "pot_limit")
    assert len(Holdem.create({"rotation": "Eight-Game"}).settings.rotation) == 8
    assert len(Holdem.create({"rotation": "H.O.R.S.E."}).settings.rotation) == 5
    assert Holdem.create({"variant": "Stud Hi/Lo"}).settings.variant == "stud_hi_lo"


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"variant": "canasta"}, "badugi"),
        ({"rotation": "hoarse"}, "horse, eight_game"),
        ({"rotation": [{"variant": "razz"}] * 46}, "45"),
        ({"variant": "razz", "real_cards": True}, "Razz cannot be played with real cards"),
        ({"rotation": "horse", "real_cards": True}, "Razz cannot be played with real cards"),
        ({"rabbit_hunt": True, "real_cards": True}, "no rabbit hunt"),
        ({"run_it_twice": True}, "cash games only"),
        ({"rotation": "eight_game", "table_size": 7}, "triple draw seats at most 6"),
    ],
)
def test_settings_that_cannot_be_dealt_are_refused_with_the_reason(settings, reason):
    with pytest.raises(Invalid, match=reason):
        Holdem.create(settings)


@pytest.mark.parametrize(
    ("settings", "seats", "reason"),
    [
        ({"variant": "draw"}, 7, "Five-card draw seats at most 7"),
        ({"rotation": "horse"}, 8, "Razz seats at most 8"),
        ({"variant": "omaha", "bomb_pot_every": 5, "bomb_pot_boards": 2}, 9, "the pack serves"),
    ],
)
def test_a_newcomer_whom_the_game_cannot_seat_is_told_why(settings, seats, reason):
    night = Night(seats, format="cash", **settings)
    assert night.view()["max_players"] == seats
    with night.refuses("table_full") as refusal:
        night.join("Z")
    assert reason in refusal.value.detail


@pytest.mark.parametrize("begun", [False, True])
def test_the_host_cannot_change_to_a_game_that_would_unseat_someone(begun):
    night = Night(7, format="cash")
    if begun:
        night.host("start")
    with night.refuses("table_full") as refusal:
        night.host("set_settings", settings={"variant": "triple_draw"})
    assert "at most 6" in refusal.value.detail


def test_a_cash_game_changes_from_the_next_hand_and_says_so():
    night = dealt("holdem", format="cash")
    night.host("set_settings", settings={"variant": "omaha"})
    assert night.state["variant"] == "holdem"
    night.fold_round()
    night.next_hand()
    assert (night.state["limit"], len(own_cards(night, "A"))) == ("pot_limit", 4)
    assert night.log[-1] == "The game is now Omaha, pot limit."


@pytest.mark.parametrize("name", VARIANTS)
def test_each_game_is_explained_in_five_different_lines(name):
    assert len(set(map(str, five_lines(PokerGame.of(name))))) == 5


# Limits


def test_a_dead_small_blind_counts_toward_the_pot():
    night = dealt("omaha", players=4, format="cash")
    night.fold_round()
    night.act("B", "leave")
    night.next_hand()
    assert (night.posts, raises(night)) == ([("C", "big_blind", 100)], (200, 350))


@pytest.mark.parametrize(("limit", "most"), [("no_limit", 4975), ("pot_limit", 150)])
def test_a_completion_is_the_first_bet_so_the_bring_in_may_raise_it(limit, most):
    night = dealt("stud", limit=limit, cards={"A": "3h4h2c"})
    night.play("A bring_in")
    assert raises(night) == (100, most)
    night.play("B 100; C fold")
    assert raises(night)[0] == 200


def test_a_called_bring_in_has_no_option():
    night = dealt("stud", cards={"A": "3h4h2c"})
    night.play("A bring_in; B call; C call")
    assert night.state["street"] == "fourth"


def test_a_fixed_limit_war_between_two_ends():
    night = dealt("holdem", 10**6, 10**6, limit="fixed_limit")
    while bounds := raises(night):
        night.act(night.to_act, "raise", to=bounds[0])
    assert len(night.state["actions"]) == 200


# Discards and the clock


def test_the_clock_posts_the_bring_in_stands_pat_and_throws_the_third_card():
    night = dealt("stud", cards={"A": "3h4h2c"}, turn_seconds=10)
    night.wait(10)
    assert night.state["actions"][0]["type"] == "bring_in"

    for variant, held, kept in [("badugi", "2c3d4h5s", 4), ("pineapple", "2c3d4h", 2)]:
        night = dealt(variant, cards={"A": held}, turn_seconds=10)
        to_discards(night)
        night.wait(10)
        assert own_cards(night, "A") == ["2c", "3d", "4h", "5s"][:kept]


def test_a_wrong_discard_is_refused_and_any_spelling_is_taken():
    night = dealt("draw", cards={"A": "Tc3d4h5sKs"})
    with night.refuses("no_discard"):
        night.act("C", "discard", cards=[])
    to_discards(night)
    for cards, code in [
        (["Ah"], "card_not_held"),
        (["Ks", "ks"], "duplicate_card"),
        (["K"], "bad_card"),
    ]:
        with night.refuses(code):
            night.act("A", "discard", cards=cards)
    with night.refuses("other_move_due"):
        night.act("A", "fold")
    night.act("A", "discard", cards=["10C", " kS"])
    assert own_cards(night, "A") == ["3d", "4h", "5s"]
    assert night.state["actions"][-1]["discarded"] == 2


def test_the_host_can_take_back_a_discard_that_has_not_been_replaced():
    night = dealt("draw", cards={"A": "Tc3d4h5sKs"})
    to_discards(night)
    night.act("A", "discard", cards=["Ks"])
    night.host("undo")
    assert (night.to_act, len(own_cards(night, "A"))) == ("A", 5)


@pytest.mark.parametrize(("variant", "board"), [("pineapple", 0), ("crazy_pineapple", 3)])
def test_all_in_hands_are_tabled_only_after_the_discard(variant, board):
    night = dealt(variant, players=2)
    night.play("A all-in; B call")
    assert (night.state["game"]["asking"], len(night.state["board"])) == ("discard", board)
    assert night.by_seat("cards") == {"A": None, "B": None}
    play_on(night)
    last = night.state["last_hand"]
    assert [len(shown["cards"]) for shown in last["shown"]] == [2, 2]
    assert (last["run_out"][0]["board_size"], last["run_out"][0]["hand_size"]) == (board, 2)


def test_a_player_who_has_left_stands_pat_and_then_folds():
    night = dealt("single_draw", format="cash")
    to_discards(night)
    night.act("A", "leave")
    play_on(night, until=lambda: night.state["street"] == "draw")
    assert [move["type"] for move in night.state["actions"] if move["player_id"] == "A"][1:] == [
        "discard",
        "fold",
    ]


def test_a_low_shows_at_the_showdown_though_its_high_is_beaten():
    cards = {"A": "KcKdJs9s", "B": "Ah2hTc9c", "C": "JcJdTh9h"}
    night = dealt("omaha_hi_lo", cards=cards, rest="3c5d8hKsQd")
    play_on(night)
    last = night.state["last_hand"]
    assert ([each["player_id"] for each in last["shown"]], last["mucked"]) == (["A", "B"], ["C"])
    assert [each["hand_name"] for each in last["winnings"]] == [
        "Three of a kind, kings",
        "8-5-3-2-A low",
    ]


def test_what_you_hold_allows_for_the_cards_to_come_and_to_go():
    night = dealt("omaha_hi_lo", cards={"A": "Ac2c3dKs"})
    assert night.view("A")["state"]["your_hand"]["parts"][1]["hand_name"] == "No low yet"
    night = dealt("pineapple", cards={"A": "9c9d9h"})
    assert night.view("A")["state"]["your_hand"]["name"] == "Pair of nines"


def test_a_hand_that_is_folded_or_over_is_not_waiting_for_a_low():
    night = dealt("stud_hi_lo", cards={"A": "3h4h2c", "B": "5h6h7c", "C": "8h9hTc"})
    night.play("A bring_in; B fold")
    assert night.view("B")["state"]["your_hand"]["parts"][1]["hand_name"] == "No low"
    night.play("C fold")
    assert night.view("A")["state"]["last_hand"]["yours"]["parts"][1]["hand_name"] == "No low"


def test_the_order_of_a_shown_hand_does_not_tell_which_card_was_drawn():
    def as_others_see(held, drawn):
        night = dealt("draw", players=2, cards={"B": held, "A": "2c3d4h5s7c"}, rest=f"8d {drawn}")
        to_discards(night)
        night.act("B", "discard", cards=["9c"])
        play_on(night)
        return night.history.replay_page(None, 1, 1), night.history.phh_page(None, 1, 1)

    assert as_others_see("AsAdKhQs9c", "Ah") == as_others_see("9cQsAhKhAd", "As")


def test_a_replay_turns_a_shown_hand_up_only_once_it_has_its_last_cards():
    night = dealt("draw", players=2, cards={"B": "AsAdKhQs9c", "A": "2c3d4h5s7c"}, rest="8d Ah")
    to_discards(night)
    night.act("B", "discard", cards=["9c"])
    play_on(night)
    steps = night.history.replay_page(None, 1, 1)["hands"][0]["steps"]
    assert {step["street"] for step in steps if any(step["cards"][0])} == {"draw"}


def test_a_replay_leaves_a_folded_pineapple_hand_its_three_cards():
    night = dealt("pineapple", cards={"C": "9c9d2h"})
    night.play("C fold")
    play_on(night)
    last_step = night.history.replay_page(night.ids["C"], 1, 1)["hands"][0]["steps"][-1]
    assert last_step["cards"][2] == ["9c", "9d", "2h"]


def test_studs_chances_are_for_a_common_card_when_folded_hands_leave_the_pack_short(monkeypatch):
    """A and B hold the same ranks and no flush draw, so one card for both always ties them."""
    monkeypatch.setattr("tableside.games.poker.table.run_out.RUN_OUT_SAMPLES", 1000)
    cards = {"A": "2c3c4d5d9hKs", "B": "2d3d4h5h9sKc"}
    night = dealt("stud", 1000, 1000, *[5000] * 6, cards=cards, limit="no_limit")
    play_to(night, "sixth")
    play_on(night, until=lambda: night.to_act == "A")
    night.play("A all-in; B call; C call")
    for _ in range(5):
        night.act(night.to_act, "fold")
    last = night.state["last_hand"]
    chances = last["run_out"][0]["chances"]
    assert (len(last["board"]), chances["A"]) == (1, chances["B"])


def test_chips_that_were_bet_and_came_back_cannot_be_struck_out_during_the_draw():
    night = dealt("draw", 5000, 1000, format="cash")
    night.play("A all-in; B call")
    assert night.by_seat("stack")["A"] == 4000
    assert not night.table.can_take_chips(night.table.occupants[0], 1000)
    night.host("undo")
    assert night.to_act == "B"


def test_a_knockout_goes_to_the_high_hand():
    cards = {"A": "KcKdJs9s", "B": "Ah2hTc9c", "C": "JcJdTh9h"}
    night = dealt("omaha_hi_lo", 5000, 5000, 100, cards=cards, rest="3c5d8hKsQd")
    play_on(night)
    assert night.state["last_hand"]["knockouts"] == [{"player_id": "C", "by": ["A"]}]


def test_stud_shows_its_up_cards_until_they_are_folded():
    night = dealt("stud", cards={"A": "3h4h2c", "B": "5h6h7c", "C": "8h9hTc"})
    night.play("A bring_in; B fold")
    assert night.by_seat("up_cards") == {"A": ["2c"], "B": [], "C": ["Tc"]}
    assert (night.state["button"], night.by_seat("down_cards")) == (None, {"A": 2, "B": 0, "C": 2})


def test_in_razz_ties_go_by_the_suit_of_the_highest_card_and_the_ace_is_not_it():
    cards = {"A": "2s3sAsKc4sQc5c", "B": "2c3cAcKs4cQd5d", "C": "9h9dJdJh9cJsTd"}
    night = dealt("razz", cards=cards, levels=[level(51, 101)])
    night.play("C 101")
    play_to(night, "fourth")
    assert night.to_act == "B"
    play_on(night)
    assert winnings(night) == {"A": 190, "B": 191}


def test_nobody_owes_a_blind_in_a_game_that_has_none():
    night = dealt("stud", format="cash", straddle=True)
    night.join("D")
    assert not {"post_blind", "straddle"} & {*night.legal("D"), *night.also_legal("D")}
    play_on(night)
    night.next_hand()
    assert night.by_seat("status")["D"] == "playing"


# Extras


def all_in_with_the_offer(players=2, variant="holdem", **more):
    night = dealt(
        variant, players=players, format="cash", run_it_twice=True, limit="no_limit", **more
    )
    while night.state["game"]["asking"] == "bet":
        night.play(f"{night.to_act} all-in")
    return night


def test_one_refusal_or_silence_runs_it_once():
    night = all_in_with_the_offer(3)
    assert (night.by_seat("cards"), list(night.legal("A"))) == (
        dict.fromkeys("ABC"),
        ["run_once", "run_twice"],
    )
    night.play("A run_twice; B run_once")
    assert night.state["last_hand"]["second_board"] is None

    night = all_in_with_the_offer(turn_seconds=10)
    night.wait(10)
    assert night.state["last_hand"]["second_board"] is None


def test_cards_that_are_out_serve_both_runs():
    night = dealt("holdem", players=2, format="cash", run_it_twice=True, rest="2c7d9h Jc Qc 3s 4s")
    play_to(night, "flop")
    night.play("B all-in; A call; B run_twice; A run_twice")
    last = night.state["last_hand"]
    assert (last["board"][3:], last["second_board"]) == (
        ["Jc", "3s"],
        ["2c", "7d", "9h", "Qc", "4s"],
    )


@pytest.mark.parametrize(("players", "asking"), [(9, "run_twice"), (10, None)])
def test_nobody_is_asked_when_the_pack_has_no_second_run(players, asking):
    assert all_in_with_the_offer(players, "omaha").state["game"]["asking"] == asking


def test_two_boards_are_refused_when_the_pack_cannot_serve_them():
    night = dealt("big_o", players=8, format="cash")
    assert night.legal(HOST)["bomb_pot"]["max_boards"] == 1
    with night.refuses("pack_too_small"):
        night.host("bomb_pot", boards=2)


def test_a_bomb_pot_comes_round_and_a_cancelled_one_is_dealt_again():
    night = dealt("holdem", players=4, format="cash", bomb_pot_every=2)
    night.fold_round()
    night.next_hand()
    night.act("D", "leave")
    night.host("cancel_hand")
    assert (night.state["game"]["bomb_pot"], night.state["pot"]) == (True, 600)


def test_the_rabbit_is_the_board_that_would_have_come():
    night = dealt("holdem", rabbit_hunt=True, rest="2c7d9hJc3s")
    play_to(night, "flop")
    night.fold_round()
    assert night.state["last_hand"]["rabbit"] == [["Jc", "3s"]]
    assert night.history.replay_page(None, 1, 1)["hands"][0]["rabbit"] == [["Jc", "3s"]]

    night = dealt("holdem")
    night.fold_round()
    assert night.state["last_hand"]["rabbit"] == []


def test_a_split_pot_earns_no_bounty():
    cards = {"A": "7h2h", "B": "7c2d"}
    night = dealt(
        "holdem", players=2, format="cash", seven_deuce_bounty=100, cards=cards, rest="AsKsQdJc9c"
    )
    play_on(night)
    assert night.state["last_hand"]["seven_deuce"] is None


# Real cards


def test_with_real_cards_the_host_awards_each_half():
    night = dealt("omaha_hi_lo", real_cards=True)
    play_on(night)
    assert [part["half"] for part in night.legal(HOST)["award"]["parts"]] == ["high", "low"]
    with night.refuses("wrong_part_count"):
        night.host("award", winners=[["A"]], other_winners=[[["B"]], [["C"]]])
    night.host("award", winners=[["A"]], other_winners=[[["B", "C"]]])
    assert winnings(night) == {"A": 150, "B": 75, "C": 75}

    night.host("undo_award")
    night.host("award", winners=[["A"]], other_winners=[[[]]])
    assert winnings(night) == {"A": 300}


def test_taking_back_an_award_keeps_a_bomb_pot_called_since():
    night = dealt("holdem", format="cash", real_cards=True)
    play_on(night)
    night.host("award", winners=[["A"]])
    night.host("bomb_pot", ante=75)
    night.host("undo_award")
    assert night.state["game"]["next_bomb_pot"] == {"ante": 75, "boards": 1}


def test_with_real_cards_nobody_is_asked_to_discard():
    night = dealt("triple_draw", real_cards=True, levels=[level()])
    night.call_round()
    assert (night.state["street"], night.state["game"]["asking"]) == ("first_draw", "bet")
