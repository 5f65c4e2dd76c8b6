"""Each hand's share of the pot if the cards were run out. Pure Python, since it runs in Lambda.

`dead` cards are known to be out of the pack. `buried` counts the unseen ones that are out of it
too, which can leave stud short of a last card each. In a draw game the hands stand pat.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations, pairwise, permutations
from math import comb, perm
from random import Random

from tableside.cards import Card
from tableside.games.poker.variants.catalogue import HOLDEM
from tableside.games.poker.variants.rankings import Ranking
from tableside.games.poker.variants.variant import Variant

Cards = Sequence[Card]
Showdowns = Sequence[Sequence[int]]
"""By one ranking: for each run-out, the strength of each hand."""

_SPARE_IN_STUD = 2


def equities(
    hands: Sequence[Cards],
    board: Cards,
    *,
    rng: Random,
    samples: int,
    variant: Variant = HOLDEM,
    dead: Cards = (),
    buried: int = 0,
) -> list[float]:
    """Shares that add up to 1: exact if there are at most `samples` run-outs, else sampled."""
    unseen = _unseen(variant, board, dead, *hands)
    held = list(map(len, hands))
    for_board, *for_hands = counts_to_come(variant, held, len(board), len(unseen) - buried)
    if any(for_hands):
        deals = _deals(unseen, for_board + sum(for_hands), rng, samples)
        common, *topped_up = _topped_up([board, *hands], [for_board, *for_hands], deals)
        return _shares(*(_showdowns(ranking, topped_up, common) for ranking in variant.rankings))
    boards = [(*board, *run_out) for run_out in _run_outs(unseen, for_board, rng, samples)]
    return _shares(*(ranking.on_boards(hands, boards) for ranking in variant.rankings))


def equity_against_unknown(
    cards: Cards,
    board: Cards,
    opponents: int,
    *,
    rng: Random,
    samples: int,
    variant: Variant = HOLDEM,
    showing: Sequence[Cards] = (),
    dead: Cards = (),
    buried: int = 0,
) -> float:
    """The share of one hand, if the others hold any cards at all beside those `showing`.

    A Pineapple hand that has yet to discard is worth as much as its best two cards are now.
    """
    unseen = _unseen(variant, cards, board, dead, *showing)
    others = [*showing, *[()] * (opponents - len(showing))]
    keeps = min(len(cards), variant.hand_sizes[-1])
    to_come = counts_to_come(variant, [*map(len, others), keeps], len(board), len(unseen) - buried)
    return max(
        _own_share([*others, kept], board, to_come, unseen, rng, samples, variant)
        for kept in combinations(cards, keeps)
    )


def counts_to_come(variant: Variant, held: Sequence[int], on_board: int, unseen: int) -> list[int]:
    """How many more cards the board gets, and then each hand, from how many they have."""
    hand_size, board_size = variant.hand_sizes[-1], variant.board_sizes[-1]
    if variant.family == "stud" and max(held) < hand_size:
        is_pack_short = unseen < hand_size * len(held) - sum(held) + _SPARE_IN_STUD
        if on_board or is_pack_short:
            hand_size, board_size = hand_size - 1, 1
    return [board_size - on_board, *(hand_size - count for count in held)]


def _unseen(variant: Variant, *known: Cards) -> list[Card]:
    seen = {card for cards in known for card in cards}
    return [card for card in variant.pack if card not in seen]


def _spans(start: int, counts: Iterable[int]) -> list[tuple[int, int]]:
    return list(pairwise(accumulate(counts, initial=start)))


def _run_outs(unseen: Cards, count: int, rng: Random, samples: int) -> Iterable[Cards]:
    if comb(len(unseen), count) <= samples:
        return combinations(unseen, count)
    return (rng.sample(unseen, count) for _ in range(samples))


def _deals(unseen: Cards, count: int, rng: Random, samples: int) -> list[list[Card]]:
    """Like run-outs, but the order says who gets which card."""
    if perm(len(unseen), count) <= samples:
        return list(map(list, permutations(unseen, count)))
    # For this many cards a sort is quicker than `rng.sample`, and a shuffle deals from either end.
    random = rng.random
    packs = [sorted(unseen, key=lambda _: random()) for _ in range((samples + 1) // 2)]
    return [*packs, *(pack[::-1] for pack in packs[: samples // 2])]


def _topped_up(
    groups: Sequence[Cards], counts: Sequence[int], deals: Sequence[list[Card]]
) -> list[list[Cards]]:
    """For each group of cards, what it becomes in each deal."""
    return [
        [cards + deal[start:end] for deal in deals]
        for cards, (start, end) in zip(map(list, groups), _spans(0, counts), strict=True)
    ]


def _showdowns(
    ranking: Ranking, by_hand: Sequence[Sequence[Cards]], boards: Sequence[Cards]
) -> Showdowns:
    return list(zip(*(map(ranking.strength, hands, boards) for hands in by_hand), strict=True))


def _shares(highs: Showdowns, lows: Showdowns = ()) -> list[float]:
    pots = [0.0] * len(highs[0])

    def award(strengths: Sequence[int], part: float) -> None:
        best = max(strengths)
        winners = strengths.count(best)
        if winners == 1:
            pots[strengths.index(best)] += part
            return
        for at, strength in enumerate(strengths):
            if strength == best:
                pots[at] += part / winners

    for run_out, high in enumerate(highs):
        if lows and any(lows[run_out]):
            award(high, 0.5)
            award(lows[run_out], 0.5)
        else:
            award(high, 1)
    return [won / len(highs) for won in pots]


def _own_share(
    hands: Sequence[Cards],
    board: Cards,
    to_come: Sequence[int],
    unseen: Cards,
    rng: Random,
    samples: int,
    variant: Variant,
) -> float:
    """That of the last hand."""
    for_board, *for_hands = to_come
    known = list(zip(hands, _spans(for_board, for_hands), strict=True))
    high, *lows = variant.rankings
    won = 0.0
    for _ in range(samples):
        deal = rng.sample(unseen, for_board + sum(for_hands))
        shared = [*board, *deal[:for_board]]
        *others, own = dealt = [[*hand, *deal[start:end]] for hand, (start, end) in known]
        share = _share_by(high, own, others, shared)
        for low in lows:
            if any(low.strength(hand, shared) for hand in dealt):
                share = (share + _share_by(low, own, others, shared)) / 2
        won += share
    return won / samples


def _share_by(ranking: Ranking, own: Cards, others: Sequence[Cards], board: Cards) -> float:
    to_beat, winners = ranking.strength(own, board), 1
    for other in others:
        strength = ranking.strength(other, board)
        if strength > to_beat:
            return 0
        winners += strength == to_beat
    return 1 / winners
