from collections import Counter
from itertools import combinations, combinations_with_replacement
from random import Random

import numpy as np
import pytest

from tableside.cards import parse_cards
from tableside_evaluator import batch, rank, rank7
from tests.evaluator.reference import key


@pytest.mark.long
def test_every_five_card_hand_ranks_as_the_reference_does():
    seen = Counter((key(five), rank(five)) for five in combinations(range(52), 5))

    assert [strength for _, strength in sorted(seen)] == list(range(1, 7463))
    assert len({reference for reference, _ in seen}) == 7462
    assert seen.total() == 2_598_960


def every_shape(size):
    """A hand for each choice of ranks that is no flush, and for each flush."""
    for ranks in combinations_with_replacement(range(13), size):
        if max(Counter(ranks).values()) <= 4:
            yield [4 * each + at % 4 for at, each in enumerate(ranks)]
    for suited in range(5, size + 1):
        for number, ranks in enumerate(combinations(range(13), suited)):
            suit = number % 4
            others = [4 * ranks[-1] + (suit + step) % 4 for step in (1, 2)]
            yield [4 * each + suit for each in ranks] + others[: size - suited]


@pytest.mark.parametrize("size", [6, 7])
def test_a_larger_hand_is_worth_the_best_that_it_holds(size):
    for hand in every_shape(size):
        assert rank(hand) == max(map(rank, combinations(hand, size - 1))), hand


def test_the_fast_path_and_the_batch_agree_in_any_order():
    rng = Random(1)
    hands = [rng.sample(hand, 7) for hand in every_shape(7)]
    hands += [rng.sample(range(52), 7) for _ in range(30_000)]

    assert [rank7(*hand) for hand in hands] == batch.rank7(np.sort(hands)).tolist()


def test_the_fast_path_finds_a_flush_in_every_order_of_suits():
    ranks = [0, 2, 4, 6, 9, 11, 12]
    for suits in np.ndindex(*[4] * 7):
        hand = [4 * each + suit for each, suit in zip(ranks, suits, strict=True)]
        assert (rank7(*hand) > 5863) == (max(Counter(suits).values()) >= 5), hand


def test_cards_may_come_as_any_sequence_of_integers():
    royal = parse_cards("AsKsQsJsTs")

    assert rank(tuple(royal)) == rank(iter(royal)) == rank(np.array(royal, np.uint8)) == 7462


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ([], "five to seven"),
        ([0, 1, 2, 3], "five to seven"),
        (range(8), "five to seven"),
        ([0, 1, 2, 3, 52], "0 to 51"),
        ([0, 1, 2, 3, 4, 5, -1], "0 to 51"),
        ([0, 1, 2, 3, 3], "twice"),
    ],
)
def test_what_is_no_hand_is_refused(cards, message):
    with pytest.raises(ValueError, match=message):
        rank(cards)


@pytest.mark.parametrize("cards", [["As", "Ks", "Qs", "Js", "Ts"], [0, 1, 2, 3, 4.0], None])
def test_cards_that_are_not_integers_are_refused(cards):
    with pytest.raises(TypeError):
        rank(cards)
