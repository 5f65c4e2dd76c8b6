"""The forced bets: antes, blinds, a straddle, the posts for missed blinds, and a bring-in."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass


@dataclass(slots=True)
class Stakes:
    """What each seat must put in before the cards, in the order paid. `blinds` makes one."""

    min_bet: int
    """The big blind, which in fixed limit is the small bet."""
    antes: list[int]
    live: list[int]
    """Blinds, a straddle and live posts: these count toward the seat's bet."""
    dead: list[int]
    """A big-blind ante and dead posts: paid from what the blinds leave, into the main pot."""
    opener: int | None
    """The first seat to act, unless up cards decide. None in a bomb pot, which skips that round."""
    antes_matched: bool = True
    """A player short of the ante wins only that much from each. Otherwise antes are dead."""
    small_blind_seat: int | None = None
    big_blind_seat: int | None = None
    straddle_seat: int | None = None
    unposted: int = 0
    """A dead small blind, which a pot limit counts all the same."""
    bring_in: int = 0
    big_bet: int | None = None
    """In fixed limit, where it is not twice `min_bet`."""
    seven_deuce: int = 0
    """What each player pays to someone who wins with a seven and a two."""

    @property
    def is_bomb_pot(self) -> bool:
        return self.opener is None

    @property
    def dead_blinds(self) -> int:
        """Small blinds that are missing or posted dead. A big-blind ante is not one."""
        ante = 0 if self.big_blind_seat is None else self.dead[self.big_blind_seat]
        return self.unposted + sum(self.dead) - ante


def blinds(
    players: int,
    small_blind: int,
    big_blind: int,
    *,
    ante: int = 0,
    big_blind_ante: bool = False,
    dead_small_blind: bool = False,
    big_blind_seat: int | None = None,
    straddle: bool = False,
    live_posts: Collection[int] = (),
    dead_posts: Collection[int] = (),
) -> Stakes:
    """The stakes of an ordinary hand. A dead button needs no mention: it changes no order.

    The big blind is seat 1, or seat 0 heads-up or behind a dead small blind, unless
    `big_blind_seat` says otherwise; the small blind is the seat before it. With `straddle`, the
    seat after it posts two big blinds (never heads-up). Seats in `live_posts` post a big blind
    live, and those in `dead_posts` a small blind dead.
    """
    if big_blind_seat is None:
        big_blind_seat = 0 if dead_small_blind or players == 2 else 1
    small_blind_seat = None if dead_small_blind else (big_blind_seat - 1) % players
    straddle_seat = (big_blind_seat + 1) % players if straddle and players > 2 else None

    live, dead = [0] * players, [0] * players
    if small_blind_seat is not None:
        live[small_blind_seat] = small_blind
    for seat in (big_blind_seat, *live_posts):
        live[seat] = big_blind
    if straddle_seat is not None:
        live[straddle_seat] = 2 * big_blind
    for seat in dead_posts:
        dead[seat] = small_blind
    if big_blind_ante:
        dead[big_blind_seat] += ante

    last_blind = big_blind_seat if straddle_seat is None else straddle_seat
    return Stakes(
        min_bet=big_blind,
        antes=[0 if big_blind_ante else ante] * players,
        live=live,
        dead=dead,
        opener=(last_blind + 1) % players,
        small_blind_seat=small_blind_seat,
        big_blind_seat=big_blind_seat,
        straddle_seat=straddle_seat,
        unposted=small_blind if dead_small_blind else 0,
    )


def button_blind(players: int, ante: int) -> Stakes:
    """Short deck: everyone antes, and the button posts one ante more as the only blind."""
    live = [0] * (players - 1) + [ante]
    return Stakes(ante, [ante] * players, live, [0] * players, 0, big_blind_seat=players - 1)


def stud_stakes(players: int, small_bet: int, ante: int, bring_in: int) -> Stakes:
    return Stakes(small_bet, [ante] * players, [0] * players, [0] * players, 0, bring_in=bring_in)


def bomb_pot(players: int, min_bet: int, ante: int) -> Stakes:
    return Stakes(min_bet, [ante] * players, [0] * players, [0] * players, opener=None)


def posts(stakes: Stakes, stacks: Sequence[int]) -> list[tuple[int, int, int]]:
    """What each seat can pay from its starting stack, as (ante, live, dead)."""
    if min(stacks) >= max(stakes.antes) + max(stakes.live) + max(stakes.dead):
        return list(zip(stakes.antes, stakes.live, stakes.dead, strict=True))
    paid = []
    for stack, ante, live, dead in zip(stacks, stakes.antes, stakes.live, stakes.dead, strict=True):
        if ante + live + dead > stack:
            ante = min(ante, stack)
            live = min(live, stack - ante)
            dead = stack - ante - live
        paid.append((ante, live, dead))
    return paid
