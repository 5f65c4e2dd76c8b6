"""Dividing a tournament's prize pool: by place, or among those still in by ICM or by chips."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from tableside.game import PlayerId
from tableside.games.poker.formats.tournament.entries import standings, survivors
from tableside.games.poker.table.state import Table
from tableside.money.cents import apportion

_ICM_PRECISION = 10**6


def prize_pool(table: Table) -> int:
    return sum(account.paid_in for account in table.accounts.values()) if table.has_money else 0


def paid_places(table: Table) -> list[int]:
    """Each paid place's weight, in hundredths of a percent."""
    entrants = len(table.seats)
    usual = (100,) if entrants <= 4 else (65, 35) if entrants <= 7 else (50, 30, 20)
    percents = table.settings.payouts or usual
    # The lobby shows the payouts as set: more players may yet come.
    reached = percents[:entrants] if table.started else percents
    return [round(percent * 100) for percent in reached]


def divide(table: Table, method: str) -> dict[PlayerId, int]:
    """What everyone gets if play stops now. Those who are out keep the prize for their place."""
    if method == "refund" or not table.started:
        return {player: account.paid_in for player, account in table.accounts.items()}
    prizes = apportion(prize_pool(table), paid_places(table))
    prizes += [0] * (len(table.seats) - len(prizes))
    left = survivors(table)
    share_out = by_icm if method == "icm" else by_chips
    amounts = share_out(tuple(seat.chips for seat in left), tuple(prizes[: len(left)]))
    shares = {seat.player: amount for seat, amount in zip(left, amounts, strict=True)}

    out: dict[int, list[PlayerId]] = defaultdict(list)
    for player, place in standings(table).items():
        if player not in shares:
            out[place].append(player)
    for place, tied in out.items():
        together = sum(prizes[place - 1 : place - 1 + len(tied)])
        shares.update(zip(tied, apportion(together, [1] * len(tied)), strict=True))
    return shares


def by_chips(stacks: Sequence[int], prizes: Sequence[int]) -> Sequence[int]:
    """Each is sure of the lowest prize left, and the rest goes in proportion to chips.

    >>> by_chips((3000, 1000), (7000, 3000))
    [6000, 4000]
    """
    sure = min(prizes)
    return [sure + share for share in apportion(sum(prizes) - sure * len(stacks), stacks)]


@lru_cache(maxsize=64)
def by_icm(stacks: tuple[int, ...], prizes: tuple[int, ...]) -> Sequence[int]:
    """Each place in turn falls to one of those left, with a chance in proportion to their chips."""
    worth = [0.0] * len(stacks)
    chance_left = {frozenset(range(len(stacks))): 1.0}
    for place, prize in enumerate(prizes):
        if not any(prizes[place:]):
            break
        following: dict[frozenset[int], float] = defaultdict(float)
        for left, chance in chance_left.items():
            chips = sum(stacks[player] for player in left)
            for player in left:
                takes_place = chance * stacks[player] / chips
                worth[player] += takes_place * prize
                following[left - {player}] += takes_place
        chance_left = following
    return tuple(apportion(sum(prizes), [round(cents * _ICM_PRECISION) for cents in worth]))
