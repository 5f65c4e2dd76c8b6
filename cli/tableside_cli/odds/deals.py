"""Every way that the unknown cards can fall, or a fair sample of them.

Cards are arrays with a row for each card and a column for each deal. A set of cards is 52 bits.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

import numpy as np
from numpy.typing import NDArray

from tableside.errors import Invalid
from tableside.games.poker.variants.equity import counts_to_come
from tableside_cli.odds.question import Hand, Question

MOST_HANDS_RANKED = 5_000_000
"""Beyond this many, over all deals, it samples. Given Hold'em hands never need as many."""
SAMPLES = 500_000
FEWEST_SAMPLES = 1000
MOST_MATCHED = 2_000_000
"""The most ways to choose from the ranges that are ever listed."""
_ROUNDS_OF_SAMPLING = 8

Cards = NDArray[np.uint8]
CardSets = NDArray[np.int64]
_BITS = 1 << np.arange(52, dtype=np.int64)


@dataclass(frozen=True, slots=True)
class Deals:
    board: Cards
    hands: Sequence[Cards]
    is_exact: bool


def deals_for(question: Question) -> Deals:
    known = question.known
    pack = np.array([card for card in question.variant.pack if card not in known], np.uint8)
    choices = [_choices(hand, pack) for hand in question.hands]
    choices.insert(0, np.array(question.board, np.uint8)[:, None])
    unseen = len(question.variant.pack) - len(question.dead) - sum(map(len, choices))
    held = [len(each) for each in choices[1:]]
    to_come = counts_to_come(question.variant, held, len(question.board), unseen)
    if sum(to_come) > unseen:
        raise Invalid(
            "too_few_cards",
            "The pack is {short} short of the cards that these hands need.",
            short=sum(to_come) - unseen,
        )

    matched = _match(choices)
    if len(matched) == len(choices):
        count = matched[0].shape[1]
        for at, more in enumerate(to_come):
            count *= comb(unseen - sum(to_come[:at]), more)
        if count * len(held) <= MOST_HANDS_RANKED:
            groups = [matched[at] for at in range(len(choices))]
            board, *hands = _complete_every_way(groups, to_come, pack)
            return Deals(board, hands, is_exact=True)
    # Seeded, so that asking twice gives one answer.
    rng = np.random.default_rng(0)
    board, *hands = _complete_at_random(_sample(choices, matched, rng), to_come, pack, rng)
    return Deals(board, hands, is_exact=False)


def _choices(hand: Hand, pack: Cards) -> Cards:
    left = set(pack.tolist())
    possible = [cards for cards in hand.choices if hand.is_given or left.issuperset(cards)]
    if not possible:
        raise Invalid("empty_range", "The pack has no cards left for {name}.", name=hand.name[:40])
    return np.array(possible, np.uint8).T


def _sets(*groups: Cards) -> CardSets:
    sets = np.zeros(groups[0].shape[1], np.int64)
    for group in groups:
        for cards in group:
            sets |= _BITS.take(cards)
    return sets


def _match(choices: Sequence[Cards]) -> dict[int, Cards]:
    """Every way to choose with no card in common, for as many of the narrowest as is quick."""
    matched: dict[int, Cards] = {}
    taken = np.zeros(1, np.int64)
    for at in sorted(range(len(choices)), key=lambda at: choices[at].shape[1]):
        sets = _sets(choices[at])
        if len(taken) * len(sets) > MOST_MATCHED:
            break
        earlier, own = np.nonzero(taken[:, None] & sets == 0)
        if not len(own):
            raise Invalid("empty_range", "The pack cannot give these ranges a hand each.")
        matched = {each: cards.take(earlier, axis=1) for each, cards in matched.items()}
        matched[at] = choices[at].take(own, axis=1)
        taken = taken[earlier] | sets[own]
    return matched


def _sample(
    choices: Sequence[Cards], matched: dict[int, Cards], rng: np.random.Generator
) -> list[Cards]:
    """A deal with a clash is dropped whole: choosing again for one hand would favour the others."""
    matched_sets = _sets(*matched.values())
    others = {at: _sets(cards) for at, cards in enumerate(choices) if at not in matched}
    rounds: list[list[Cards]] = []
    count = 0
    while count < SAMPLES and len(rounds) < _ROUNDS_OF_SAMPLING:
        match = rng.integers(len(matched_sets), size=SAMPLES)
        picks = {at: rng.integers(len(sets), size=SAMPLES) for at, sets in others.items()}
        taken, fits = matched_sets[match], np.ones(SAMPLES, bool)
        for at, picked in picks.items():
            sets = others[at][picked]
            fits &= taken & sets == 0
            taken |= sets
        kept = np.flatnonzero(fits)[: SAMPLES - count]
        count += len(kept)
        rounds.append(
            [
                matched.get(at, cards).take(picks.get(at, match)[kept], axis=1)
                for at, cards in enumerate(choices)
            ]
        )
    if count < FEWEST_SAMPLES:
        raise Invalid(
            "empty_range", "These ranges want the same cards too often. Widen them, or give fewer."
        )
    return [np.hstack(parts) for parts in zip(*rounds, strict=True)]


def _complete_at_random(
    groups: Sequence[Cards], to_come: Sequence[int], pack: Cards, rng: np.random.Generator
) -> list[Cards]:
    taken = _sets(*groups)

    def deal_one() -> Cards:
        cards = rng.choice(pack, len(taken))
        clashes = np.flatnonzero(taken & _BITS.take(cards))
        while len(clashes):
            cards[clashes] = again = rng.choice(pack, len(clashes))
            clashes = clashes[taken[clashes] & _BITS.take(again) != 0]
        np.bitwise_or(taken, _BITS.take(cards), out=taken)
        return cards

    return [
        np.vstack([group, *(deal_one() for _ in range(more))])
        for group, more in zip(groups, to_come, strict=True)
    ]


def _complete_every_way(groups: list[Cards], to_come: Sequence[int], pack: Cards) -> list[Cards]:
    for at, more in enumerate(to_come):
        if not more:
            continue
        is_left = _sets(*groups)[:, None] & _BITS[pack] == 0
        left = np.broadcast_to(pack, is_left.shape)[is_left].reshape(len(is_left), -1)
        ways = _combinations(left, more)
        groups = [group.repeat(ways.shape[2], axis=1) for group in groups]
        groups[at] = np.vstack([groups[at], ways.reshape(more, -1)])
    return groups


def _combinations(left: Cards, size: int) -> Cards:
    """By card, row of `left` and choice. `itertools` would take most of the command's time."""
    ways = np.empty((0, len(left), 1), np.uint8)
    for width in range(size):
        # Choices are ordered by their last card, so those that can precede a card come first.
        counts = [comb(index, width) for index in range(left.shape[1])]
        heads = np.concatenate([ways[:, :, :count] for count in counts], axis=2)
        ways = np.concatenate([heads, left.repeat(counts, axis=1)[None]])
    return ways
