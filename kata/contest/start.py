"""Make the folder of a round: what contestants see, and what the judge keeps."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from kata import settings
from kata.cases import Case, load_cases
from kata.contest.record import (
    FINISHED,
    HEADER,
    SUBMISSIONS,
    Round,
    Submission,
    Subtask,
    Task,
    write_header,
)
from kata.errors import KataError
from kata.generate import answered, generate, largest_answerable, reference_of
from kata.judge import Judge
from kata.problem import Problem, data_beside, is_kata, statement, statement_files
from kata.run import Runner
from kata.scaffold import plain_settings, starter, write_cases
from kata.store import copy_new, new_folder, write_new
from kata.testfiles import files_under
from kata.textfile import encode

# The judge's own copies, so that the round needs nothing outside its folder.
PROBLEMS, HIDDEN = Path(".judge/problems"), Path(".judge/hidden")
QUERIES, INPUTS = 1000, 10  # in a subtask that does not say


def rivals(earlier: Round, tasks: Sequence[Task]) -> tuple[Submission, ...]:
    def shape(tasks: Sequence[Task]) -> dict[str, list[int]]:
        return {task.name: [subtask.points for subtask in task.subtasks] for task in tasks}

    if shape(earlier.problems) != shape(tasks):
        names = ", ".join(task.name for task in earlier.problems)
        raise KataError(f"--against: expected the same problems and subtasks; it had {names}")
    in_time = (each for each in earlier.submissions if not earlier.is_late(each))
    return tuple(replace(each, failure=None, id="") for each in in_time)


def start(
    folder: Path,
    problems: Sequence[Problem],
    plan: Round,
    against: Round | None,
    clock: Callable[[], float],
) -> Round:
    """`plan` has the minutes, scoring and seed. The clock starts once all else is ready."""
    names = [problem.name for problem in problems]
    for name in names:
        if names.count(name) > 1:
            raise KataError(f"{name}: a round takes each name once")
        if name in (HEADER, FINISHED, SUBMISSIONS, "testdata") or name.startswith("."):
            raise KataError(f"{name}: a round needs that name for itself; rename the problem")
    # Listed first, in case the round's folder lies inside a problem's.
    copies = [files_to_copy(problem) for problem in problems]
    with Runner() as runner, new_folder(folder, last=HEADER) as new:
        tasks = []
        for problem, files in zip(problems, copies, strict=True):
            for source, target in files.items():
                copy_new(source, new / PROBLEMS / target)
            tasks.append(set_task(problem, new, plan.seed, runner))
        earlier = rivals(against, tasks) if against else ()
        contest = replace(plan, started=clock(), problems=tuple(tasks), earlier=earlier)
        write_header(new, contest)
    return contest


def files_to_copy(problem: Problem) -> dict[Path, Path]:
    """What the judge needs of the problem, and where under PROBLEMS each file goes."""
    folder = problem.folder
    own = problem.settings
    for path in filter(None, (own.checker, own.tools, own.reference)):
        if not Path(os.path.abspath(path)).is_relative_to(os.path.abspath(folder)):
            raise KataError(f"{path}: a round needs it inside {folder}")
    files = [*files_under(folder), *folder.glob(".timelimit")]
    if not is_kata(folder):  # leave the user's own work out
        endings = (".in", ".out", ".ans", ".yaml", ".ini")
        files = [f for f in files if f.suffix.lower() in endings or f.name == ".timelimit"]
    copies = {file: problem.name / file.relative_to(folder) for file in files}
    if (beside := data_beside(folder)).is_dir():
        for file in files_under(beside):
            copies[file] = Path("testdata", problem.name, file.relative_to(beside))
    return copies


def set_task(problem: Problem, new: Path, seed: int, runner: Runner) -> Task:
    fresh = problem.can_make_cases
    own = load_cases(problem, runner.scratch) if problem.tests or not fresh else []
    subtasks = problem.settings.subtasks or [settings.Subtask(None, 100, None)]
    if fresh:
        judge, rng = Judge(problem, runner), Random(f"{seed} {problem.name}")
        groups = [hidden_cases(judge, rng, each, n) for n, each in enumerate(subtasks, 1)]
        write_cases([case for group in groups for case in group], new / HIDDEN / problem.name)
    else:
        groups = [own_cases(problem, own, subtask) for subtask in subtasks]

    samples = [case for case in own if case.name in problem.settings.samples]
    samples = samples or [case for case in own if case.name.lower().startswith("sample")]
    if not (samples := samples or own[:1]):
        sample = settings.Subtask(problem.settings.small_size, 0, 3)
        samples = hidden_cases(judge, Random(0), sample, 0)
    write_workplace(problem, samples, new / problem.name)
    return Task(
        problem.name,
        tuple(
            Subtask(subtask.points, subtask.max_size, tuple(case.name for case in group))
            for subtask, group in zip(subtasks, groups, strict=True)
        ),
    )


def hidden_cases(judge: Judge, rng: Random, subtask: settings.Subtask, number: int) -> list[Case]:
    problem, runner = judge.problem, judge.runner
    reference = reference_of(problem)
    assert reference
    top = subtask.max_size or largest_answerable(problem, reference)
    per_line = problem.settings.one_query_per_line
    count = subtask.queries or (QUERIES if per_line else INPUTS)
    # The first half climbs through the magnitudes, and the second stays at the top.
    sizes = (
        min(top, round(top ** (2 * i / count))) if 2 * i < count else top
        for i in range(1, count + 1)
    )
    queries = [generate(problem, rng, size) for size in sizes]
    command, stem = judge.build_tool(reference.path), f"subtask{number}" if number else "sample"
    groups = {stem: queries} if per_line else {f"{stem}_{i}": [q] for i, q in enumerate(queries, 1)}
    return [
        answered(problem, runner, command, g, runner.scratch, name) for name, g in groups.items()
    ]


def own_cases(problem: Problem, cases: Sequence[Case], subtask: settings.Subtask) -> list[Case]:
    if subtask.max_size is None:
        return list(cases)
    if not (inside := [c for c in cases if c.size is not None and c.size <= subtask.max_size]):
        raise KataError(
            f"{problem.folder}: no test is known to be of size {subtask.max_size} or less"
        )
    return inside


def write_workplace(problem: Problem, samples: Sequence[Case], folder: Path) -> None:
    """A problem folder of its own, with the samples for tests and no spoilers."""
    write_cases(samples, folder / "tests")
    for ending in (".py", ".cpp"):
        copy_new(starter(problem.settings, ending, problem.folder), folder / f"solution{ending}")
    for file in statement_files(problem):
        copy_new(file, folder / "statement" / file.name)
    text = statement(problem) or f"# {problem.full_title}\n\nSee the samples in tests/.\n"
    write_new(folder / "README.md", encode(text))

    kept, borrowed = ".." / PROBLEMS / problem.name, {}
    tools = problem.settings.tools or problem.folder / "tools"
    for key, path in (("checker", problem.settings.checker), ("tools", tools)):
        if path and path.exists() and is_kata(problem.folder):
            borrowed[key] = str(kept / os.path.relpath(path, problem.folder))
    toml = settings.to_toml(plain_settings(problem, samples), **borrowed)
    write_new(folder / "problem.toml", encode(toml))
