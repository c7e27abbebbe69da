"""Turn timings into figures: medians, ties and growth."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

# Each has room above it for a logarithm. An exponent such as 0.7 or 1.5 gets no word.
WORDS = (
    (-0.2, 0.2, "flat"),
    (0.42, 0.6, "square root"),
    (0.8, 1.35, "linear"),
    (1.75, 2.35, "quadratic"),
    (2.75, 3.35, "cubic"),
)
CLEAR = 0.25  # work shows once it is this share of the start-up
HUGE = 10**9  # a size at which even a square root would show
MOST_RISE, MOST_FALL = 0.3, 0.5  # of the exponent, from the smaller sizes to the larger
LEVEL = 0.05  # a dip is noise if it is smaller than the growth of size**LEVEL over all the sizes
STEEP = 4  # a curve that is this steep, and steepens, is exponential
TINY = 64  # below this size, so is one that is steeper than a square
SHEER = 6.5  # no power in use is this high


@dataclass(frozen=True)
class Timing:
    """Repeated runs of one solution on one workload."""

    size: int | None
    queries: int
    times: tuple[float, ...]
    peak_mib: float
    cpu_times: tuple[float, ...] = ()

    @property
    def median_s(self) -> float:
        return statistics.median(self.times)

    @property
    def least_s(self) -> float:
        """Of CPU. Noise only ever adds time, so the least is the truest."""
        return min(self.cpu_times or self.times)

    @property
    def is_settled(self) -> bool:
        """Whether a second run came near the least."""
        least, *rest = sorted(self.cpu_times or self.times)
        return bool(rest) and rest[0] < 1.06 * least

    @property
    def spread_s(self) -> float:
        return statistics.stdev(self.times) if len(self.times) > 1 else 0


@dataclass(frozen=True)
class Growth:
    exponent: float | None
    words: str  # its name or, with no exponent, why there is none


TOO_QUICK = Growth(None, "too little of its time is left once start-up is taken off")
EXPONENTIAL = Growth(None, "exponential")
BENT = Growth(None, "its times follow no single power of the size")


def is_tie(one: Timing, other: Timing) -> bool:
    """Unless the medians are 5% apart, and one wins too steadily for it to be luck."""
    if abs(one.median_s - other.median_s) <= 0.05 * min(one.median_s, other.median_s):
        return True
    # A paired t-test, since the runs of one turn met the same load. Luck passes 1 time in 500.
    ratios = [math.log(a / b) for a, b in zip(one.times, other.times, strict=True)]
    error = statistics.stdev(ratios) / math.sqrt(len(ratios))
    apart = max(one.times) < min(other.times) or max(other.times) < min(one.times)
    steady = abs(statistics.mean(ratios)) > (3 + 21 / len(ratios)) * error
    return not (steady or apart)


def work(point: Timing, start_up: Timing) -> float | None:
    """The CPU time without start-up, if it stands clear of the noise in that."""
    net_s = point.least_s - start_up.least_s
    return net_s if net_s > max(CLEAR * start_up.least_s, 0.0005) else None


def top_slope(points: Sequence[Timing], start_up: Timing) -> float | None:
    """The exponent between the last two points; at least this, if start-up hides the lower."""
    below, top = points[max(0, len(points) - 2)], points[-1]
    high, low = work(top, start_up), work(below, start_up) or CLEAR * start_up.least_s
    if not (high and high > low and top.size and below.size and top.size > below.size):
        return None
    return math.log(high / low) / math.log(top.size / below.size)


def visible_span(points: Sequence[Timing]) -> float:
    """Roughly by what factor the last size can fall before start-up hides the work."""
    start_up = points[0]
    if not (high := work(points[-1], start_up)) or not (slope := top_slope(points, start_up)):
        return 4
    room = math.log(high / max(1.5 * start_up.least_s, 0.003)) / slope
    return math.exp(min(max(room, math.log(1.3 if slope > STEEP else 3)), math.log(1000)))


def line(xs: Sequence[float], ys: Sequence[float]) -> tuple[float, float]:
    """The slope of the best line, and the furthest that a point lies from it."""
    slope, intercept = statistics.linear_regression(xs, ys)
    return slope, max(abs(y - slope * x - intercept) for x, y in zip(xs, ys, strict=True))


def word_for(exponent: float) -> str:
    return next((word for low, high, word in WORDS if low <= exponent <= high), "")


def fit(points: Sequence[Timing], start_up: Timing, input_grows: bool = False) -> Growth:
    """The slope of log(work) against log(size), or why there is none."""
    clear = {p.size: net_s for p in points if p.size and (net_s := work(p, start_up))}
    if len(sizes := sorted(clear)) < 2:
        if points and (top_slope(points, start_up) or 0) > SHEER:
            return EXPONENTIAL
        top = max((point.size or 0 for point in points), default=0)
        return Growth(0.0, "flat") if top >= HUGE and top not in clear else TOO_QUICK
    xs, ys = [math.log(size) for size in sizes], [math.log(clear[size]) for size in sizes]
    slope, miss = line(xs, ys)
    is_curved = len(sizes) > 2 and line(sizes, ys)[1] < miss
    if slope > SHEER or (is_curved and slope > (2.5 if sizes[-1] < TINY else STEEP)):
        return EXPONENTIAL
    if sizes[-1] < 1.4 * sizes[0]:
        return TOO_QUICK
    most_dip = max(math.log(1.5), LEVEL * (xs[-1] - xs[0]))
    if any(b < a - most_dip for a, b in pairwise(ys)) or slope < WORDS[0][0]:
        return BENT
    half = len(sizes) // 2 + 1
    lower, upper = line(xs[:half], ys[:half])[0], line(xs[-half:], ys[-half:])[0]
    if -MOST_FALL < upper - lower < MOST_RISE:
        # Reading the input is a linear term, which can make a square look like less.
        is_mix = input_grows and 1 < slope < 3 and not word_for(slope)
        return Growth(slope, "or more" if is_mix else word_for(slope))
    # Lesser terms fade as the size grows, so the larger sizes are nearer the truth.
    return Growth(upper, word_for(upper) or ("or more" if upper > lower else ""))
