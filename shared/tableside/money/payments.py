"""The fewest payments that settle a set of balances.

A group of n balances that sums to zero needs n - 1 payments. So the fewest payments come from
parting the balances into as many such groups as possible.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from heapq import heappop, heappush

MAX_EXACT = 16
"""The search is exponential. With more balances, the largest debt pays the largest credit."""

Payment = tuple[int, int, int]
"""The payer's index, the payee's index and the amount."""


@lru_cache(maxsize=16)
def fewest_payments(balances: tuple[int, ...]) -> tuple[Payment, ...]:
    """`balances` sum to zero, and one above zero is owed money.

    >>> fewest_payments((-500, 300, -300, 500))
    ((0, 3, 500), (2, 1, 300))
    """
    pairs, rest = _pair_opposites(balances)
    if len(rest) > MAX_EXACT:
        groups = [list(range(len(rest)))]
    else:
        groups = _most_groups([balances[index] for index in rest])
    together = pairs + [[rest[at] for at in group] for group in groups]
    return tuple(sorted(payment for group in together for payment in _pay(group, balances)))


def _pair_opposites(balances: Sequence[int]) -> tuple[list[list[int]], list[int]]:
    """Some best answer always has such a pair settle between themselves."""
    pairs = []
    single: dict[int, list[int]] = defaultdict(list)
    for index, balance in enumerate(balances):
        if single[-balance]:
            pairs.append([single[-balance].pop(0), index])
        elif balance:
            single[balance].append(index)
    return pairs, sorted(index for indexes in single.values() for index in indexes)


def _most_groups(balances: Sequence[int]) -> list[list[int]]:
    """A set of balances is a bit mask. None is zero or has its opposite, so a group has three."""
    sums = [0]
    for balance in balances:
        sums += [total + balance for total in sums]
    even = sorted(
        (mask for mask, total in enumerate(sums) if mask and not total), key=int.bit_count
    )
    owed = sum(1 << at for at, balance in enumerate(balances) if balance > 0)

    @cache
    def part(mask: int) -> tuple[int, ...]:
        best: tuple[int, ...] = (mask,)
        size = mask.bit_count()
        most = min(size // 3, (mask & owed).bit_count(), (mask & ~owed).bit_count())
        for group in even:
            # To do better, the smallest group must leave room for as many more as `best` has.
            if len(best) == most or group.bit_count() * (len(best) + 1) > size:
                break
            if group & mask == group:
                best = max(best, (group, *part(mask ^ group)), key=len)
        return best

    groups = part(len(sums) - 1) if balances else ()
    return [[at for at in range(len(balances)) if mask >> at & 1] for mask in groups]


def _pay(group: Sequence[int], balances: Sequence[int]) -> Iterator[Payment]:
    """The largest debt pays the largest credit. Both are heaps, so both hold amounts below zero."""
    debts = sorted((balances[index], index) for index in group if balances[index] < 0)
    credits = sorted((-balances[index], index) for index in group if balances[index] > 0)
    while debts and credits:
        (debt, payer), (credit, payee) = heappop(debts), heappop(credits)
        amount = -max(debt, credit)
        if debt + amount:
            heappush(debts, (debt + amount, payer))
        if credit + amount:
            heappush(credits, (credit + amount, payee))
        yield payer, payee, amount
