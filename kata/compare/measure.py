"""Take rivals through the tests, the small queries and the ladder of sizes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from kata.cases import Case, load_cases
from kata.compare.figures import Growth, Timing, fit, visible_span, work
from kata.compare.race import race
from kata.compare.workload import DISTINCT, MANY, Workloads
from kata.errors import JudgeError
from kata.generate import TooSlowError, reference_of
from kata.judge import Judge, Outcome, Progress, Result
from kata.settings import Solution

TURNS = 3  # on a rung
LONG_S = 0.5  # a rung this slow is climbed once; the top ones are timed again for the fit
CROWDS = [DISTINCT << power for power in range(8)]
LIMITS = ("TLE", "MLE")  # a solution that only hits these is slow, not wrong


@dataclass
class Entry:
    """What has been learnt about one solution so far."""

    solution: Solution
    verdict: str
    failure: Outcome | None = None
    timing: Timing | None = None
    points: list[Timing] = field(default_factory=list)
    top: int = 0  # the highest rung that it passed
    left: tuple[str, int] | None = None  # why and where it left the ladder
    growth: Growth | None = None
    fitted: list[Timing] = field(default_factory=list)  # the points that growth comes from

    @property
    def is_wrong(self) -> bool:
        return self.verdict not in ("AC", "SKIP", *LIMITS)

    @property
    def hit_a_limit(self) -> bool:
        return bool(self.left and self.left[0] in LIMITS)

    @property
    def peak_mib(self) -> float | None:
        return max((t.peak_mib for t in (self.timing, *self.points) if t), default=None)

    def add(self, point: Timing) -> None:
        """A new point takes the place of any at about its size."""
        size = point.size or 1
        others = [old for old in self.points if not 0.8 < (old.size or 1) / size < 1.25]
        self.points = sorted([*others, point], key=lambda each: each.size or 1)

    def fail(self, outcome: Outcome) -> None:
        if outcome.verdict == "JE":
            raise JudgeError(outcome.reason)
        if not self.failure or (outcome.verdict not in LIMITS and not self.is_wrong):
            self.failure, self.verdict = outcome, outcome.verdict


@dataclass(frozen=True)
class Comparison:
    entries: list[Entry]
    workload: str  # in words
    has_ladder: bool


def stage(progress: Progress, start: float, end: float) -> Progress:
    return lambda done, words: progress(start + (end - start) * done, words)


def enter(result: Result) -> Entry:
    entry = Entry(result.solution, "SKIP" if result.verdict == "SKIP" else "AC")
    for outcome in result.outcomes:
        if outcome.failed:
            entry.fail(outcome)
    return entry


def compare(judge: Judge, solutions: Sequence[Solution], progress: Progress) -> Comparison:
    problem = judge.problem
    reference = reference_of(problem) if problem.can_make_cases else None
    own = load_cases(problem, judge.runner.scratch) if problem.tests or not reference else []
    entries = [enter(result) for result in judge.replay(solutions, own, stage(progress, 0, 0.1))]
    if reference:
        workloads = Workloads(judge, reference)
        cases = workloads.small()
        kind = f"{MANY:,} queries" if workloads.per_line else f"{len(cases)} inputs"
        words = f"{kind} of size up to {problem.settings.small_size:,}"
        time_all(judge, [e for e in entries if not e.is_wrong], cases, stage(progress, 0.1, 0.35))
        ladder = Ladder(judge, workloads)
        ladder.climb(entries, stage(progress, 0.35, 0.65))
        ladder.fit_growth(entries, stage(progress, 0.65, 1))
    else:
        cases = [case for case in own if all(s.reaches(case.size) for s in solutions)]
        words = f"{len(cases)} test file{'s' * (len(cases) != 1)}"
        time_all(judge, [e for e in entries if not e.failure], cases, stage(progress, 0.1, 1))
    # The figures of a wrong solution mean nothing.
    entries = [Entry(e.solution, e.verdict, e.failure) if e.is_wrong else e for e in entries]
    return Comparison(entries, words, bool(reference))


def time_all(judge: Judge, entries: list[Entry], cases: list[Case], progress: Progress) -> None:
    rivals = [e for e in entries if cases and all(e.solution.reaches(c.size) for c in cases)]
    results = race(judge, [(entry.solution, cases) for entry in rivals], progress)
    for entry, result in zip(rivals, results, strict=True):
        if isinstance(result, Timing):
            entry.timing, entry.verdict = result, entry.verdict.replace("SKIP", "AC")
        else:
            entry.fail(result)


@dataclass(frozen=True)
class Ladder:
    judge: Judge
    workloads: Workloads

    def climb(self, entries: list[Entry], progress: Progress) -> None:
        sizes = self.workloads.ladder([entry.solution.max_size for entry in entries])
        with suppress(TooSlowError):  # the ladder ends where the reference does
            for step, size in enumerate(sizes):
                for entry in entries:
                    if not entry.left and not entry.solution.reaches(size):
                        entry.left = "range", entry.top
                climbers = [entry for entry in entries if not entry.left and not entry.is_wrong]
                if climbers:
                    share = stage(progress, step / len(sizes), (step + 1) / len(sizes))
                    self.step_up(climbers, size, share)
            for entry in entries:  # a power of ten can be a leap from no time to too much
                for _ in range(3):
                    is_early = entry.hit_a_limit and entry.points and not entry.is_wrong
                    if is_early and entry.points[-1].median_s < self.judge.limits.time_s / 10:
                        self.step_up([entry], entry.top * 2, stage(progress, 1, 1))

    def step_up(self, climbers: list[Entry], size: int, progress: Progress) -> None:
        case = self.workloads.rung(size)
        climbers = [entry for entry in climbers if entry.solution.reaches(case.size)]
        heats = [(entry.solution, [case]) for entry in climbers]
        results = race(self.judge, heats, progress, TURNS, LONG_S)
        for entry, result in zip(climbers, results, strict=True):
            if isinstance(result, Timing):
                entry.add(result)
                entry.top = size
            elif result.verdict in LIMITS:
                entry.left = result.verdict, size
            else:
                entry.fail(result)

    def fit_growth(self, entries: list[Entry], progress: Progress) -> None:
        """Time a few sizes afresh, in turn with start-up, and fit a line to them."""
        entries = [entry for entry in entries if entry.points and not entry.is_wrong]
        for index, entry in enumerate(entries):
            # Three times start-up: what is less could be the weather.
            seen = min(entry.points[-1].times) > 3 * min(entry.points[0].times)
            if seen or entry.hit_a_limit or not self.workloads.per_line:
                span = visible_span(entry.points)
                sizes = {max(1, round(entry.top / span ** (k / 3))) for k in (1, 2, 3)}
                cases = [self.workloads.rung(size) for size in sorted(sizes | {entry.top})]
            else:  # a few queries hide its work under start-up, so give it many
                sizes = {min(entry.top, round(entry.top ** (k / 4))) for k in (1, 2, 3, 4)}
                count = enough_queries(entry)
                cases = [self.workloads.crowded_rung(size, count) for size in sorted(sizes)]
            cases = [case for case in cases if entry.solution.reaches(case.size)]
            heats = [(entry.solution, [case]) for case in (self.workloads.rung(1), *cases)]
            share = stage(progress, index / len(entries), (index + 1) / len(entries))
            start_up, *results = race(self.judge, heats, share, TURNS)
            for result in (start_up, *results):
                if isinstance(result, Outcome) and result.verdict not in LIMITS:
                    entry.fail(result)
            entry.fitted = [result for result in results if isinstance(result, Timing)]
            if isinstance(start_up, Timing):
                entry.growth = fit(entry.fitted, start_up)
                for point in entry.fitted:
                    if point.queries == start_up.queries and work(point, start_up):
                        entry.add(point)


def enough_queries(entry: Entry) -> int:
    """How many make the work twice the start-up, going by the small queries."""
    if not entry.timing:
        return DISTINCT
    start_up = min(time for point in entry.points for time in point.times)
    each = max(min(entry.timing.times) - start_up, 1e-4) / entry.timing.queries
    wanted = min(2 * max(start_up, 0.003), 0.2) / each
    return next((count for count in CROWDS if count > 0.7 * wanted), CROWDS[-1])
