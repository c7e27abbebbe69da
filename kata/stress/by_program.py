"""Hunt with a generator program, which is given one seed after another."""

from dataclasses import replace
from itertools import count

from kata.base.errors import JudgeError
from kata.judge.generate import largest_generated
from kata.run.records import Command
from kata.stress.fewer import Made
from kata.stress.generators import Output, Program, queries_in
from kata.stress.hunt import LARGEST_BATCH, Findings, Hunt
from kata.stress.items import Choices
from kata.stress.shrink import SHRINK_S, weight, weights
from kata.stress.trial import Failure

MORE_SEEDS = 200  # tried for a smaller input, where a generator's choices cannot be recorded


def with_program(
    hunt: Hunt, generator: Command, top: int | None, arguments: tuple[str, ...] = ()
) -> Findings:
    hunt.batch = LARGEST_BATCH if hunt.together else 1
    program = Program(hunt.runner, replace(generator, warm=hunt.trials.warm), arguments)

    program.try_out(hunt.seed)
    hunt.begin()

    def attempt(seed: int) -> tuple[Output, Failure | JudgeError | None]:
        output = program.output(seed)
        try:
            return output, None if hunt.per_line else hunt.trials.run([output.text])
        except JudgeError as error:  # raised later, unless the input proves invalid
            return output, error

    for seed, future in hunt.ahead(attempt, count(hunt.seed)):
        output, found = future.result()
        queries = valid_queries(hunt, output.text, seed, top)
        if isinstance(found, JudgeError):
            raise found
        if hunt.per_line:
            found = hunt.try_all(queries)
        else:
            hunt.tally.add(queries)
        if failure := hunt.confirmed(found):
            break
        if not hunt.goes_on():
            return replace(hunt.findings(None), ignores_seed=hunt.tally.is_stuck)

    assert failure
    hunt.found(failure)
    if not hunt.shrinks:
        return hunt.findings(failure)

    def make(choices: Choices) -> Made:
        made = program.again(seed, choices, output.own_s)
        valid_queries(hunt, made.text, seed, top)
        return made

    if (made := program.made(seed, output)).choices and not (
        hunt.per_line and hunt.problem.tools.validate
    ):
        return hunt.findings(failure, (), (made, make))
    if not hunt.problem.tools.validate:
        failure = among_seeds(hunt, program, failure, range(seed + 1, seed + 1 + MORE_SEEDS), top)
    return hunt.findings(failure)


def among_seeds(
    hunt: Hunt, program: Program, first: Failure, seeds: range, top: int | None
) -> Failure:
    hunt.shrunk_by.append("seeds")
    hunt.trials.deadline, failure = hunt.trials.clock() + SHRINK_S, first
    for seed, future in hunt.ahead(program.output, seeds):
        hunt.progress(seeds.index(seed) / len(seeds), "looking for a smaller one")
        hunt.trials.spent_s += future.result().own_s
        if hunt.trials.out_of_time:
            hunt.gave_up = True
            break
        limit = weight(hunt.problem, failure.input)
        queries = valid_queries(hunt, future.result().text, seed, top)
        weight_of = weights(hunt.problem, queries)
        found = hunt.try_all([query for query in queries if weight_of[query] < limit])
        if found and weight(hunt.problem, found.input) < limit:
            failure = hunt.confirmed(found) or failure
    return failure


def valid_queries(hunt: Hunt, text: str, seed: int, top: int | None) -> list[str]:
    queries = queries_in(hunt.problem, text)
    if (size := largest_generated(hunt.problem, queries) or 0) > (top or size):
        raise JudgeError(f"the generator, given seed {seed}, made size {size}, past {top}")
    return queries
