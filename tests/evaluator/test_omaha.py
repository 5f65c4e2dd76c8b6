from itertools import combinations, combinations_with_replacement
from random import Random

import numpy as np
import pytest

from tableside_evaluator import batch, rank
from tableside_evaluator.omaha import rank_omaha, rank_on_boards


def plainly(cards, board):
    return max(
        rank(two + three) for two in combinations(cards, 2) for three in combinations(board, 3)
    )


@pytest.mark.parametrize("size", [4, 5])
@pytest.mark.parametrize(
    "pack", [range(52), range(0, 52, 2), range(3, 52, 4), range(32, 52)], ids=str
)
def test_every_way_of_ranking_finds_the_best_two_and_three(pack, size):
    rng = Random(1)
    deals = [rng.sample(pack, size + 5) for _ in range(300)]
    hands, boards = [deal[:size] for deal in deals], [deal[size:] for deal in deals]

    expected = list(map(plainly, hands, boards))

    assert list(map(rank_omaha, hands, boards)) == expected
    assert [rank_on_boards([deal[:size]], [deal[size:]])[0][0] for deal in deals] == expected
    assert batch.rank_omaha(hands, boards).tolist() == expected


@pytest.mark.parametrize("dtype", ["i1", "u1", "u8", ">i4"])
def test_a_batch_knows_the_ranks_of_every_board(dtype):
    rng = Random(1)
    fives = [each for each in combinations_with_replacement(range(13), 5) if each[0] != each[4]]
    boards = [[4 * each + at % 4 for at, each in enumerate(five)] for five in fives] * 2
    hands = [[card for card in rng.sample(range(52), 9) if card not in b][:4] for b in boards]

    found = batch.rank_omaha(np.array(hands, dtype), np.array(boards, dtype))

    assert found.tolist() == list(map(rank_omaha, hands, boards))


def test_a_batch_may_be_empty_or_have_no_flush():
    assert batch.rank_omaha(np.empty((0, 4), int), np.empty((0, 5), int)).shape == (0,)
    assert batch.rank_omaha([[0, 1, 2, 3]], [[4, 9, 14, 19, 20]]).tolist() == [
        rank([0, 1, 14, 19, 20])
    ]


@pytest.mark.parametrize(
    ("hands", "boards", "error", "message"),
    [
        ([[0, 1]], [[4, 5, 6, 7, 8]], ValueError, r"\(n, 4\) or \(n, 5\)"),
        ([[0, 1, 2, 3]], [[4, 5, 6]], ValueError, "shape"),
        ([[0, 1, 2, 3]] * 2, [[4, 5, 6, 7, 8]], ValueError, "needs a board"),
        ([[0, 1, 2, 3.0]], [[4, 5, 6, 7, 8]], TypeError, "integers"),
        ([[0, 1, 2, -1]], [[4, 5, 6, 7, 8]], ValueError, "0 to 51"),
        ([[0, 1, 2, 3]], [[4, 5, 6, 7, 52]], ValueError, "0 to 51"),
    ],
)
def test_what_is_no_batch_of_hands_and_boards_is_refused(hands, boards, error, message):
    with pytest.raises(error, match=message):
        batch.rank_omaha(hands, boards)
