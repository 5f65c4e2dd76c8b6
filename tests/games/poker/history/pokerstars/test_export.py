import re

import pytest

from tableside.cards import parse_cards
from tableside.games.poker.history.pokerstars.descriptions import describe
from tableside.games.poker.history.pokerstars.names import plain_names
from tableside.games.poker.variants.catalogue import VARIANTS
from tests.games.poker.helpers import level, random_evening, started
from tests.games.poker.history.pokerstars.helpers import lines_of, page_of, stacks_after
from tests.games.poker.variant_nights import dealt, play_on, play_to

pytestmark = pytest.mark.usefixtures("rough_chances")


def cards_in(text):
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", text))


def check_evening(seed):
    """Returns how many hands were checked."""
    *_, (night, _, _) = random_evening(seed, steps=200, any_game=True, real_cards=False)
    checked = 0
    for record in night.records("hands"):
        hand, number = record["hand"], record["number"]
        names = [night.name(player) for player in record["players"]]
        who = [None, *names][(seed + number) % (len(names) + 1)]
        for text in page_of(night, who, number, number).hands:
            stacks = stacks_after(text, hand["stakes"]["min_bet"])
            for kind, seat, chips in hand["log"]:
                if kind == "bounty":
                    stacks[names[seat]] -= chips
                    stacks[names[hand["pots"][0]["winners"][0]]] += chips
            assert stacks == dict(zip(names, hand["finishing_stacks"], strict=True)), text
            [replayed] = night.history.replay_page(night.ids.get(who), number, number)["hands"]
            assert cards_in(text) == cards_in(str(replayed | {"rabbit": []})), text
            checked += 1
    return checked


def test_every_game_adds_up_and_holds_just_the_cards_that_the_replayer_shows():
    assert sum(map(check_evening, range(20))) > 100


def test_a_walk_with_no_small_blind_leaves_a_pot_of_nothing():
    night = started(5000, 100, 5000, 5000, ranking="A")
    night.play("C fold; D fold; A call")
    night.next_hand()
    night.fold_round()

    assert lines_of(night, "C", 2)[-8:-3] == [
        "Uncalled bet (100) returned to C",
        "C collected 0 from pot",
        "C: doesn't show hand",
        "*** SUMMARY ***",
        "Total pot 0 | Rake 0",
    ]


def test_a_tournament_hand_with_antes_side_pots_and_an_uncalled_bet():
    night = started(
        310, 1010, 5000, 2010, levels=[level(ante=10)], buy_in=2000, bounty=500, ranking="ABDC"
    )
    night.play("C 300; D call; A call; B call; B all-in; C all-in; D call")

    [text] = page_of(night, "B").hands

    assert re.sub(r"\d{10}(\d{3})?", "N", text) == (
        "PokerStars Hand #N00001: Tournament #N, $20.00+$5.00+$0.00 USD Hold'em No Limit"
        """ - Level I (50/100) - 1970/01/01 00:16:40 UTC [1969/12/31 19:16:40 ET]
Table 'N 1' 10-max Seat #8 is the button
Seat 1: A (310 in chips)
Seat 3: B (1010 in chips)
Seat 6: C (5000 in chips)
Seat 8: D (2010 in chips)
A: posts the ante 10
B: posts the ante 10
C: posts the ante 10
D: posts the ante 10
A: posts small blind 50
B: posts big blind 100
*** HOLE CARDS ***
Dealt to B [Ks Kd]
C: raises 200 to 300
D: calls 300
A: calls 250 and is all-in
B: calls 200
*** FLOP *** [2c 7d 9h]
B: bets 700 and is all-in
C: raises 3990 to 4690 and is all-in
D: calls 1700 and is all-in
Uncalled bet (2990) returned to C
*** TURN *** [2c 7d 9h] [Jc]
*** RIVER *** [2c 7d 9h Jc] [3s]
*** SHOW DOWN ***
C: shows [Ts Td] (a pair of Tens)
D: shows [Qs Qd] (a pair of Queens)
A: shows [As Ad] (a pair of Aces)
B: shows [Ks Kd] (a pair of Kings)
D collected 2000 from side pot-2
B collected 2100 from side pot-1
A collected 1240 from main pot
*** SUMMARY ***
Total pot 5340 Main pot 1240. Side pot-1 2100. Side pot-2 2000. | Rake 0
Board [2c 7d 9h Jc 3s]
Seat 1: A (small blind) showed [As Ad] and won (1240) with a pair of Aces
Seat 3: B (big blind) showed [Ks Kd] and won (2100) with a pair of Kings
Seat 6: C showed [Ts Td] and lost with a pair of Tens
Seat 8: D (button) showed [Qs Qd] and won (2000) with a pair of Queens"""
    )


@pytest.mark.parametrize(
    ("variant", "settings", "played", "table"),
    [
        ("holdem", {}, " Hold'em No Limit (50/100)", "(Play Money) Seat #7 is the button"),
        (
            "omaha",
            {"show_money": True, "buy_in": 5000},
            " Omaha Pot Limit ($0.50/$1 USD)",
            "Seat #7 is the button",
        ),
        ("razz", {}, " Razz Limit (100/200)", "(Play Money)"),
        (
            "short_deck",
            {},
            " 6+ Hold'em No Limit (Button Blind 100 - Ante 100)",
            "(Play Money) Seat #7 is the button",
        ),
    ],
)
def test_a_cash_games_heading(variant, settings, played, table):
    night = dealt(variant, format="cash", **settings)
    play_on(night)

    first, second, *_ = page_of(night, "A").text.splitlines()

    assert re.fullmatch(rf"PokerStars Hand #\d{{18}}: {re.escape(played)} - 1970.*", first)
    assert second == f"Table 'Friday' 10-max {table}"


def test_a_free_tournament_names_the_level_of_each_hand():
    night = started(levels=[level(seconds=5), level(100)])
    night.fold_round()
    night.next_hand()
    night.fold_round()

    assert re.findall(r", (.*\)) - 1970", page_of(night, "A").text) == [
        "Freeroll  Hold'em No Limit - Level I (50/100)",
        "Freeroll  Hold'em No Limit - Level II (100/200)",
    ]


def test_stud_deals_the_up_cards_to_everyone_and_the_down_cards_to_their_owner():
    cards = {"A": "AsAd2c3d4h8sKc", "B": "KsKd9c9dThJsQd"}
    night = dealt("stud_hi_lo", players=2, cards=cards)
    night.play("A bring_in; B 100")
    play_on(night)

    lines = lines_of(night, "A")

    assert lines[4:13] == [
        "*** 3rd STREET ***",
        "Dealt to A [As Ad 2c]",
        "Dealt to B [9c]",
        "A: brings in for 25",
        "B: raises 75 to 100",
        "A: calls 75",
        "*** 4th STREET ***",
        "Dealt to A [As Ad 2c] [3d]",
        "Dealt to B [9c] [9d]",
    ]
    river = lines.index("*** RIVER ***")
    assert lines[river + 1 : river + 3] == ["Dealt to A [As Ad 2c 3d 4h 8s] [Kc]", "B: checks"]
    assert "A: shows [As Ad 2c 3d 4h 8s Kc] (HI: a pair of Aces; LO: 8,4,3,2,A)" in lines


def test_a_draw_comes_under_its_own_heading():
    cards = {"A": "2c3d4hKsKd", "B": "2d3h4s5c8d"}
    night = dealt("triple_draw", players=2, cards=cards, rest="9d5s7c")
    night.play("A call; B check")
    night.act("B", "discard", cards=[])
    night.act("A", "discard", cards=["Ks", "Kd"])
    night.play("B 100; A fold")

    assert lines_of(night, "A")[8:] == [
        "*** FIRST DRAW ***",
        "B: stands pat",
        "A: discards 2 cards [Ks Kd]",
        "Dealt to A [4h 3d 2c] [5s 7c]",
        "B: bets 100",
        "A: folds",
        "Uncalled bet (100) returned to B",
        "B collected 200 from pot",
        "B: doesn't show hand",
        "*** SUMMARY ***",
        "Total pot 200 | Rake 0",
        "Seat 1: A (button) (small blind) folded after the 1st Draw",
        "Seat 6: B (big blind) collected (200)",
    ]


def test_a_hand_that_is_run_twice_has_two_rivers_and_two_showdowns():
    cards = {"A": "AsAd", "B": "KsKd"}
    night = dealt(
        "holdem", 500, 500, cards=cards, rest="2c7d9h Jc 3s Kh", format="cash", run_it_twice=True
    )
    play_to(night, "turn")
    night.play("B all-in; A call; B run_twice; A run_twice")

    assert lines_of(night, "B")[14:] == [
        "*** FIRST RIVER *** [2c 7d 9h Jc] [3s]",
        "*** SECOND RIVER *** [2c 7d 9h Jc] [Kh]",
        "*** FIRST SHOW DOWN ***",
        "B: shows [Ks Kd] (a pair of Kings)",
        "A: shows [As Ad] (a pair of Aces)",
        "A collected 500 from pot",
        "*** SECOND SHOW DOWN ***",
        "B: shows [Ks Kd] (three of a kind, Kings)",
        "A: shows [As Ad] (a pair of Aces)",
        "B collected 500 from pot",
        "*** SUMMARY ***",
        "Total pot 1000 | Rake 0",
        "Hand was run twice",
        "FIRST Board [2c 7d 9h Jc 3s]",
        "SECOND Board [2c 7d 9h Jc Kh]",
        "Seat 1: A (button) (small blind) showed [As Ad] and won (500) with a pair of Aces,"
        " and lost with a pair of Aces",
        "Seat 6: B (big blind) showed [Ks Kd] and lost with a pair of Kings,"
        " and won (500) with three of a kind, Kings",
    ]


@pytest.mark.parametrize(
    ("variant", "cards", "board", "described"),
    [
        ("holdem", "As2d", "3c4h5sKdKc", "a straight, Ace to Five"),
        ("holdem", "AsKs", "QsJsTs2d2c", "a Royal Flush"),
        ("holdem", "6s6d", "6c2h2sKdQc", "a full house, Sixes full of Deuces"),
        ("holdem", "As9s", "3s4s7sKdKc", "a flush, Ace high"),
        ("holdem", "As9d", "3s4s7hKdQc", "high card Ace"),
        ("short_deck", "As6d", "7c8h9sKdKc", "a straight, Ace to Nine"),
        ("omaha_hi_lo", "AsAdKsKd", "9c9hQs2d3c", "HI: two pair, Aces and Nines"),
        ("razz", "As2s3s4s5sKdKc", "", "Lo: 5,4,3,2,A"),
        ("single_draw", "As2d3s4s5s", "", "Lo: A,5,4,3,2"),
        ("single_draw", "6s2d3s4s5s", "", "Lo: a straight, Deuce to Six"),
        ("badugi", "8s4d3cAh", "", "Badugi: 8,4,3,A"),
        ("badugi", "8s4d3cAc", "", "3-card: 8,4,A"),
    ],
)
def test_a_hand_is_described_in_the_formats_words(variant, cards, board, described):
    assert describe(VARIANTS[variant], parse_cards(cards), parse_cards(board)) == described


@pytest.mark.parametrize(
    ("variant", "settings", "reason"),
    [
        ("pineapple", {}, "Pineapple"),
        ("stud", {"limit": "no_limit"}, "Seven-card stud, no limit"),
        ("holdem", {"real_cards": True}, "real cards"),
    ],
)
def test_a_hand_that_the_format_cannot_hold_is_left_out_with_the_reason(variant, settings, reason):
    night = dealt(variant, **settings)
    if "bring_in" in night.legal(night.to_act):
        night.act(night.to_act, "bring_in")
    night.fold_round()

    page = page_of(night, "A")

    assert (page.hands, page.left_out) == ([], {reason: 1})
    assert page.text.strip().endswith(f"no way to write {reason}: 1 of the hands.")


@pytest.mark.parametrize(("boards", "left_out"), [(1, {}), (2, {"bomb pots with two boards": 1})])
def test_a_bomb_pot_is_written_if_it_has_one_board(boards, left_out):
    night = dealt("holdem", format="cash", bomb_pot_every=2, bomb_pot_boards=boards)
    night.fold_round()
    night.next_hand()
    play_on(night)

    page = page_of(night, "A")

    assert (len(page.hands), page.left_out) == (3 - boards, left_out)


def test_names_that_become_the_same_are_told_apart():
    names = {"p1": "Al: 1", "p2": "al; 1", "p3": "Al (1)", "p4": "Al [1]"}

    assert list(plain_names(names).values()) == ["Al; 12", "al; 1", "Al {1}", "Al {1}2"]
