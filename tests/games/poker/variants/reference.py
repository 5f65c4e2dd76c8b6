"""Each ranking as a rule book gives it, sharing nothing with the product. The greater key wins."""

from itertools import combinations

from tests.evaluator.reference import key as high

ACE = 12
FLUSH, FULL_HOUSE = 5, 6


def groups(ranks):
    """The sizes of the groups of equal rank, and then the ranks: as a high hand with no runs."""
    ordered = sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True)
    return [ranks.count(rank) for rank in ordered] + ordered


def reverse(key):
    return tuple(-part for part in key)


def aces_low(cards):
    return [1 if card // 4 == ACE else card // 4 + 2 for card in cards]


def ace_to_five(five):
    return reverse(groups(aces_low(five)))


def eight_or_better(five):
    ranks = aces_low(five)
    return ace_to_five(five) if len(set(ranks)) == 5 and max(ranks) <= 8 else ()


def deuce_to_seven(five):
    ranks = sorted((card // 4 for card in five), reverse=True)
    if ranks == [ACE, 3, 2, 1, 0]:
        return reverse((FLUSH if is_suited(five) else 0, *ranks))
    return reverse(high(five))


def short_deck(five):
    if sorted(card // 4 for card in five) == [4, 5, 6, 7, ACE]:
        return 8 if is_suited(five) else 4, 7
    kind, *ranks = high(five)
    return {FLUSH: FULL_HOUSE, FULL_HOUSE: FLUSH}.get(kind, kind), *ranks


def badugi(cards):
    if len({card // 4 for card in cards}) == len({card % 4 for card in cards}) == len(cards):
        return len(cards), *reverse(sorted(aces_low(cards), reverse=True))
    return ()


def is_suited(cards):
    return len({card % 4 for card in cards}) == 1


def any_five(cards, board):
    return combinations([*cards, *board], 5)


def two_and_three(cards, board):
    return [two + three for two in combinations(cards, 2) for three in combinations(board, 3)]


def any_of_four(cards, _):
    return [some for size in (1, 2, 3, 4) for some in combinations(cards, size)]


RULES = {
    "high": (high, any_five),
    "omaha_high": (high, two_and_three),
    "omaha_low": (eight_or_better, two_and_three),
    "short_deck": (short_deck, any_five),
    "eight_or_better": (eight_or_better, any_five),
    "ace_to_five": (ace_to_five, any_five),
    "deuce_to_seven": (deuce_to_seven, any_five),
    "badugi": (badugi, any_of_four),
}
"""How the cards that play compare, and which may play."""


def best_key(ranking, cards, board):
    """Empty for a low that does not qualify."""
    key, choices = RULES[ranking]
    return max(map(key, choices(cards, board)))
