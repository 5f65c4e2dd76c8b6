from itertools import combinations
from math import comb

import numpy as np
import pytest

from tableside_evaluator import batch, rank7

# From a high card up: the different five-card hands, and the seven-card hands, of each category.
STRENGTHS = [1277, 2860, 858, 858, 10, 1277, 156, 156, 10]
HANDS = [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]


@pytest.mark.long
def test_all_seven_card_hands_give_the_known_counts():
    # Ordered so that the fives from above any card are the last rows.
    fives = np.fromiter(combinations(range(2, 52), 5), np.dtype((np.uint8, 5)), comb(50, 5))
    sevens = np.column_stack([np.zeros((len(fives), 2), np.uint8), fives])
    counts = np.zeros(7463, np.int64)
    for second in range(1, 47):
        hands = sevens[-comb(51 - second, 5) :]
        hands[:, 1] = second
        for first in range(second):
            hands[:, 0] = first
            counts += np.bincount(batch.rank7(hands), minlength=len(counts))

    assert counts.sum() == 133_784_560
    assert np.count_nonzero(counts) == 4824
    assert np.add.reduceat(counts, np.cumsum([1, *STRENGTHS[:-1]])).tolist() == HANDS


@pytest.fixture(scope="module")
def hands():
    return np.random.default_rng(1).random((9000, 52)).argsort(axis=1)[:, :7]


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4"])
def test_any_integer_type_will_do(hands, dtype):
    assert batch.rank7(hands.astype(dtype)).tolist() == [rank7(*hand) for hand in hands.tolist()]


def test_the_layout_in_memory_does_not_matter(hands):
    expected = batch.rank7(np.ascontiguousarray(hands))

    assert (batch.rank7(np.asfortranarray(hands)) == expected).all()
    assert (batch.rank7(hands[::-3, ::-1]) == expected[::-3]).all()
    assert batch.rank7(hands[:0]).shape == (0,)


@pytest.mark.parametrize(
    ("array", "error", "message"),
    [
        (np.arange(7), ValueError, "shape"),
        (np.arange(12).reshape(2, 6), ValueError, "shape"),
        (np.arange(7.0).reshape(1, 7), TypeError, "integers"),
        ([[0, 1, 2, 3, 4, 5, 52]], ValueError, "0 to 51"),
        ([[0, 1, 2, 3, 4, 5, -1]], ValueError, "0 to 51"),
        ([[0, 1, 2, 3, 4, 5, 256]], ValueError, "0 to 51"),
    ],
)
def test_what_is_no_array_of_hands_is_refused(array, error, message):
    with pytest.raises(error, match=message):
        batch.rank7(array)
