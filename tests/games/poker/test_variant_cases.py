"""The worked cases of the variants' rules, played at a table."""

from itertools import pairwise

import pytest

from tableside.cards import parse_cards
from tableside.games.poker.variants.catalogue import VARIANTS
from tests.games.poker.helpers import level
from tests.games.poker.variant_nights import dealt, play_on, play_to, raises, winnings

pytestmark = pytest.mark.usefixtures("rough_chances")

DEEP = 5000


def fixed_limit(*stacks, **more):
    return dealt("holdem", *stacks, limit="fixed_limit", **more)


def stud(variant, *up_cards, stacks=()):
    """Each player's up cards, from third street."""
    down = ["3h4h", "3s4s", "3d4d"]
    cards = {name: hidden + up for name, hidden, up in zip("ABC", down, up_cards, strict=True)}
    return dealt(variant, *stacks, cards=cards)


def assert_best_first(variant, *hands, board=""):
    [ranking] = VARIANTS[variant].rankings
    strengths = [ranking.strength(parse_cards(hand), parse_cards(board)) for hand in hands]
    assert all(better > worse for better, worse in pairwise(strengths))


def parts(night, pot=0):
    return [
        (
            part["board"],
            part["half"],
            {each["player_id"]: each["amount"] for each in part["winners"]},
        )
        for part in night.state["last_hand"]["pots"][pot]["parts"]
    ]


def test_1_a_pot_raise_is_a_call_and_then_the_pot():
    night = dealt("omaha")
    assert raises(night) == (200, 350)
    with night.refuses("above_pot"):
        night.play("C 351")
    night.play("C 350")
    assert raises(night) == (600, 1150)


def test_2_a_pot_raise_after_the_flop():
    night = dealt("omaha")
    night.play("C call; A call; B check; A 200")
    assert raises(night) == (400, 900)


def test_3_a_short_blind_counts_in_full_toward_the_pot():
    assert raises(dealt("omaha", DEEP, 60, DEEP)) == (200, 350)


def test_4_a_big_blind_ante_counts_toward_the_pot_only_from_the_flop():
    night = dealt("omaha", levels=[level(ante=100)], big_blind_ante=True)
    assert raises(night) == (200, 350)
    night.play("C call; A call; B check")
    assert raises(night) == (100, 400)


def test_5_a_straddle_counts_toward_the_pot():
    night = dealt("omaha", players=4, format="cash", straddle=True)
    night.act("D", "straddle")
    night.fold_round()
    night.next_hand()
    assert ("D", "straddle", 200) in night.posts
    assert (night.to_act, raises(night)) == ("A", (400, 750))


def test_6_four_wagers_cap_a_street_unless_two_were_dealt_in():
    night = fixed_limit()
    night.play("C 200; A 300; B 400; C fold")
    with night.refuses("capped"):
        night.play("A 500")

    night = fixed_limit(players=2)
    night.play("A 200; B 300; A 400; B 500")
    assert night.state["high_bet"] == 500


def all_in_on_the_turn(chips):
    night = fixed_limit(DEEP, 100 + chips, DEEP)
    play_to(night, "turn")
    night.play(f"A check; B {chips}")
    return night


def test_7_an_all_in_under_half_a_bet_can_be_completed_and_does_not_reopen():
    night = all_in_on_the_turn(90)
    assert raises(night) == (200, 200)
    night.play("C call")
    assert (night.to_act, raises(night)) == ("A", None)


def test_8_an_all_in_of_half_a_bet_is_a_full_wager():
    night = all_in_on_the_turn(100)
    assert raises(night) == (300, 300)
    night.play("C call")
    assert (night.to_act, raises(night)) == ("A", (300, 300))


def test_9_the_lowest_card_brings_it_in_and_in_razz_the_highest():
    night = stud("stud", "2d", "2c", "As")
    assert night.view("B")["legal"] == [
        {"type": "bring_in", "amount": 25},
        {"type": "raise", "to": 100, "min": 100, "max": 100},
    ]
    night.play("B bring_in; C 100; A 200; B 300; C 400")
    assert raises(night) is None

    assert stud("razz", "Kh", "Ks", "Ac").to_act == "B"


def test_10_with_the_low_card_all_in_play_starts_on_its_left():
    night = stud("stud", "2d", "2c", "As", stacks=(DEEP, 25, DEEP))
    assert night.view("C")["legal"] == [
        {"type": "fold"},
        {"type": "call", "amount": 25},
        {"type": "raise", "to": 100, "min": 100, "max": 100},
    ]


def test_11_an_open_pair_bets_small_and_a_tie_goes_by_suit():
    night = stud("stud", "9c9d", "2c5c", "AsKs")
    play_to(night, "fourth")
    assert (night.to_act, raises(night)) == ("A", (100, 100))

    night = stud("stud", "Kh7s", "2c5c", "Ks7d")
    play_to(night, "fourth")
    assert night.to_act == "C"


@pytest.mark.parametrize(("players", "shared", "own"), [(8, 1, 6), (7, 0, 7)])
def test_12_eight_players_share_their_seventh_card(players, shared, own):
    night = dealt("stud", players=players)
    play_to(night, "sixth")
    opener = night.to_act
    play_to(night, "seventh")
    assert (len(night.state["board"]), night.to_act) == (shared, opener)
    assert {len(seat["up_cards"]) + seat["down_cards"] for seat in night.state["seats"]} == {own}


def test_13_when_the_stub_ends_the_burns_and_earlier_discards_are_shuffled():
    night = dealt("triple_draw", players=6)
    hand = night.table.hand
    stub = list(hand.undealt)

    def draw(*counts):
        play_on(night, until=lambda: hand.asking == "discard")
        for count in counts:
            held = night.view(night.to_act)["state"]["seats"]
            [cards] = [seat["cards"] for seat in held if seat["cards"]]
            night.act(night.to_act, "discard", cards=cards[:count])
        last = hand.exchanges[-6:]
        return [c for each in last for c in each.thrown], [c for each in last for c in each.drawn]

    thrown, drawn = draw(3, 3, 3, 2, 2, 2)
    assert drawn == stub[1:16]
    _, drawn = draw(2, 2, 1, 1, 1, 1)
    assert drawn[:5] == stub[17:]
    assert sorted(drawn[5:] + hand.undealt) == sorted([*thrown, stub[0], stub[16]])


def test_14_omaha_plays_exactly_two_cards():
    night = dealt("omaha", players=2, cards={"A": "QhJs8d7c", "B": "9c8s7d6c"}, rest="AhKh9h4h2c")
    play_on(night)
    assert winnings(night) == {"B": 200}


def test_15_an_omaha_low_needs_two_cards_that_the_board_does_not_pair():
    cards = {"A": "Ah2hQsQd", "B": "3c4cJdJs"}
    night = dealt("omaha_hi_lo", players=2, cards=cards, rest="Ac2d6h7sKc")
    play_to(night, "river")
    lows = {who: night.view(who)["state"]["your_hand"]["parts"][1] for who in "AB"}
    assert (lows["A"]["hand_name"], lows["A"]["best_five"]) == ("No low", None)
    assert lows["B"]["best_five"] == ["6h", "4c", "3c", "2d", "Ac"]


LOW_BOARD = "3c 5d 8h Ks Qd"
KINGS_AND_A_LOW, KINGS, NOTHING = "KcKdAs2s", "KcKdJs9s", "JcJdTh9h"
LOW, SAME_LOW = "Ah2hTc9c", "Ad2dTd9d"


def test_16_a_tied_low_is_a_quarter():
    cards = {"A": KINGS_AND_A_LOW, "B": LOW, "C": NOTHING}
    night = dealt("omaha_hi_lo", cards=cards, rest=LOW_BOARD)
    night.play("C 200; A 300; B 400")
    play_on(night)
    assert winnings(night) == {"A": 900, "B": 300}
    assert parts(night) == [(1, "high", {"A": 600}), (1, "low", {"A": 300, "B": 300})]


def test_17_odd_chips_go_to_the_high_half_and_then_from_the_buttons_left():
    cards = {"A": KINGS, "B": LOW, "C": SAME_LOW}
    night = dealt(
        "omaha_hi_lo",
        players=4,
        limit="no_limit",
        cards=cards,
        rest=LOW_BOARD,
        levels=[level(ante=1)],
    )
    night.play("C 333; D fold")
    play_on(night)
    assert winnings(night) == {"A": 502, "B": 251, "C": 250}


def test_18_a_side_pot_with_no_low_goes_whole_to_the_high():
    cards = {"A": KINGS, "B": NOTHING, "C": LOW}
    night = dealt("omaha_hi_lo", DEEP, DEEP, 200, limit="no_limit", cards=cards, rest=LOW_BOARD)
    night.play("C all-in; A 500")
    play_on(night)
    assert winnings(night) == {"A": 900, "C": 300}
    assert parts(night, 1) == [(1, "high", {"A": 600})]


@pytest.mark.parametrize(("spade", "heart"), ["AB", "BA"])
def test_19_in_stud_the_odd_chip_goes_to_the_highest_card_by_suit(spade, heart):
    cards = {spade: "AsKd 3cQcJc9h 4c", heart: "AhKs 3dQdJd9c 4h", "C": "7s8s 2c4s5d6h"}
    night = dealt("stud", cards=cards, levels=[level(2, 4)], limit="no_limit")
    night.play("C 4")
    play_to(night, "seventh")
    night.act(night.to_act, "raise", to=95)
    while night.to_act:
        night.act(night.to_act, "fold" if night.to_act == "C" else "call")
    assert winnings(night) == {spade: 103, heart: 102}


def test_20_lowball_hands_in_order():
    assert_best_first(
        "single_draw", "7c5d4h3s2c", "KcQdJhTs8c", "Ac5d4h3s2c", "2c2d5h4s3c", "6c5d4h3s2c"
    )
    assert_best_first("razz", "5c4c3c2cAc", "8c6d5h4s3c", "8c7d3h2sAc", "KcQdJhTs9c", "AcAd4h3s2c")


def test_21_badugi_hands_in_order():
    assert_best_first("badugi", "KcQdJhTs", "Ac2d3h3s", "Ac2c3d4h")


def test_22_short_deck_has_its_own_order_and_a_button_blind():
    assert_best_first("short_deck", "AhTh", "Ks8c", "As9c", "KhQc", board="6h7h8hKcKd")
    night = dealt("short_deck")
    assert night.posts == [*[(who, "ante", 100) for who in "ABC"], ("C", "big_blind", 100)]
    assert (night.to_act, night.legal("A")["call"]["amount"], raises(night)[0]) == ("A", 100, 200)


def test_23_a_bomb_pot_on_two_boards():
    cards = {"A": "AsAd", "B": "KsQd", "C": "KdQs"}
    night = dealt("holdem", format="cash", cards=cards, rest="2c7d8h  JcTd9s  3s 4h  4c 2d")
    night.host("bomb_pot", ante=75, boards=2)
    night.fold_round()
    night.next_hand()
    assert (night.state["street"], night.to_act, night.state["pot"]) == ("flop", "A", 225)
    play_on(night)
    assert winnings(night) == {"A": 113, "B": 56, "C": 56}
    night.next_hand()
    assert night.positions == ("A", "B", "C")


def test_24_running_twice_halves_every_pot():
    cards = {"A": "AsAd", "B": "KsKd", "C": "QsQd"}
    boards = "Qh2c7d  KhQc3d  8h 4s  3s 9c"
    night = dealt(
        "holdem", 801, 801, 301, format="cash", run_it_twice=True, cards=cards, rest=boards
    )
    night.play("C all-in; A all-in; B call; A run_twice; B run_twice; C run_twice")
    assert night.stacks == {"A": 500, "B": 951, "C": 452}
    assert parts(night) == [(1, "high", {"C": 452}), (2, "high", {"B": 451})]


def test_25_the_bounty_is_collected_up_to_each_stack():
    night = dealt(
        "holdem", 110, DEEP, DEEP, format="cash", seven_deuce_bounty=100, cards={"C": "7h2h"}
    )
    night.play("C 300; A fold; B fold")
    last = night.state["last_hand"]
    assert (last["seven_deuce"]["amount"], last["shown"][0]["cards"]) == (160, ["7h", "2h"])
    assert night.stacks == {"A": 0, "B": DEEP - 200, "C": DEEP + 150 + 160}


def test_26_in_horse_the_button_moves_once_and_then_waits_out_the_stud_games():
    night = dealt("holdem", rotation="horse")
    seen = []
    for _ in range(16):
        state = night.state
        seen.append((state["variant"], state["seats"][state["button"]]["player_id"]))
        play_on(night)
        night.next_hand()
    studs = [(variant, "C") for variant in ("razz", "stud", "stud_hi_lo") for _ in range(3)]
    # B had the last Omaha button.
    assert seen == [
        *[(variant, button) for variant in ("holdem", "omaha_hi_lo") for button in "CAB"],
        *studs,
        ("holdem", "C"),
    ]
