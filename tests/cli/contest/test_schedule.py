from collections import Counter
from itertools import combinations

import pytest

from tableside.errors import Invalid
from tableside_cli.contest.schedule import tables


def meetings(drawn):
    return Counter(pair for table in drawn for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize("count", [2, 3, 11, 12])
def test_in_a_round_robin_every_pair_meets_once_a_round(count):
    playing = range(5, 5 + count)

    drawn = tables(playing, 2, rounds=2, seed=1)

    assert meetings(drawn) == dict.fromkeys(combinations(playing, 2), 2)
    assert len({each for table in drawn[: count // 2] for each in table}) >= count - 1


@pytest.mark.parametrize(("count", "seats"), [(3, 3), (7, 3), (12, 6), (13, 9)])
def test_at_full_tables_all_play_equally_often_and_meet_about_equally_often(count, seats):
    drawn = tables(range(count), seats, rounds=1, seed=1)

    met = meetings(drawn)
    assert {len(set(table)) for table in drawn} == {seats}
    assert set(Counter(each for table in drawn for each in table).values()) == {seats}
    assert len(met) == count * (count - 1) // 2
    assert max(met.values()) - min(met.values()) <= 2


def test_the_number_of_matches_has_a_limit():
    with pytest.raises(Invalid, match="at most 20"):
        tables(range(100), 2, rounds=5, seed=1)
