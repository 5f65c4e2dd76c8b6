"""95% confidence intervals for a mean score, and for a share of games won."""

from dataclasses import dataclass
from math import inf, sqrt
from statistics import NormalDist

Interval = tuple[float, float]

_Z = NormalDist().inv_cdf(0.975)
# Student's t for 1 to 5 degrees of freedom, where the series below is too rough.
_SMALL_SAMPLE_T = (12.706, 4.303, 3.182, 2.776, 2.571)


@dataclass(slots=True)
class Mean:
    """The running mean of independent samples, in constant memory (Welford's method).

    >>> mean = Mean()
    >>> for sample in (1, 2, 3):
    ...     mean.add(sample)
    >>> mean.value, [round(bound, 2) for bound in mean.interval()]
    (2.0, [-0.48, 4.48])
    """

    count: int = 0
    value: float = 0.0
    squared_deviations: float = 0.0

    def add(self, sample: float) -> None:
        self.count += 1
        deviation = sample - self.value
        self.value += deviation / self.count
        self.squared_deviations += deviation * (sample - self.value)

    def absorb(self, other: "Mean") -> None:
        """As if each of its samples had been added.

        >>> mean = Mean(2, 1.5, 0.5)  # Of 1 and 2.
        >>> mean.absorb(Mean(1, 3.0, 0.0))
        >>> mean
        Mean(count=3, value=2.0, squared_deviations=2.0)
        """
        count, apart = self.count + other.count, other.value - self.value
        if count:
            between = apart**2 * self.count * other.count / count
            self.squared_deviations += other.squared_deviations + between
            self.count, self.value = count, self.value + apart * other.count / count

    def negated(self) -> "Mean":
        return Mean(self.count, -self.value, self.squared_deviations)

    def interval(self) -> Interval:
        """Student's interval. It is infinite until there are two samples."""
        if self.count < 2:
            return -inf, inf
        freedom = self.count - 1
        margin = _student_t(freedom) * sqrt(self.squared_deviations / freedom / self.count)
        return self.value - margin, self.value + margin


def share_interval(share: float, games: int) -> Interval:
    """Wilson's interval, which stays within 0 to 1 and keeps a width when every game was won.

    >>> [round(bound, 3) for bound in share_interval(1.0, 200)]
    [0.981, 1.0]
    """
    if games == 0:
        return 0.0, 1.0
    prior = _Z**2 / games
    centre = (share + prior / 2) / (1 + prior)
    margin = sqrt(prior * share * (1 - share) + prior**2 / 4) / (1 + prior)
    # Rounding must not put a share of exactly 0 or 1 outside its own interval.
    return max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))


def _student_t(freedom: int) -> float:
    if freedom <= len(_SMALL_SAMPLE_T):
        return _SMALL_SAMPLE_T[freedom - 1]
    # Fisher's expansion about the normal distribution.
    return (
        _Z
        + (_Z**3 + _Z) / (4 * freedom)
        + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
        + (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / (384 * freedom**3)
    )
