"""Who sits with whom. Everyone plays equally often, and early, so the leaderboard soon fills."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from random import Random

from tableside.errors import Invalid

MAX_MATCHES = 20_000
PATTERNS_TRIED = 200

Table = tuple[int, ...]


def tables(playing: Sequence[int], seats: int, rounds: int, seed: int) -> list[Table]:
    """The entrants of each match, in the order that the matches are to begin."""
    count = len(playing)
    if rounds * (count * (count - 1) // 2 if seats == 2 else count) > MAX_MATCHES:
        raise Invalid(
            "too_many_matches",
            "A contest has at most {most} matches. Lower --rounds, and raise --games.",
            most=MAX_MATCHES,
        )
    if seats == 2:
        places = _round_robin(count) * rounds
    else:
        places = _full_tables(count, seats, rounds, Random(f"tables {seed}"))
    return [tuple(playing[place] for place in table) for table in places]


def _round_robin(count: int) -> list[Table]:
    """One entrant stays put, and the rest move round.

    >>> _round_robin(4)
    [(0, 3), (1, 2), (0, 2), (3, 1), (0, 1), (2, 3)]
    """
    circle = list(range(count + count % 2))
    pairs: list[Table] = []
    for _ in circle[1:]:
        facing = [(circle[at], circle[-1 - at]) for at in range(len(circle) // 2)]
        pairs += [pair for pair in facing if count not in pair]
        circle.insert(1, circle.pop())
    return pairs


def _full_tables(count: int, seats: int, rounds: int, rng: Random) -> list[Table]:
    """A round moves one pattern of places round a circle of the entrants, a table at each step.

    Two entrants then meet as often as their distance occurs in the pattern.
    """
    circle, met = rng.sample(range(count), count), Counter[int]()
    places: list[Table] = []

    def distances(pattern: list[int]) -> Counter[int]:
        return Counter((first - second) % count for first, second in permutations(pattern, 2))

    def unevenness(pattern: list[int]) -> int:
        return sum(times**2 for times in (met + distances(pattern)).values())

    for _ in range(rounds):
        best = min((rng.sample(range(count), seats) for _ in range(PATTERNS_TRIED)), key=unevenness)
        met += distances(best)
        for shift in range(count):
            # Shuffled, so that nobody always sits to the left of the same opponent.
            places.append(tuple(circle[(at + shift) % count] for at in rng.sample(best, seats)))
    return places
