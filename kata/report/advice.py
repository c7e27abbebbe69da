"""Tell a learner what to do next: after a grading, with a hint, or on being asked."""

import os
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from kata.base.files import shortest
from kata.build.languages import language_of
from kata.course.journal import Entry
from kata.course.standing import DAY_S, Standing, Step, ending_of
from kata.judge.outcome import Result
from kata.problem.record import Problem
from kata.problem.verdicts import Verdict
from kata.report.failure import argument, as_argument
from kata.report.fields import whole_field
from kata.report.replay import solution_argument
from kata.report.terminal import command, plural, say, say_wrapped, seconds

NOISE = 0.05  # times that are closer than this share are called equal


def show_hints(problem: Problem, seen: Sequence[str]) -> None:
    total = len(problem.settings.hints)
    say(problem.full_title, "bold")
    for number, hint in enumerate(seen, 1):
        say()
        say_wrapped(f"Hint {number} of {total}: {hint}", "dim" if number < len(seen) else "")
    say()
    if len(seen) < total:
        whole_field("more", command("hint", argument(problem)))
    else:
        whole_field("give up", command("explain", argument(problem), "--spoilers"))


def practice_command(name: str, again: bool) -> str:
    """From inside a workspace, the new one goes beside it."""
    is_inside = Path.cwd().parent.name == "practice" and os.path.isfile("problem.toml")
    folder = Path(".." if is_inside else "practice", name)
    if not again and (folder / "problem.toml").is_file():
        return command("show", folder)
    return command("practice", name, *["--again"] * again, *["--dir", folder] * is_inside)


def show_next(step: Step | None, of: Mapping[str, Standing]) -> None:
    if not step:
        days = (min(each.due for each in of.values() if each.due) - time.time()) / DAY_S
        say_wrapped(f"Every kata is solved. The next review is in {plural(int(days) + 1, 'day')}.")
        whole_field("contest", command("contest", "start", "--random", 4))
        return
    kata, standing = step.kata, of[step.kata.name]
    say(f"{kata.full_title} (level {kata.settings.level})", "bold")
    if step.why == "unfinished":
        say_wrapped(f"It is unfinished: your best is {standing.best or 0:g} of 100 points.")
        if standing.last and os.path.isfile(standing.last.file):
            file = as_argument(shortest(Path(standing.last.file)))
            whole_field("edit", file)
            whole_field("points", command("test", argument(kata), file, "--full"))
        else:
            whole_field("begin", practice_command(kata.name, again=False))
        whole_field("hint", command("hint", argument(kata)))
        return
    if step.why == "review":
        say_wrapped("It is due for review. Solve it again, without looking at your last try.")
    elif after := kata.settings.after:
        say_wrapped(f"It is new, and builds on {' and '.join(after)}, which you have solved.")
    else:
        say_wrapped("It is new, and the course starts here.")
    whole_field("begin", practice_command(kata.name, again=step.why == "review"))


def against_best(entry: Entry, before: Standing) -> str:
    """Only solves in the same language are compared."""
    now, best = seconds(entry.slowest_s), before.fastest.get(ending_of(entry))
    if not best:
        return f"Its slowest test took {now}, which is now your best time."
    if abs(entry.slowest_s - best) <= NOISE * best + 0.002:
        return f"Its slowest test took {now}, about the same as your best, {seconds(best)}."
    outcome = "beats" if entry.slowest_s < best else "does not beat"
    return f"Its slowest test took {now}, which {outcome} your best, {seconds(best)}."


def show_after_grading(
    problem: Problem, result: Result, entry: Entry | str, before: Standing
) -> None:
    """`entry` is what the journal got, or why it got nothing."""
    if isinstance(entry, str):
        if entry:
            say_wrapped(f"This is not in your journal: {entry}.", "dim")
    elif entry.solved:
        whole_field("explain", command("explain", argument(problem)))
        whole_field("next", command("next"))
        say_wrapped(f"Solved. {against_best(entry, before)}", "green")
    elif result.verdict == Verdict.AC and not entry.counts:
        say_wrapped("This is no solve, since flags changed the limits or the checking.", "dim")


def show_remedy(problem: Problem, result: Result, debug: bool) -> None:
    """The one command that suits the way in which it lost points."""
    words = argument(problem), solution_argument(result.solution)
    language, failure = language_of(result.solution.path), result.first_failure
    if not failure or result.verdict in (Verdict.CE, Verdict.JE):
        return
    if result.verdict == Verdict.RE and language and language.debug and not debug:
        whole_field(
            "debug", command("test", *words, "--full", "--debug", "--case", failure.case.name)
        )
    elif result.verdict in (Verdict.TLE, Verdict.MLE):
        if problem.settings.hints:
            whole_field("hint", command("hint", words[0]))
    elif problem.can_make_cases:
        whole_field("stress", command("stress", *words))
