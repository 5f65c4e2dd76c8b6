"""What describes a holding, for sorting holdings into buckets. Training compiles this too.

A holding's strength on a whole board is the share of other holdings that it beats. It is measured
twice: against any two cards, and against the pairs and high cards that raise before the flop.
"""

from collections.abc import MutableSequence, Sequence

BUCKETS = (169, 144, 144, 100)
"""How many each street has. Before the flop every different holding has its own."""
HOLDINGS = 1326
STARTING_SHARES = tuple(
    (6 if row == column else 4 if row > column else 12) / HOLDINGS
    for row in range(13)
    for column in range(13)
)
"""Of all holdings, those in each bucket before the flop: a pair, suited, or neither."""
RANGE_STEPS = 50
"""The policy has each bucket's chance against the best 2% of holdings, the best 4%, and so on."""
_CLUBS = 0x1111111111111

GROUP_ENDS = (0, 10, 22, 32, 38, 42, 46)
"""The next card's outcomes, worst first, are averaged in these groups. The best are the finest,
since they are what a draw is played for."""
RIVER_FEATURES, TURN_FEATURES = 2, len(GROUP_ENDS)
STRONG_WEIGHT = 0.5


def starting_bucket(first: int, second: int) -> int:
    high, low = max(first, second) >> 2, min(first, second) >> 2
    return high * 13 + low if first & 3 == second & 3 else low * 13 + high


def holding_index(first: int, second: int) -> int:
    high = max(first, second)
    return high * (high - 1) // 2 + min(first, second)


def is_strong(first_rank: int, second_rank: int) -> bool:
    """Fives or a better pair, two cards from the ten up, or an ace with an eight or better."""
    high, low = max(first_rank, second_rank), min(first_rank, second_rank)
    return low >= 8 or (high == low and low >= 3) or (high == 12 and low >= 6)


def stretched(strength: float) -> float:
    """Spreads out the best hands, which play the largest pots."""
    cube = strength * strength * strength
    return (2 * strength + cube + cube * cube * cube * cube) / 4


def describe_river(strength: float, against_strong: float, out: MutableSequence[float]) -> None:
    out[0] = stretched(strength)
    out[1] = STRONG_WEIGHT * against_strong


def describe_outcomes(
    ascending: Sequence[float], against_strong: float, out: MutableSequence[float]
) -> None:
    """The distance between two such descriptions is near that between their histograms."""
    for group in range(len(GROUP_ENDS) - 1):
        first, end = GROUP_ENDS[group], GROUP_ENDS[group + 1]
        total = 0.0
        for at in range(first, end):
            total += ascending[at]
        out[group] = total / ((end - first) * GROUP_ENDS[-1]) ** 0.5
    out[len(GROUP_ENDS) - 1] = STRONG_WEIGHT * against_strong


def canonical(board: Sequence[int], count: int) -> tuple[int, int]:
    """The same set of bits for boards that differ only in naming the suits, and that renaming.

    The suit with the highest cards is named first. The renaming has two bits for each suit.
    """
    bits = 0
    for at in range(count):
        bits |= 1 << board[at]
    renamed_bits = order = 0
    for suit in range(4):
        own, place = bits >> suit & _CLUBS, 0
        for other in range(4):
            theirs = bits >> other & _CLUBS
            place += theirs > own or (theirs == own and other < suit)
        renamed_bits |= own << place
        order |= place << 2 * suit
    return renamed_bits, order


def renamed(card: int, order: int) -> int:
    return card - (card & 3) + (order >> 2 * (card & 3) & 3)
