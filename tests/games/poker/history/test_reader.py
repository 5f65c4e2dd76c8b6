import json
import re
from dataclasses import replace
from operator import itemgetter

import pytest
from pokerkit import HandHistory

from tableside.game import legal
from tableside.games.poker.history.phh.files import read_hands
from tableside.games.poker.history.phh.replay import replay_hand
from tableside.games.poker.history.reader import CHART_POINTS
from tests.games.poker.helpers import Night, level, random_evening, started

pytestmark = [
    pytest.mark.filterwarnings("ignore::UserWarning:pokerkit"),
    pytest.mark.usefixtures("rough_chances"),
]

LAMBDA_REPLY_BYTES = 6 * 2**20

WHO_DID_WHAT = itemgetter("player_id", "type")


def cards_in(value):
    return set(re.findall(r"(?<![A-Za-z0-9])(?:[2-9TJQKA][cdhs])+(?![a-z])", json.dumps(value)))


def single_cards(value):
    return {run[at : at + 2] for run in cards_in(value) for at in range(0, len(run), 2)}


def finished_evening(seed, **fixed):
    *_, (night, _, _) = random_evening(seed, **fixed)
    return night


@pytest.mark.parametrize("seed", range(6))
def test_history_holds_the_cards_that_its_viewer_saw_and_no_others(seed):
    results = {}
    for night, _, _ in random_evening(seed, real_cards=False, without=["remove_player"]):
        for who in (None, "A"):
            if result := night.raw_view(who)["state"]["last_hand"]:
                results[who, result["hand_number"]] = result
    assert results
    for (who, number), result in results.items():
        viewer = night.ids.get(who)
        text, _ = night.history.phh_page(viewer, number, number)
        [replayed] = night.history.replay_page(viewer, number, number)["hands"]
        assert single_cards(text) == single_cards(replayed) == single_cards(result)
        # A view drops the moves once the next hand is under way.
        if moves := result.pop("actions"):
            steps = [step for step in replayed["steps"] if step["player_id"]]
            assert list(map(WHO_DID_WHAT, steps)) == list(map(WHO_DID_WHAT, moves))
        assert {field: replayed[field] for field in result} == result


@pytest.mark.parametrize("any_game", [False, True])
@pytest.mark.parametrize("seed", range(8))
def test_replay_reads_back_a_whole_evening(seed, any_game):
    night = finished_evening(seed, any_game=any_game)
    text, next_from = night.history.phh_page(night.ids["A"], 1, None)
    stacks = [replay_hand(fields).finishing_stacks for fields in read_hands(text).values()]
    assert stacks == [record["hand"]["finishing_stacks"] for record in night.records("hands")]
    assert next_from is None


@pytest.mark.parametrize("seed", range(8))
def test_pokerkit_reads_back_a_whole_evening(seed):
    night = finished_evening(seed, real_cards=False)
    text, _ = night.history.phh_page(None, 1, None)
    histories = list(HandHistory.loads_all(text))
    assert len(histories) == night.history.total
    for history, record in zip(histories, night.records("hands"), strict=True):
        stakes, stacks = record["hand"]["stakes"], record["hand"]["starting_stacks"]
        if min(stacks) <= max(stakes["live"]) + record["blinds"][2]:
            continue  # Behind a short blind its rules are not ours.
        if "second_board" in record["hand"]:
            continue  # It writes two boards, but cannot read them.
        *_, state = history
        # pokerkit gives all of a pot's odd chips to one winner.
        odd_chips = sum(len(pot["winners"]) - 1 for pot in record["hand"]["pots"])
        assert not state.status
        assert state.stacks == pytest.approx(history.finishing_stacks, abs=odd_chips), record


def test_cards_shown_during_the_next_hand_join_the_hand_they_were_from():
    night = started()
    night.fold_round()
    night.next_hand()
    night.act("C", "show")
    for finish in (lambda: None, night.fold_round):
        finish()
        assert cards_in(night.history.phh_page(None, 1, 1)[0]) == {"QsQd"}
    assert cards_in(night.history.phh_page(None, 2, 2)[0]) == set()


@pytest.mark.parametrize("real_cards", [False, True])
def test_the_replayer_steps_from_the_blinds_to_the_payout(real_cards):
    night = started(600, 5000, 5000, real_cards=real_cards)
    night.play("C 2000; A call; B fold")
    if real_cards:
        night.host("award", winners=[["A"]])
    [hand] = night.history.replay_page(None, 1, None)["hands"]
    kinds = [step["type"] for step in hand["steps"]]
    assert kinds == ["deal", "raise", "call", "fold", "board", "board", "board", "result"]
    assert (hand["steps"][2]["amount"], hand["steps"][2]["bets"]) == (550, [600, 100, 2000])
    assert (hand["steps"][-1]["stacks"], hand["button"]) == ([1300, 4900, 4400], night.ids["C"])
    for step in hand["steps"]:
        assert sum(step["stacks"]) + sum(step["bets"]) + step["pot"] == 10_600


def test_the_chart_follows_each_player_while_they_are_at_the_table():
    night = started(format="cash")
    night.fold_round()
    night.act("A", "leave")
    night.act("B", "rebuy", chips=1000)
    night.next_hand()
    night.fold_round()
    chart = night.history.stacks()
    assert chart["hands"] == [1, 2]
    assert [each["stacks"] for each in chart["players"]] == [
        [4950, None],
        [5050, 6000],
        [5000, 5050],
    ]
    assert chart["players"][1]["net"] == [50, 0]


def repeated(night, times):
    """The history of a game in which the last hand was played that many times."""
    record = night.records("hands")[-1]
    night.table.last_hand.number = times

    def read(first, last):
        return [record | {"number": number} for number in range(first, min(last, times) + 1)]

    return replace(night.history, read=read)


def test_a_long_nights_chart_is_sampled_up_to_the_last_hand():
    night = started()
    night.fold_round()
    hands = repeated(night, 1234).stacks()["hands"]
    assert (len(set(hands)), hands[-1]) == (CHART_POINTS, 1234)


def test_a_page_of_the_longest_hands_and_names_fits_a_lambda_reply():
    night = Night(starting_stack=10**9, levels=[level(10**6)])
    for number in range(10):
        night.join(chr(0x1F600 + number) * 40)
    night.host("start")
    for _ in range(200):
        night.act(night.to_act, "raise", to=legal(night.game, night.game.to_act())[2]["min"])
    night.call_down()
    history = repeated(night, 5000)
    text, next_from = history.phh_page(None, 1, None)
    assert next_from == text.count("variant") + 1
    assert len(json.dumps(text)) < LAMBDA_REPLY_BYTES
    assert len(json.dumps(json.dumps(history.replay_page(None, 1, None)))) < LAMBDA_REPLY_BYTES
