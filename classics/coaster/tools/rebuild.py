"""The tests, answered by a method that no script uses, and confirmed by another."""

from functools import cache
from itertools import accumulate
from random import Random

from .. import doubling, simulation
from .generate import Case, day, written


def by_halves(rides: int, seats: int, groups: list[int]) -> int:
    """Split the day in two, again and again. The state is the whole queue."""

    @cache
    def run(count: int, queue: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
        if count == 1:
            fit = sum(riders <= seats for riders in accumulate(queue))
            return sum(queue[:fit]), queue[fit:] + queue[:fit]
        early, queue = run(count // 2, queue)
        late, queue = run(count - count // 2, queue)
        return early + late, queue

    return run(rides, tuple(groups))[0]


def answered(cases: list[Case]) -> tuple[str, str]:
    lines = []
    for number, case in enumerate(cases, 1):
        total = by_halves(*case)
        assert total == (simulation if case[0] <= 1000 else doubling).solve(*case)
        lines.append(f"Case #{number}: {total}\n")
    return written(cases) + "\n", "".join(lines)


def tests() -> dict[str, tuple[str, str]]:
    rng = Random(1)
    long_tail = [1, 1, 1, 2, 2, 1, 2, 1, 2, 1, 2, 1, 3, 1]
    queues = (1, [1]), (2, [1]), (5, [2, 3]), (4, [2, 3]), (3, long_tail)
    largest = (10**9, [1]), (10**9, [10**7] * 100), (10**9, [10**7] * 101), (10**7, [10**7, 1])
    cases = {
        "sample_1": [(9, 6, [2, 3, 5, 4]), (3, 10, [1, 2])],
        "few_rides": [(rides, *queue) for queue in queues for rides in range(1, 11)],
        "small": [day(rng, rng.randint(1, 40), rng.randint(2, 9)) for _ in range(50)],
        "extremes": [(rides, *queue) for queue in (*queues, *largest) for rides in (1, 10**8)],
    }
    return {name: answered(each) for name, each in cases.items()}
