"""Steps of the commands that write to the journal, or ask it which kata is meant."""

import hashlib
import os
import time
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from kata.base.errors import KataError
from kata.base.install import BUNDLED
from kata.commands import flags, prepare
from kata.course.catalogue import catalogue
from kata.course.journal import Entry, append, read_journal
from kata.course.ours import is_ours
from kata.course.standing import next_step, standings
from kata.judge.cached import is_bundled
from kata.judge.grade import Attempt
from kata.load.folders import find_folder, folder_of, is_kata, is_script, katas_in
from kata.load.programs import sources_in
from kata.problem.record import Problem
from kata.problem.settings import points_for
from kata.problem.verdicts import Verdict

CHANGES = ("time_limit", "memory_limit", "output_limit", "debug", *flags.OVERRIDES)


def record(problem: Problem, attempt: Attempt, args: Namespace) -> Entry | str:
    """The entry that a full grading adds. Without one: why not, if the learner should know."""
    result, file = attempt.result, attempt.result.solution.path
    if not (is_bundled(problem.folder) and file.is_file()):
        return ""
    if is_ours(source := file.read_bytes(), file.suffix, problem.folder):
        is_copy = not file.resolve().is_relative_to(problem.folder.resolve())
        return "it is a copy of one of ours" * is_copy
    if hashlib.sha256(source).hexdigest() != attempt.source_hash:
        return "the file changed while it was graded"
    if any(outcome.verdict == Verdict.JE for outcome in result.outcomes):
        return "the judge failed"
    given = (getattr(args, name, None) for name in CHANGES)
    counts = all(value is None or value is False for value in given)
    is_full = result.score == points_for(subtask for subtask, _ in result.subtasks)
    entry = Entry(
        "attempt",
        problem.name,
        round(attempt.time, 3),
        str(attempt.verdict),
        attempt.score,
        counts,
        counts and is_full and attempt.verdict == Verdict.AC,
        round(max(outcome.usage.own_s for outcome in result.outcomes), 4),
        os.path.abspath(file),
    )
    return entry if append(entry, source) else ""


def note_attempt(name: str, file: Path, verdict: str, score: float, round_folder: Path) -> None:
    """Add a round's submission, if the round holds a bundled kata as it is. `score` is of 100."""
    from kata.contest.record import PROBLEMS

    with suppress(OSError, KeyError):
        kata, source = katas_in(BUNDLED)[name], file.read_bytes()
        copies = (folder / "problem.toml" for folder in (kata, round_folder / PROBLEMS / name))
        is_same = len(set(map(Path.read_bytes, copies))) == 1
        if is_bundled(kata) and is_same and not is_ours(source, file.suffix, kata):
            entry = Entry("attempt", name, round(time.time(), 3), str(verdict), score, counts=True)
            append(entry._replace(solved=verdict == Verdict.AC, file=os.path.abspath(file)), source)


def solved_names() -> set[str]:
    return {name for name, standing in standings(read_journal()).items() if standing.due}


def name_in_journal(problem: Problem) -> str:
    return problem.name if is_bundled(problem.folder) else str(problem.folder.resolve())


def kata_to_help_with(name: str | None, wanted_for: str) -> Path:
    """The one named, the one that the learner is in, or else the one that `next` offers."""
    if name:
        folder = folder_of(Path(name)) if is_script(name) else find_folder(name)
    elif is_kata(Path()):
        folder = Path()
    elif sources_in(Path()) and not katas_in(Path()):
        raise KataError(f"{wanted_for}: this folder is not a kata's; name one")
    elif step := next_step(catalogue(), standings(read_journal()), time.time()):
        folder = step.kata.folder
    else:
        raise KataError(f"{wanted_for}: name a problem; none is unfinished")
    folder = prepare.whole_problem(folder, wanted_for)
    require_no_round(folder.resolve().name, wanted_for)
    return folder


def require_no_round(name: str, wanted_for: str) -> None:
    """Naming the bundled kata is no way round a live round that lies here, above or just below."""
    from kata.contest.rules import require_over, round_of

    for folder in (Path.cwd(), *Path.cwd().parents, *Path().glob("[!.]*/")):
        with suppress(OSError):
            if round_folder := round_of(folder / name):
                require_over(round_folder, wanted_for)
