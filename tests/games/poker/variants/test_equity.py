from itertools import accumulate, combinations, pairwise, permutations
from math import comb
from random import Random

import pytest

from tableside.cards import card_names, parse_cards
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.equity import equities, equity_against_unknown
from tests.games.poker.variants.reference import best_key


def shares(hands, board="", samples=1000, seed=1):
    held = [parse_cards(hand) for hand in hands.split()]
    return equities(held, parse_cards(board), rng=Random(seed), samples=samples)


def test_on_the_turn_the_outs_are_counted():
    # Of nine spades, the seven and the nine fill the set up.
    assert shares("AsKs QdQh", "Qs2s7d9h") == pytest.approx([7 / 44, 37 / 44])


def test_a_split_pot_is_divided_among_the_best_hands_alone():
    assert shares("AsKd AhKc 3c4d", "Ac Qd 9h 7s 2c") == [0.5, 0.5, 0]


def test_few_enough_run_outs_are_counted_whatever_the_seed():
    assert shares("AsKs QdQh", "2c7d9h", 990, seed=1) == shares("AsKs QdQh", "2c7d9h", 990, seed=2)


def test_before_the_flop_a_sample_comes_near_the_exact_figure_and_repeats():
    sampled = shares("AsKs QdQh", samples=5000)

    assert sampled == pytest.approx([0.4621, 0.5379], abs=0.025)
    assert sum(sampled) == pytest.approx(1)
    assert sampled == shares("AsKs QdQh", samples=5000)


def counted(variant, hands, boards):
    """The shares, by the reference, where `hands` and `boards` list every equally likely deal."""
    pots = [0.0] * len(hands[0])
    for held, board in zip(hands, boards, strict=True):
        halves = [[best_key(name, cards, board) for cards in held] for name in variant.ranked_by]
        halves = [keys for keys in halves if any(keys)]
        for keys in halves:
            for at, key in enumerate(keys):
                pots[at] += (key == max(keys)) / keys.count(max(keys)) / len(halves)
    return [won / len(boards) for won in pots]


def dealt(variant, *counts, seed=1):
    """Groups of cards of these sizes, and then the rest of the pack."""
    pack = Random(seed).sample(variant.pack, len(variant.pack))
    return [pack[start:end] for start, end in pairwise([0, *accumulate(counts), None])]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", [name for name in VARIANTS if VARIANTS[name].family == "board"])
def test_a_board_game_agrees_with_dealing_every_run_out_from_its_pack(name, seed):
    variant = VARIANTS[name]
    *hands, flop, unseen, dead = dealt(variant, *[variant.hand_sizes[-1]] * 3, 3, 9, seed=seed)
    boards = [[*flop, *rest] for rest in combinations(unseen, 2)]

    found = equities(hands, flop, rng=Random(1), samples=36, variant=variant, dead=dead)

    assert found == pytest.approx(counted(variant, [hands] * 36, boards))


@pytest.mark.parametrize("name", ["stud", "stud_hi_lo", "razz"])
def test_stud_hands_get_a_card_each_if_two_are_to_spare(name):
    variant = VARIANTS[name]
    *hands, unseen, dead = dealt(variant, 6, 6, 6, 5)
    deals = [
        [[*hand, card] for hand, card in zip(hands, cards, strict=True)]
        for cards in permutations(unseen, 3)
    ]

    found = equities(hands, [], rng=Random(1), samples=60, variant=variant, dead=dead)

    assert found == pytest.approx(counted(variant, deals, [[]] * 60))


def test_eight_stud_hands_share_one_last_card():
    variant = VARIANTS["stud_hi_lo"]
    *hands, unseen = dealt(variant, *[6] * 8)

    found = equities(hands, [], rng=Random(1), samples=1000, variant=variant)

    assert found == pytest.approx(counted(variant, [hands] * 4, [[card] for card in unseen]))
    third_street = [hand[:3] for hand in hands]
    assert sum(equities(third_street, [], rng=Random(1), samples=9, variant=variant)) == (
        pytest.approx(1)
    )


def test_a_sample_of_stud_deals_comes_near_the_count_of_them_all():
    hands = [parse_cards("Ac2d3hKsQs"), parse_cards("4c6d7h9sJs")]
    dead = set(range(52)) - set(parse_cards("Ac2d3hKsQs 4c6d7h9sJs 2c3c4d5d5h6h8s8cTc"))

    sampled, exact = (
        equities(hands, [], rng=Random(1), samples=samples, variant=VARIANTS["razz"], dead=dead)
        for samples in (2000, 9 * 8 * 7 * 6)
    )

    assert 0.1 < exact[0] < 0.9
    assert sampled == pytest.approx(exact, abs=0.03)


def own_share(name, cards, board="", opponents=1, showing=(), samples=1000):
    return equity_against_unknown(
        parse_cards(cards),
        parse_cards(board),
        opponents,
        rng=Random(1),
        samples=samples,
        variant=VARIANTS[name],
        showing=[parse_cards(up) for up in showing],
    )


def test_against_unknown_cards_the_best_high_gets_half_when_another_has_a_low():
    assert own_share("omaha_hi_lo", "AsKsQdQh", "QsJsTs2c3d") == 1
    # Four nines always win the high. A low needs two of ace and five to eight.
    unseen = set(range(52)) - set(parse_cards("9c9hKhKc 2c3d4h9s9d"))
    hands = combinations([card // 4 for card in unseen], 4)
    lows = sum(len({12, 3, 4, 5, 6}.intersection(hand)) >= 2 for hand in hands) / comb(43, 4)
    assert own_share("omaha_hi_lo", "9c9hKhKc", "2c3d4h9s9d") == pytest.approx(
        1 - lows / 2, abs=0.02
    )


def test_in_stud_the_cards_that_an_opponent_shows_count():
    assert own_share("stud", "AsAdKc9h7d4c2s", showing=["3c3d3h3s"]) == 0
    assert own_share("razz", "8s7d6c4h2d9cTs", showing=["KcKdKhQs"]) == 1


def test_in_short_deck_unknown_cards_come_from_its_own_pack():
    assert own_share("short_deck", "7s6d") < 0.4 < own_share("holdem", "7s6d")


def test_three_pineapple_cards_are_worth_their_best_two():
    assert own_share("crazy_pineapple", "2cAsKs", "QsJsTs", samples=50) == 1
    assert own_share("crazy_pineapple", "AsKsQs", "JsTs2d", samples=300) < 0.9


@pytest.mark.parametrize("name", VARIANTS)
def test_a_full_table_can_be_dealt_out_in_every_variant(name):
    variant = VARIANTS[name]
    cards = "".join(card_names(variant.pack[: variant.hand_sizes[0]]))

    assert 0 <= own_share(name, cards, opponents=variant.seats - 1, samples=20) <= 1


def test_a_seed_gives_the_holdem_figures_that_it_always_has():
    assert shares("AsKs QdQh 7c6c") == [
        0.38666666666666666,
        0.4016666666666666,
        0.21166666666666667,
    ]
    assert own_share("holdem", "AsKs", opponents=3) == 0.3995
