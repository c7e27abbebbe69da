"""Give a contestant's own problem sizes, from a generator that takes a seed and a size."""

from dataclasses import replace
from pathlib import Path
from random import Random

from kata.base.errors import JudgeError
from kata.judge.judge import Judge
from kata.problem.record import Problem
from kata.stress.generators import Program

SEEDS = (1, 2, 3, 4)
LONGEST_INPUT, LARGEST_SIZE, SLOWEST_S = 3_000_000, 10**18, 2


def with_sizes(judge: Judge, source: Path) -> tuple[Problem, str]:
    """The problem with that generator. If it cannot serve: the problem as it is, and why."""
    problem, command = judge.problem, judge.build_tool(source)

    def run(seed: int, size: int) -> tuple[str, float]:
        program = Program(judge.runner, command, (str(size),))
        program.can_record = False
        output = program.output(seed)
        return output.text, output.own_s

    def longest(size: int) -> int:
        return max(len(run(seed, size)[0]) for seed in SEEDS)

    def generate(rng: Random, size: int) -> str:
        return run(rng.getrandbits(30), size)[0]

    try:
        short, long = longest(10), longest(1000)
    except JudgeError as error:
        return problem, f"{source.name} fails when it is given a seed and a size: {error}."
    # An input of a few numbers grows only by their digits, which takes a larger size to show.
    if long < 4 * short and not (short < long < 100 and longest(10**9) > long + 3):
        return problem, (
            f"The output of {source.name} does not grow with the size. "
            "It is given a seed and a size; make it read the second."
        )
    top = 1000
    while not problem.settings.max_size and top < LARGEST_SIZE:
        try:
            text, time_s = run(SEEDS[0], 10 * top)
        except JudgeError:
            break
        if len(text) > LONGEST_INPUT:
            break
        top *= 10
        if time_s > SLOWEST_S / 10 or len(text) > LONGEST_INPUT / 10:
            break
    settings = replace(problem.settings, max_size=problem.settings.max_size or top)
    return replace(problem, settings=settings, tools=replace(problem.tools, generate=generate)), ""
