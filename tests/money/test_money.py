from fractions import Fraction
from functools import cache
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.money.cents import MAX_CENTS, apportion, read_cents
from tableside.money.payments import fewest_payments
from tableside.money.prizes import by_chips, by_icm
from tableside.words import write_cents


@pytest.mark.parametrize(
    ("cents", "spellings"),
    [
        (2000, ["20", "20.00", "20,00", "20.", " 20 ", "$20", "20 €", "£ 20,0", "２０", "020"]),
        (50, ["0.5", ",50", "0,50"]),
        (123_450, ["1234.5", "1,234.50", "1.234,50", "1 234,50", "1\u202f234,5", "1'234.50"]),
        (100_000_000, ["1,000,000", "1.000.000", "1 000 000"]),
    ],
)
def test_an_amount_is_read_as_people_type_it(cents, spellings):
    assert [read_cents(typed) for typed in spellings] == [cents] * len(spellings)


@pytest.mark.parametrize("typed", ["1,000", "1.000", "20.505", "€ 999,999"])
def test_an_ambiguous_amount_is_refused_with_the_reason(typed):
    with pytest.raises(ValueError, match="ambiguous: its separator could mark thousands"):
        read_cents(typed)


@pytest.mark.parametrize(
    "typed", ["", ".", "-5", "0.500", "20€50", "1,00,0", "1.000.5", "1e3", "ten", "20 50", "NaN"]
)
def test_what_is_no_amount_is_refused(typed):
    with pytest.raises(ValueError, match="Write an amount such as"):
        read_cents(typed)


@given(st.integers(0, MAX_CENTS))
def test_an_amount_that_we_write_is_read_back(cents):
    assert read_cents(write_cents(cents)) == cents


@given(st.integers(0, 10**9), st.lists(st.integers(0, 10**6), min_size=1).filter(any))
def test_shares_add_up_and_each_is_within_a_cent(total, weights):
    shares = apportion(total, weights)
    assert sum(shares) == total
    for share, weight in zip(shares, weights, strict=True):
        assert abs(share - Fraction(total * weight, sum(weights))) < 1


@cache
def fewest_by_trying_everything(balances):
    """The first balance is passed whole to each of the others in turn."""
    if not balances:
        return 0
    first, *rest = balances
    if not first:
        return fewest_by_trying_everything(tuple(rest))
    passed = [[*rest[:at], rest[at] + first, *rest[at + 1 :]] for at in range(len(rest))]
    return 1 + min(fewest_by_trying_everything(tuple(sorted(each))) for each in passed)


@given(st.lists(st.integers(-9, 9), min_size=5, max_size=9))
def test_payments_settle_everyone_and_are_the_fewest_possible(some):
    balances = (*some, -sum(some))
    payments, left = fewest_payments(balances), list(balances)
    for payer, payee, amount in payments:
        assert balances[payer] < 0 < min(amount, balances[payee])
        left[payer] += amount
        left[payee] -= amount
    assert not any(left)
    assert len(payments) == fewest_by_trying_everything(balances)


def test_paying_the_largest_creditor_first_is_not_always_fewest():
    assert len(fewest_payments((-9, -7, 5, 4, 6, 1))) == 4


@given(st.lists(st.integers(1, 10**6), min_size=2, max_size=5))
def test_icm_agrees_with_summing_over_every_finishing_order(stacks):
    prizes = (50_000, 30_001, 20_000, 0, 0)[: len(stacks)]
    worth = [0.0] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance = 1.0
        for place, player in enumerate(order):
            chance *= stacks[player] / sum(stacks[other] for other in order[place:])
        for player, prize in zip(order, prizes, strict=True):
            worth[player] += chance * prize
    shares = by_icm(tuple(stacks), prizes)
    assert sum(shares) == sum(prizes)
    assert shares == pytest.approx(worth, abs=1)


def test_many_balances_are_settled_without_the_search():
    rng = Random(1)
    owed = [rng.randint(-9999, 9999) for _ in range(199)]
    balances = (*owed, -sum(owed))

    payments, left = fewest_payments(balances), list(balances)
    for payer, payee, amount in payments:
        left[payer] += amount
        left[payee] -= amount
    assert (any(left), len(payments) < 200) == (False, True)


@given(st.lists(st.tuples(st.integers(1, 10**6), st.integers(0, 10**5)), min_size=1, max_size=10))
def test_a_deal_by_chips_pays_the_pool_between_the_least_and_the_best_prize(players):
    stacks, prizes = zip(*players, strict=True)
    shares = by_chips(stacks, prizes)
    assert sum(shares) == sum(prizes)
    assert min(prizes) <= min(shares) <= max(shares) <= max(prizes)
