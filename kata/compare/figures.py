"""Turn timings into figures: medians, ties and growth."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

WORDS = (
    (-0.2, 0.2, "flat"),
    (0.35, 0.65, "square root"),
    (0.75, 1.35, "linear"),
    (1.65, 2.45, "quadratic"),
    (2.6, 3.5, "cubic"),
)


@dataclass(frozen=True)
class Timing:
    """Repeated runs of one solution on one workload."""

    size: int | None
    queries: int
    times: tuple[float, ...]
    peak_mib: float

    @property
    def median_s(self) -> float:
        return statistics.median(self.times)

    @property
    def typical_s(self) -> float:
        """Steadier than the median of a few runs: their geometric mean, with spikes cut off."""
        return statistics.geometric_mean(min(time, 2 * min(self.times)) for time in self.times)

    @property
    def spread_s(self) -> float:
        return statistics.stdev(self.times) if len(self.times) > 1 else 0


@dataclass(frozen=True)
class Growth:
    exponent: float | None
    words: str


def is_tie(one: Timing, other: Timing) -> bool:
    """Unless the medians are 5% apart, and one wins too steadily for it to be luck."""
    if abs(one.median_s - other.median_s) <= 0.05 * min(one.median_s, other.median_s):
        return True
    # A paired t-test, since runs of one turn met the same weather. Luck passes 1 time in 500.
    ratios = [math.log(a / b) for a, b in zip(one.times, other.times, strict=True)]
    error = statistics.stdev(ratios) / math.sqrt(len(ratios))
    apart = max(one.times) < min(other.times) or max(other.times) < min(one.times)
    steady = abs(statistics.mean(ratios)) > (3 + 21 / len(ratios)) * error
    return not (steady or apart)


def work(point: Timing, start_up: Timing) -> float | None:
    """The time without start-up, if it stands clear of the noise in that."""
    net_s = point.typical_s - start_up.typical_s
    return net_s if net_s > max(0.5 * start_up.typical_s, 0.001) else None


def visible_span(points: Sequence[Timing]) -> float:
    """Roughly how far below the top of the ladder the work still stands clear of start-up."""
    start_up, below, top = points[0], points[max(0, len(points) - 2)], points[-1]
    high, low = work(top, start_up), work(below, start_up)
    if not (high and low and high > low and top.size and below.size):
        return 4
    slope = math.log(high / low) / math.log(top.size / below.size)
    room = math.log(high / (1.5 * start_up.typical_s)) / slope
    return math.exp(min(max(room, math.log(3)), math.log(1000)))


def fit(points: Sequence[Timing], start_up: Timing) -> Growth:
    """The slope of log(time) against log(size)."""
    clear = {
        point.size: net_s for point in points if point.size and (net_s := work(point, start_up))
    }
    if len(clear) < 3 or max(clear) < 2 * min(clear):
        return Growth(None, "too few points rise above start-up")
    xs, ys = [math.log(size) for size in clear], [math.log(net_s) for net_s in clear.values()]
    slope, intercept = statistics.linear_regression(xs, ys)
    off_line = max(abs(y - slope * x - intercept) for x, y in zip(xs, ys, strict=True))
    if off_line > math.log(2) or slope < WORDS[0][0]:
        return Growth(None, "the points follow no power law")
    return Growth(slope, next((word for low, high, word in WORDS if low <= slope <= high), ""))
