from contextlib import contextmanager
from copy import deepcopy

import pytest

from tableside.cards import draw, parse_cards
from tableside.errors import Illegal
from tableside.games.poker import hand as engine

NAMES = "ABCDEFGHIJ"
BOARD = "2c 7d 9h Jc 3s"
# On BOARD each of these beats the next.
HOLDINGS = ["As Ad", "Ks Kd", "Qs Qd", "Ts Td", "8s 8d", "6s 6d"]


class Player:
    def __init__(self, hand, seat):
        self.hand, self.seat = hand, seat

    def folds(self):
        engine.act(self.hand, self.seat, "fold")

    def checks(self):
        engine.act(self.hand, self.seat, "check")

    def calls(self):
        engine.act(self.hand, self.seat, "call")

    def raises_to(self, chips):
        engine.act(self.hand, self.seat, "raise", chips)

    bets = raises_to

    def goes_all_in(self):
        self.raises_to(self.hand.bets[self.seat] + self.hand.stacks[self.seat])

    @property
    def owes(self):
        return engine.owed(self.hand, self.seat)

    @property
    def moves(self):
        on_turn = self.hand.to_act == self.seat
        return [move["type"] for move in engine.legal_moves(self.hand)] if on_turn else []

    @property
    def minimum(self):
        assert self.hand.to_act == self.seat
        return engine.raise_range(self.hand, self.seat)[0]


class Table:
    """A hand whose seats are A, B, C and so on from the left of the button."""

    def __init__(self, hand):
        self.hand = hand
        for seat in range(len(hand.stacks)):
            setattr(self, NAMES[seat].lower(), Player(hand, seat))

    def __getattr__(self, name):
        return getattr(self.hand, name)

    @property
    def pots(self):
        return [(pot.amount, letters(pot.seats)) for pot in engine.pots(self.hand)]

    def call_round(self):
        street = self.street
        while self.to_act is not None and self.street == street:
            engine.act(self.hand, self.to_act, engine.legal_moves(self.hand)[1]["type"])
        return self

    def call_to(self, street):
        while engine.STREETS[self.street] != street:
            self.call_round()
        return self

    def call_down(self):
        while self.to_act is not None:
            self.call_round()
        return self

    @contextmanager
    def refuses(self, code):
        before = deepcopy(self.hand)
        with pytest.raises(Illegal) as refusal:
            yield refusal
        assert refusal.value.code == code
        assert self.hand == before


def deal(*stacks, cards=HOLDINGS, board=BOARD, blinds=(50, 100), rules=None, **forced):
    """By default three players with 5,000 each, and the earlier seat holds the better cards."""
    stacks = stacks or (5000, 5000, 5000)
    rules = engine.Rules(**rules or {})
    pack = [] if rules.real_cards else parse_cards(" ".join([*cards[: len(stacks)], board]))
    stakes = engine.blinds(len(stacks), *blinds, **forced)
    return Table(engine.start_hand(stacks, stakes, pack, rules))


def letters(seats):
    return "".join(NAMES[seat] for seat in seats)


def random_hand(rng, *, shortest=1, posts=True, real_cards=False):
    """Any hand that a table could deal, often with short stacks."""
    players = rng.choice([2, 2, 3, 3, 4, 5, 6, 9, 10])
    stacks = [rng.randint(shortest, shortest + rng.choice([25, 120, 1500])) for _ in range(players)]
    late = range(2, players) if posts and rng.random() < 0.3 else ()
    stakes = engine.blinds(
        players,
        rng.choice([5, 5, 5, 10]),
        10,
        ante=rng.choice([0, 0, 3, 10]),
        big_blind_ante=rng.random() < 0.4,
        dead_small_blind=rng.random() < 0.15,
        straddle=rng.random() < 0.15,
        live_posts=[seat for seat in late if rng.random() < 0.4],
        dead_posts=[seat for seat in late if rng.random() < 0.4],
    )
    pack = [] if real_cards else draw(rng, engine.pack_size(players))
    return engine.start_hand(stacks, stakes, pack, engine.Rules(real_cards=real_cards))


def random_move(rng, hand):
    moves = engine.legal_moves(hand)
    move = rng.choices(moves, [1, 4, 2][: len(moves)])[0]
    if move["type"] != "raise":
        return hand.to_act, move["type"], 0
    low, high = move["min"], move["max"]
    return hand.to_act, "raise", rng.choice([low, low, high, rng.randint(low, high)])


def play_out(rng, hand):
    while hand.to_act is not None:
        engine.act(hand, *random_move(rng, hand))
    return hand
