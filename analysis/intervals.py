"""95% intervals."""

from __future__ import annotations

from math import sqrt

_NORMAL_975 = 1.959964


def student_interval(mean: float, error: float, count: int) -> tuple[float, float]:
    """For the mean of two or more values, given its standard error."""
    reach = _student_975(count - 1) * error
    return mean - reach, mean + reach


def wilson_interval(share: float, count: int) -> tuple[float, float]:
    """For a chance. Unlike Student's, it is not empty when every trial came out the same."""
    pull = _NORMAL_975**2 / count
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = ((share + pull / 2 + sign * reach) / (1 + pull) for sign in (-1, 1))
    return max(low, 0), min(high, 1)


def _student_975(freedom: int) -> float:
    """From a table, and then from the Cornish-Fisher series, which is good to 0.002 there."""
    if freedom <= 5:
        return (12.706, 4.303, 3.182, 2.776, 2.571)[freedom - 1]
    return _NORMAL_975 + 2.372271 / freedom + 2.822499 / freedom**2 + 2.555850 / freedom**3
