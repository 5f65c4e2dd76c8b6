import json
import subprocess
import sys
from random import Random

import pytest

from tableside.cards import card_names
from tableside.errors import Invalid
from tableside.games.poker.variants.equity import equities
from tests.cli.commands import output_of


def odds(*arguments):
    return json.loads(output_of("odds", *arguments, "--json"))


def test_heads_up_before_the_flop_gives_the_known_figures():
    assert output_of("odds", "AsKs", "QdQh").splitlines() == [
        "Hand   Equity      Win      Tie",
        "AsKs   46.21%   46.02%    0.39%",
        "QdQh   53.79%   53.59%    0.39%",
        "Exact, over all 1,712,304 run-outs.",
    ]


@pytest.mark.parametrize(("players", "shown"), [(2, 3), (3, 4), (6, 5), (10, 3), (10, 4)])
def test_it_agrees_with_counting_one_run_out_at_a_time(players, shown):
    rng = Random(players)
    cards = rng.sample(range(52), 2 * players + shown)
    board, hands = cards[:shown], [cards[at : at + 2] for at in range(shown, len(cards), 2)]
    texts = ["".join(card_names(some)) for some in [board, *hands]]

    results = odds("--board", *texts)["results"]

    expected = equities(hands, board, rng=rng, samples=1000)
    assert [result["equity"] for result in results] == pytest.approx(expected)


def test_ten_hands_before_the_flop_share_one_pot():
    answer = odds("AsAd KsKd QsQd JsJd TsTd AhAc KhKc QhQc JhJc ThTc")

    shares = [result["equity"] for result in answer["results"]]
    assert answer["run_outs"] == 201_376
    assert sum(shares) == pytest.approx(1)
    assert shares[:5] == pytest.approx(shares[5:])


@pytest.mark.parametrize(
    "typed",
    [
        ["asts", "QDQH", "--board", "2C 7d, 9H"],
        ["As 10s", " Qd,Qh ", "--board=2c7d9h"],
        ["AsTs,QdQh", "--board", "2c7d9h"],
        ["AsTs,", "QdQh", "--board", "2c7d9h"],
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert odds(*typed) == odds("AsTs", "QdQh", "--board", "2c7d9h")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (["AsKs"], "2 to 10 hands, not 1"),
        ([f"{rank}c{rank}d" for rank in "23456789TJQ"], "not 11"),
        (["AsKs", "AsQh"], "As appears more than once"),
        (["AsKs", "QdQh", "--board", "Qd2c3c"], "Qd appears more than once"),
        (["AsKs", "QdQx"], "'Qx' is not a card"),
        (["AKs", "QQ"], "'AK' is not a card"),
        (["AsKs", "Qd"], "Qd is not a hand"),
        (["AsKs", "QdQh", "2c7d9h"], "put the board after --board"),
        (["AsKs", ""], "An empty argument"),
        (["AsKs", "QdQh", "--board", "2c7d"], "3, 4 or 5 cards, not 2"),
        (["AsKs", "QdQh", "--board", "2c3c4c5c6c7c"], "not 6"),
    ],
)
def test_bad_input_is_refused_with_its_cause(typed, message):
    with pytest.raises(Invalid, match=message):
        odds(*typed)


def test_a_refusal_is_one_line_and_status_1():
    command = [sys.executable, "-m", "tableside_cli", "odds", "AsKs", "AsQh"]

    done = subprocess.run(command, capture_output=True, text=True)

    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "tableside: As appears more than once.\n"
