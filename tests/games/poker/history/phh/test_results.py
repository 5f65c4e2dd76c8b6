"""Who a history says was paid, against who should have been."""

from decimal import Decimal
from random import Random

import pytest

from tableside.games.poker import hand as engine
from tableside.games.poker.history.phh.export import phh_fields
from tableside.games.poker.history.phh.replay import replay_hand
from tableside.games.poker.table.records import record_hand
from tests.games.poker.history.phh.any_game import GAMES, finished_hand
from tests.games.poker.history.phh.helpers import TO_SHOWDOWN, replayed

UNSEEN = "d dh p1 ????; d dh p2 ????; d dh p3 ????"
TIED = "d dh p1 AsKd; d dh p2 AdKs; d dh p3 4c5d"
ALL_IN = "p3 cbr 2000; p1 cc; p2 cc; d db 2c7d9h; d db Jc; d db 3s"
# p1 wins the main pot of 3,000, p2 a side pot of 40, and 980 goes back to p3.
SIDE_POT = {"starting_stacks": [1000, 1020, 2000]}


def judged(actions, *dealt, **fields):
    finding = replayed(actions, *dealt, **fields).finding
    return finding.rake if finding.outcome == "matches" else finding.outcome


@pytest.mark.parametrize(
    ("winnings", "finding"),
    [
        ([3000, 40, 0], 0),
        ([3000, 40, 980], 0),
        ([0, 0, 0], "unrecorded"),
        ([2850, 38, 0], 152),
        ([2970, 40, 980], 30),
        ([2999.5, 40, 0], Decimal("0.5")),
        ([2900, 0, 0], "differs"),
        ([3000, 0, 40], "differs"),
        ([2900, 60, 0], "differs"),
        ([3020, 0, 0], "differs"),
        ([2900, 40, 900], "differs"),
        ([2500, 40, 0], "differs"),
        ([40, 3000, 0], "differs"),
    ],
)
def test_winnings_are_judged_by_who_is_paid_and_from_which_pot(winnings, finding):
    assert judged(ALL_IN, **SIDE_POT, winnings=winnings) == finding


@pytest.mark.parametrize(
    ("stacks", "winnings", "finding"),
    [
        ([2850, 38, 980], None, 152),
        ([2850, 38, 980], [2850, 38, 980], 152),
        ([2850, 38, 980], [3000, 40, 0], 152),
        ([3000, 40, 980], [2850, 38, 0], 152),
        ([2850, 38, 980], [2900, 38, 0], "differs"),
        ([3000, 40, 980], [40, 3000, 0], "differs"),
        ([3000, 40, 970], None, "differs"),
        ([3000, 0, 980], None, "differs"),
        ([3001, 40, 980], None, "differs"),
    ],
)
def test_only_the_winners_pay_a_rake_and_both_fields_must_bear_it_out(stacks, winnings, finding):
    assert judged(ALL_IN, **SIDE_POT, finishing_stacks=stacks, winnings=winnings) == finding


@pytest.mark.parametrize(
    ("winnings", "finding"),
    [
        ([143, 142, 0], 15),
        ([142, 143, 0], 15),
        ([150, 135, 0], "differs"),
        ([285, 0, 0], "differs"),
        ([150.5, 149.5, 0], 0),
        ([151, 149, 0], "differs"),
        ([150, 149.5, 0.5], "differs"),
    ],
)
def test_those_who_split_a_pot_bear_its_rake_alike(winnings, finding):
    assert judged(TO_SHOWDOWN, TIED, winnings=winnings) == finding


def test_in_any_game_a_rake_is_found_but_hides_no_chips_paid_to_the_wrong_player():
    rng = Random(1)
    for game in GAMES:
        for seed in range(4):
            hand = finished_hand(game, seed, shortest=200)
            fields = phh_fields(record_hand(hand))
            del fields["finishing_stacks"]
            paid = [chips * 95 / 100 for chips in engine.winnings(hand)]
            finding = replay_hand(fields | {"winnings": paid}).finding
            assert finding.outcome == "matches", (game, seed)
            if not hand.uncalled:
                assert finding.rake * 20 == sum(engine.winnings(hand)), (game, seed)
            if losers := [seat for seat, chips in enumerate(paid) if not chips]:
                paid[rng.choice(losers)] = 0.5
                assert replay_hand(fields | {"winnings": paid}).outcome == "differs", (game, seed)


@pytest.mark.parametrize(
    ("actions", "stacks", "outcome"),
    [
        ("p3 cbr 300; p1 f", [4950, 4900, 4700], "unfinished"),
        ("p3 cbr 300; p1 f", [4950, 4900, 5150], "differs"),
        (TO_SHOWDOWN, [4900] * 3, "unfinished"),
        (f"{TO_SHOWDOWN}; p1 sm -; p2 sm; p3 sm", [4900] * 3, "differs"),
        (f"{TO_SHOWDOWN}; p1 sm -; p2 sm -; p3 sm -", [4900] * 3, "differs"),
        ("p3 f; p1 f", [4950, 4900, 5000], "differs"),
    ],
)
def test_a_hand_that_stops_short_may_record_the_stacks_as_they_stood(actions, stacks, outcome):
    assert judged(actions, finishing_stacks=stacks) == outcome


def test_a_stopped_hand_may_have_its_uncalled_bet_back_or_not_but_has_no_winnings():
    all_in = "p3 cbr 2000; p1 cc; p2 cc"
    for stacks in ([0, 0, 0], [0, 0, 980]):
        assert judged(all_in, **SIDE_POT, finishing_stacks=stacks) == "unfinished"
    assert judged(all_in, **SIDE_POT, winnings=[3000, 40, 0]) == "differs"


@pytest.mark.parametrize(
    ("shows", "winnings", "outcome"),
    [
        ("", [3000, 40, 0], "unfinished"),
        ("", [0, 0, 2900], "unfinished"),
        ("", [3040, 0, 0], "differs"),
        ("", [0, 1000, 0], "differs"),
        ("p1 sm AsAd; p2 sm KsKd", [3000, 0, 40], "unfinished"),
        ("p1 sm AsAd; p2 sm KsKd", [0, 3040, 0], "differs"),
        ("p3 sm", [0, 0, 3040], "differs"),
    ],
)
def test_with_unknown_cards_only_a_payout_that_no_cards_could_give_differs(
    shows, winnings, outcome
):
    assert judged(f"{ALL_IN}; {shows}", UNSEEN, **SIDE_POT, winnings=winnings) == outcome


def test_unknown_stacks_leave_the_known_ones_to_be_checked():
    stacks = {"starting_stacks": "[inf, 5000, inf]"}
    replay = replayed(TO_SHOWDOWN, **stacks, finishing_stacks="[inf, 4900, inf]")
    assert (replay.outcome, replay.finishing_stacks) == ("matches", [None, 4900, None])
    assert replay.net == [200, -100, -100]
    assert judged(TO_SHOWDOWN, **stacks, finishing_stacks="[inf, 5200, inf]") == "differs"
    assert judged(TO_SHOWDOWN, **stacks, finishing_stacks="[inf, inf, inf]") == "unrecorded"
    assert judged(TO_SHOWDOWN, **stacks, winnings=[290, 0, 0]) == 10
