from collections import Counter, defaultdict

import pytest

from tableside.games.poker.hand import BETS
from tableside.games.poker.history import statistics
from tableside.tallies import Archive, Counts, figures
from tests.games.poker.helpers import random_evening, started
from tests.games.poker.variant_nights import dealt, play_on

pytestmark = pytest.mark.usefixtures("rough_chances")


def archive_of(records):
    return Archive({"hands": len(records)}, lambda _, first, last, shape: records[first - 1 : last])


def counted(night):
    tally = night.game.tally(lambda number: archive_of(night.records("hands")))
    return {night.name(player): counts for player, counts in tally.players.items()}


def column(night, field):
    return {name: getattr(counts, field) for name, counts in counted(night).items()}


def test_four_hands_worked_out_on_paper():
    night = started(format="cash")
    for script in (
        "C fold; A fold",  # B has a walk, and so no decision.
        "A call; B call; C check",  # C, the big blind, puts in nothing more.
        "B 300; C 900; A fold; B call",
        "C 200; A call; B 600; C 1500; A fold; B fold",
    ):
        night.play(script)
        night.call_down()
        night.next_hand()

    counts = counted(night)

    # Hands, decided, entered, raised, could 3-bet, 3-bets, showdowns, won, big blinds.
    assert counts == {
        "A": Counts(4, 4, 2, 0, 1, 0, 1, 1, -0.5 + 2 - 1 - 2),
        "B": Counts(4, 3, 3, 2, 1, 1, 2, 1, 0.5 - 1 + 10 - 6),
        "C": Counts(4, 4, 2, 2, 1, 1, 2, 0, 0 - 1 - 9 + 8),
    }
    assert figures(counts["B"]) == {
        "hands": 4,
        "vpip": 1,
        "vpip_sample": 3,
        "pfr": 2 / 3,
        "pfr_sample": 3,
        "three_bet": 1,
        "three_bet_sample": 1,
        "showdowns_won": 0.5,
        "showdowns_won_sample": 2,
        "bb_per_100": 87.5,
    }


def test_a_player_who_is_all_in_for_the_blind_had_no_decision():
    night = started(5000, 100, 5000, ranking="B")
    night.play("C call; A call")
    night.call_down()

    assert counted(night)["B"] == Counts(hands=1, showdowns=1, showdowns_won=1, big_blinds_won=2)
    assert figures(counted(night)["B"])["vpip"] is None


def test_in_stud_the_bring_in_is_not_voluntary_and_a_completion_is_a_raise():
    night = dealt("stud", cards={"A": "AsAd2c", "B": "KsKd9c", "C": "QsQdTc"})
    night.play("A bring_in; B 100; C 200; A fold; B fold")

    assert counted(night) == {
        "A": Counts(1, 1, 0, 0, 0, 0, big_blinds_won=-0.5),
        "B": Counts(1, 1, 1, 1, 0, 0, big_blinds_won=-1.25),
        "C": Counts(1, 1, 1, 1, 1, 1, big_blinds_won=1.75),
    }


def test_in_a_draw_game_only_the_betting_before_the_first_draw_counts():
    night = dealt("draw", players=2)
    night.play("A call; B check")
    for name in "BA":
        night.act(name, "discard", cards=[])
    night.play("B 100; A 300; B fold")

    assert (column(night, "entered"), column(night, "raised")) == (
        {"A": 1, "B": 0},
        {"A": 0, "B": 0},
    )


def test_a_bomb_pot_counts_toward_showdowns_but_not_toward_vpip():
    night = dealt("holdem", format="cash", bomb_pot_every=2)
    night.fold_round()
    night.next_hand()
    night.play("A 500")
    play_on(night)

    assert column(night, "decided") == {"A": 1, "B": 0, "C": 1}
    assert (column(night, "entered"), column(night, "showdowns")) == (
        dict.fromkeys("ABC", 0),
        dict.fromkeys("ABC", 1),
    )


@pytest.mark.parametrize(("stack", "chances"), [(140, 0), (200, 1)])
def test_a_caller_has_no_chance_to_three_bet_after_a_short_all_in(stack, chances):
    night = started(5000, 5000, 5000, stack)
    night.play("C call; D all-in; A call; B call; C call")
    night.call_down()

    assert column(night, "could_three_bet") == {"A": 1, "B": 1, "C": chances, "D": 0}


def check_chances_to_three_bet(seed):
    """Against what the engine offered at the time. Returns how many there were."""
    offered = defaultdict(set)
    rewinding = ["undo", "cancel_hand", "undo_award", "strike_purchase", "correct_stack"]
    absence = ["sit_out", "sit_out_player", "leave", "remove_player", "replace_with_bot", "move_on"]
    without = rewinding + absence
    for night, _, _ in random_evening(seed, any_game=True, without=without, turn_seconds=None):
        hand, who = night.table.hand, night.to_act
        if hand and who and all(kind in BETS for kind, _, _ in hand.log):
            has_one_raise = [kind for kind, _, _ in hand.log].count("raise") == 1
            if has_one_raise and hand.asking == "bet" and "raise" in night.legal(who):
                offered[night.table.hand_number].add(who)
    played = range(1, len(night.records("hands")) + 1)
    expected = Counter(who for number in played for who in offered[number])
    assert +Counter(column(night, "could_three_bet")) == expected, seed
    assert all(counts.is_possible() for counts in counted(night).values())
    return expected.total()


def test_a_chance_to_three_bet_is_one_that_the_dealer_offered():
    assert sum(map(check_chances_to_three_bet, range(15))) > 30


def test_past_the_limit_each_table_gives_its_latest_hands(monkeypatch):
    night = started()
    night.fold_round()
    [record] = night.records("hands")
    tables = {
        table: [record | {"players": [f"{table}.{n}", "x", "y"]} for n in range(1, size + 1)]
        for table, size in {1: 9, 2: 1, 3: 5}.items()
    }
    monkeypatch.setattr(statistics, "MAX_HANDS", 5)

    tally = statistics.tally_tables([1, 2, 3], lambda number: archive_of(tables[number]))

    assert sorted(tally.players) == ["1.8", "1.9", "2.1", "3.4", "3.5", "x", "y"]
    assert (tally.hands, tally.is_complete) == (5, False)
