import json
import subprocess
import sys
from itertools import product
from random import Random

import pytest

from tableside.cards import card_names, parse_cards
from tableside.errors import Invalid
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.equity import equities
from tableside_cli.odds import deals
from tableside_cli.odds.ranges import hands_in
from tests.cli.commands import output_of


def odds(*arguments):
    return json.loads(output_of("odds", *arguments, "--json"))


def equities_in(answer):
    return [result["equity"] for result in answer["results"]]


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


@pytest.mark.parametrize("name", [name for name in VARIANTS if VARIANTS[name].family != "draw"])
def test_every_variant_agrees_with_the_dealers_own_count(name):
    variant, rng = VARIANTS[name], Random(1)
    held, shown = (6, 0) if variant.family == "stud" else (variant.hand_sizes[-1], 3)
    for _ in range(4):
        cards = rng.sample(variant.pack, len(variant.pack))
        hands = [cards[at * held :][:held] for at in range(3)]
        board, dead = cards[3 * held :][:shown], cards[3 * held + shown + 12 :]
        texts = ["".join(card_names(some)) for some in [board, dead, *hands]]

        answer = odds("--variant", name, "--board", texts[0], "--dead", *texts[1:])

        expected = equities(hands, board, rng=rng, samples=2000, variant=variant, dead=dead)
        assert equities_in(answer) == pytest.approx(expected)


def test_hi_lo_shows_who_scoops_and_who_gets_each_half():
    typed = ["AsKsKh3d", "Ad3cQhJh", "--board", "Kd2c7h8s", "--variant", "omaha_hi_lo"]

    # Kings full or a set win every high. Both hold A-3, and no river spoils 8-7-3-2-A.
    assert output_of("odds", *typed).splitlines() == [
        "Hand       Equity    Scoop     High      Low",
        "AsKsKh3d   75.00%    0.00%  100.00%   50.00%",
        "Ad3cQhJh   25.00%    0.00%    0.00%   50.00%",
        "Exact, over all 40 run-outs from Kd2c7h8s.",
    ]


def test_with_no_low_the_high_scoops():
    answer = odds("AsKsKh3d", "Ad3cQhJh", "--board", "Kd9c7h8s9d", "--variant", "o8")

    assert answer["results"][0] == {
        "hand": "AsKsKh3d",
        "equity": 1,
        "scoop": 1,
        "high": 1,
        "low": 0,
    }


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("QQ+", "QQ KK AA"),
        ("55-33", "33 44 55"),
        ("KTs+", "KTs KJs KQs"),
        ("A5s-A2s", "A2s A3s A4s A5s"),
        ("A2o-A3o", "A2o A3o"),
        ("T8o-86o", "86o 97o T8o"),
        ("QK", "KQo KQs"),
    ],
)
def test_a_range_holds_each_of_its_hands_once(text, kinds):
    def kind(high, low):
        return high[0] + low[0] + ("" if high[0] == low[0] else "s" if high[1] == low[1] else "o")

    every = [(high, low) for high in range(52) for low in range(high)]

    assert sorted(hands_in(text)) == [
        two for two in every if kind(*card_names(two)) in kinds.split()
    ]


def test_ranges_are_weighed_by_the_cards_that_the_others_leave():
    board = parse_cards("As7d2c9h")
    first, second = hands_in("KK+") + hands_in("AKs"), hands_in("AQ+")
    possible = [two for two in product(first, second) if len({*two[0], *two[1], *board}) == 8]
    shares = [equities(two, board, rng=Random(1), samples=44)[0] for two in possible]

    answer = odds("KK+,AKs,AA,AhKh", "AQ+", "--board", "As7d2c9h")

    assert (answer["run_outs"], "error" in answer) == (44 * len(possible), False)
    assert equities_in(answer)[0] == pytest.approx(sum(shares) / len(shares))


@pytest.mark.parametrize("most_matched", [100, 100_000])
@pytest.mark.parametrize(
    "typed",
    [
        "KK+,AKs AQ+ AJs+,QQ --board As7d2c9h",
        "AsKs random --board 2s7d9s",
        "As2d3c4h9d Kd8c7c6c5h5s --variant stud_hi_lo",
    ],
)
def test_a_sample_comes_near_the_exact_figure_and_gives_its_error(monkeypatch, typed, most_matched):
    exact = odds(*typed.split())
    monkeypatch.setattr(deals, "MOST_HANDS_RANKED", 0)
    monkeypatch.setattr(deals, "MOST_MATCHED", most_matched)
    monkeypatch.setattr(deals, "SAMPLES", 40_000)

    sampled = odds(*typed.split())

    assert "error" not in exact
    assert 0.002 < sampled["error"] < 0.005
    assert equities_in(sampled) == pytest.approx(equities_in(exact), abs=2 * sampled["error"])


def test_aces_against_a_random_hand_give_the_known_figure():
    _, aces, _, basis = output_of("odds", "AA", "random").splitlines()

    assert float(aces.split()[1].rstrip("%")) == pytest.approx(85.2, abs=0.2)
    assert (
        basis == "Sampled, over 500,000 deals. Each equity is within 0.10 points, 19 times in 20."
    )


def test_ranges_that_hardly_ever_fit_together_are_refused(monkeypatch):
    monkeypatch.setattr(deals, "SAMPLES", 2000)

    with pytest.raises(Invalid, match="want the same cards too often"):
        odds(*["TT+"] * 10)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (["1010+, aks", "ANY"], ["TT+,AKs", "random"]),
        (["TT+,", "AKs", "vs", "??"], ["TT+,AKs", "random"]),
        ([" TT + ,AKS  v. xx "], ["TT+,AKs", "random"]),
        (["A5s \N{EN DASH} A2s K♠Q♥"], ["A5s-A2s", "KsQh"]),
        (["QQ,", "random"], ["QQ", "random"]),
        (["As Ks, random"], ["AsKs", "random"]),
        (["As Ks", "QQ"], ["AsKs", "QQ"]),
        (
            ["As Ks Qd Jd", "AhKh 4c5c", "--variant", " Omaha Hi/Lo"],
            ["AsKsQdJd", "AhKh4c5c", "--variant", "omaha_hi_lo"],
        ),
    ],
)
def test_ranges_and_variants_are_read_as_people_type_them(typed, clean):
    assert odds(*typed, "--board", "2c7d9h3s") == odds(*clean, "--board", "2c7d9h3s")


def test_stud_hands_may_be_quoted_together_or_spaced_out():
    hands = ["As2d3c4h9d8s", "Kd8c7c6c5h5s"]
    clean = odds(*hands, "--variant", "stud")

    assert odds(" ".join(hands), "--variant", "Seven-card stud") == clean
    assert odds("As 2d 3c 4h 9d 8s", hands[1], "--variant", "STUD") == clean


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (["AsKs"], "2 to 10 hands, not 1"),
        ([f"{rank}c{rank}d" for rank in "23456789TJQ"], "not 11"),
        (["AsKs", "AsQh"], "As appears more than once"),
        (["AsKs", "QdQh", "--board", "Qd2c3c"], "Qd appears more than once"),
        (["AsKs", "QdQx"], "'Qx' is not a card"),
        (["AsKs", "Qd"], "Qd is not a hand"),
        (["AsKs", "QdQh", "2c7d9h"], "put the board after --board"),
        (["AsKs", ""], "An empty argument"),
        (["AsKs", "QdQh", "--board", "2c7d"], "3, 4 or 5 cards, not 2"),
        (["AsKs", "QdQh", "--board", "2c3c4c5c6c7c"], "not 6"),
        (["AsKs", "QdQh", "--dead", "Ks"], "Ks appears more than once"),
        (
            ["AsKs", "QdQh", "--variant", "canasta"],
            "one game. The games: holdem, omaha,",
        ),
        (["AsKs", "QdQh", "--variant", "badugi"], "depend on what each player chooses to draw"),
        (["AsKs", "QdQh", "--variant", "omaha"], "AsKs is not a hand. Write four cards"),
        (["AsKsQsJs", "AdKdQdJd"], "For Omaha, add --variant"),
        (["AsKsQs", "QdQh", "--variant", "pineapple"], "put the discard after --dead"),
        (["AsKs", "Qd2h", "--variant", "short_deck"], "Short deck is played without 2h"),
        (["AsKs", "22-55", "--variant", "short_deck"], "no cards left for 22-55"),
        (["AAKK", "random", "--variant", "omaha"], "ranges are for games with two cards"),
        (["As", "Kd", "--variant", "razz", "--board", "2c3c4c"], "Razz has no board"),
        (["As2s3s4s5s6s7s8s", "Kd", "--variant", "stud"], "up to seven cards"),
        (["x"] * 9 + ["--variant", "big_o"], "2 to 8 hands, not 9"),
        (["x"] * 8 + ["--variant", "stud", "--dead", "2c3c4c5c"], "The pack is 1 short"),
        (["AA,KK"], "A comma joins the parts of one range"),
        (["AA", "AA", "AA"], "cannot give these ranges a hand each"),
        (["AA", "AsAd", "--board", "Ac2c3c"], "no cards left for AA"),
        (["AAs", "KK"], "A pair cannot be suited"),
        (["AKx", "KK"], "'AKx' is not a range"),
        (["QQ+,AsAs", "KK"], "As appears more than once"),
        (["A5s-K2s", "KK"], "must share a top card"),
        (["AA-A2", "KK"], "must share a top card"),
        (["A5s-A2o", "KK"], "both be suited"),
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
