"""A spot: all the decisions that the trained player treats alike, whatever its cards.

It is a number made of a few facts about the betting. Chips count only as shares of the pot, so one
spot serves every blind level, and unequal stacks and odd bets need no tree of their own.
Changing anything here changes what a policy means: raise `policy.VERSION` and train again.
"""

from tableside.games.poker.bots.master.betting import (
    ALL_IN,
    CALL,
    COLD,
    FIRST_SIZE,
    FOLD,
    NOBODY,
    Betting,
    richest_rival,
)

SIZES = (
    # Before the flop: to open, and then each raise after that. 0 is no size.
    (0.5, 1.0, 2.2),
    (0.7, 1.3, 0.0),
    (0.5, 1.0, 0.0),
    (0.5, 0.0, 0.0),
    # After it.
    (0.33, 0.75, 1.5),
    (0.5, 1.1, 0.0),
    (0.7, 0.0, 0.0),
    (0.0, 0.0, 0.0),
)
"""What a raise adds after calling, as a share of the pot."""

DEPTHS = (0.0, 0.25, 0.45, 0.75, 1.15, 1.7, 2.4, 3.3, 4.4, 5.8, 8.0, 11.0, 16.0, 24.0, 36.0, 62.0)
"""Where each class of depth begins: the chips left to play for, in pots."""
MOST_OF_STACK = 0.66
"""A size that would take more than this is left to going all in."""

_SMALL_BLIND, _BIG_BLIND, _BUTTON = 0, 1, 2


def spot_of(now: Betting, seat: int, can_raise: bool) -> int:
    raises = min(now.raises[now.street], 4)
    own, rival = now.stack[seat] + now.bet[seat], richest_rival(now, seat)
    if raises:
        raiser = now.aggressor[now.street]
        at_stake = min(own, now.stack[raiser] + now.bet[raiser])
        faced = ALL_IN if now.high_bet >= at_stake else now.last_raise
        pots = (at_stake - now.high_bet_before) / now.pot_before
    else:
        faced = CALL
        pots = (min(own, rival) - now.high_bet) / (now.pot + now.high_bet - now.bet[seat])
    depth = _depth(pots)

    if now.street == 0:
        kind, story = 0, _before_flop(now, seat)
    elif now.players == 2:
        kind, story = 1, _between_two(now, seat)
    else:
        kind, story = 2, _among_several(now, seat)
    if now.street and now.seats > 2 and depth > 1:
        depth -= depth % 2  # A full table has many more stories, so it has fewer depths.

    sizes = _sizes_offered(now.street, raises, faced, depth) if can_raise else 0
    spot = ((story * 3 + kind) * 2 + (now.seats == 2)) * len(DEPTHS) + depth
    spot = ((spot * 5 + raises) * 6 + faced) * 4 + now.street
    return ((spot * 4 + sizes) * 2 + can_raise) * 2 + (now.bet[seat] < now.high_bet)


def street_of(spot: int) -> int:
    return spot >> 4 & 3


def move_count(spot: int) -> int:
    return (spot & 1) + 1 + (spot >> 2 & 3) + (spot >> 1 & 1)


def move_at(spot: int, index: int) -> int:
    """Its moves are a fold if chips are owed, a call, its sizes, and all in if it may raise."""
    move = index + (FOLD if spot & 1 else CALL)
    return move if move < FIRST_SIZE + (spot >> 2 & 3) else ALL_IN


def size_of(street: int, raises_before: int, move: int) -> float:
    return SIZES[(4 if street else 0) + min(raises_before, 3)][move - FIRST_SIZE]


def raise_to(now: Betting, seat: int, move: int) -> int:
    """Before the rules' bounds are applied."""
    most = min(now.stack[seat] + now.bet[seat], richest_rival(now, seat))
    if move == ALL_IN:
        return most
    size = size_of(now.street, now.raises[now.street], move)
    return min(most, now.high_bet + int(size * (now.pot + now.high_bet - now.bet[seat]) + 0.5))


def _depth(pots: float) -> int:
    depth = 0
    for edge in DEPTHS[1:]:
        depth += pots >= edge
    return depth


def _sizes_offered(street: int, raises: int, faced: int, depth: int) -> int:
    """By the class of depth and not the true stack, so that a spot always has the same moves."""
    if faced == ALL_IN or raises > 3:
        return 0
    pots = DEPTHS[depth]
    if raises:
        called = size_of(street, raises - 1, faced)
        pots = (pots - called) / (1 + 2 * called)
    count = 0
    for move in range(FIRST_SIZE, ALL_IN):
        count += 0 < size_of(street, raises, move) <= MOST_OF_STACK * pots
    return count


def _position(now: Betting, seat: int) -> int:
    """The blinds, and then from the button backwards. The earliest seats are taken in pairs."""
    if seat < 2:
        return seat if now.seats > 2 else 1 - seat
    position = _BUTTON + now.seats - 1 - seat
    return position if position < 6 else 3 + position // 2


def _opener_class(now: Betting) -> int:
    """A blind, the button, the two seats before it, or earlier: each opens fewer hands."""
    position = _position(now, now.opener)
    return 0 if position < _BUTTON else min(3, (position + 1) // 2)


def _before_flop(now: Betting, seat: int) -> int:
    raises, raiser = now.raises[0], now.aggressor[0]
    others_in = 0
    for other in range(now.seats):
        if other != seat and other != raiser and not now.folded[other]:
            others_in += now.role[other] != COLD
    position = _position(now, seat)
    if raises == 0:
        story = position * 3 + min(others_in, 2)
    elif raises == 1:
        position = min(position, _BUTTON + 1) if now.role[seat] == COLD else _BUTTON + 2
        story = ((position * 4 + _opener_class(now)) * 2 + min(others_in, 1)) * 2 + (seat > raiser)
    else:
        story = now.role[seat] * 2 + (_opener_class(now) > 1)
        story = (story * 2 + min(others_in, 1)) * 2 + (seat > raiser)
    # After two raises the antes are too small a part of the pot to matter.
    return story * 2 + (now.has_antes if raises < 2 else 0)


def _between_two(now: Betting, seat: int) -> int:
    rival = 0
    while rival == seat or now.folded[rival]:
        rival += 1
    raises = min(now.raises[0], 3)
    is_tight = 0 < raises < 3 and _opener_class(now) > 1
    story = ((raises * 2 + is_tight) * 3 + _who(now.aggressor[0], seat, rival)) * 2 + (seat > rival)
    for street in range(1, now.street):
        who = _who(now.aggressor[street], seat, rival)
        is_latest = street == now.street - 1
        story = (story * 3 + who) * 3 + (_weight(now, street) if who and is_latest else 0)
    return story


def _among_several(now: Betting, seat: int) -> int:
    behind = 0
    for other in range(seat + 1, now.seats):
        behind += now.stack[other] > 0 and not now.folded[other]
    story = (min(behind, 2) * 2 + min(now.callers, 1)) * 2 + (now.raises[0] > 0)
    led = now.aggressor[now.street - 1]
    return story * 3 + (0 if led == NOBODY else 1 if led == seat else 2)


def _who(aggressor: int, seat: int, rival: int) -> int:
    return 1 if aggressor == seat else 2 if aggressor == rival else 0


def _weight(now: Betting, street: int) -> int:
    """How much went in on a past street: a small bet, a large one, or more."""
    growth = now.starting_pot[street + 1] / now.starting_pot[street]
    return (growth > 2.05) + (growth > 3.15 and now.seats == 2)
