"""Checks that the fit of growth no longer makes."""

import math
import statistics

from kata.compare.figures import MOST_FALL, MOST_RISE, WORDS, Growth

MOST_ERROR, SLIGHT_BEND = 0.07, 0.15
TOO_NOISY = Growth(None, "its times vary too much from run to run")


def may_be_a_mix(slope: float, word: str, input_grows: bool) -> bool:
    """Whether a linear term may be hiding part of a higher power."""
    if input_grows:  # reading it is such a term, and can turn a cube into any lesser exponent
        return 1 < slope < 3 and not word
    return 1.12 < slope < 1.3  # a loop up to N, around a step that is only starting to cost


def is_straight(xs: list[float], ys: list[float], slope: float, word: str) -> bool:
    """Whether the smaller and the larger sizes give about the same exponent."""
    half = len(xs) // 2 + 1
    lower = statistics.linear_regression(xs[:half], ys[:half]).slope
    upper = statistics.linear_regression(xs[-half:], ys[-half:]).slope
    # Over a narrow span, a square beside the cost of reading can pass for any lesser power.
    if xs[-1] - xs[0] < math.log(5) and slope < 1.75:
        return False
    if word or slope > WORDS[-1][1]:
        return -MOST_FALL < upper - lower < MOST_RISE
    return slope > 0 and abs(upper - lower) < SLIGHT_BEND
