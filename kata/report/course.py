"""Show the katas as a course, and a workspace with what to do in it."""

import re
import shlex
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from kata.base.install import INSTALLED, PACKAGE
from kata.base.textfile import read_text
from kata.course.standing import Standing, next_step
from kata.problem.record import Problem
from kata.report.failure import as_argument
from kata.report.fields import whole_field
from kata.report.terminal import Cell, Row, command, heading, say, say_wrapped, wrapped_table

STYLES = {"new": "dim", "tried": "yellow", "solved": "green", "due": "yellow"}
Standings = Mapping[str, Standing]


def approaches(problem: Problem) -> list[str]:
    """The scripts that its README links to, in the order in which it teaches them."""
    linked = re.findall(r"\]\((\w+\.py)\)", read_text(problem.folder / "README.md"))
    return list(dict.fromkeys(linked))


def to_json(
    problems: Sequence[Problem], of: Standings | None = None, now: float = 0
) -> dict[str, object]:
    of = of or defaultdict(Standing)
    return {
        "problems": [
            {
                "name": problem.name,
                "title": problem.settings.title,
                "topic": problem.settings.topic,
                "level": problem.settings.level,
                "approaches": approaches(problem),
                "status": of[problem.name].status(now),
                "best": of[problem.name].best,
                "after": problem.settings.after,
            }
            for problem in problems
        ]
    }


def show_course(
    problems: Sequence[Problem], of: Standings | None = None, now: float = 0, spoilers: bool = False
) -> None:
    """A topic such as "two pointers" gives the method away too, so it waits with the approaches."""
    of = of or defaultdict(Standing)
    rows: list[Row] = [heading("kata", "level", "status", "best", "about")]
    for problem in problems:
        standing, settings = of[problem.name], problem.settings
        status, best, about = standing.status(now), standing.best, settings.title
        if spoilers or standing.due:
            about = f"{settings.topic}: {', '.join(Path(n).stem for n in approaches(problem))}"
        score = "" if best is None else f"{best:>4g}"
        rows.append([problem.name, str(settings.level), Cell(status, STYLES[status]), score, about])
    wrapped_table(rows)
    say()
    if not any(of[problem.name].last for problem in problems):
        whole_field("begin", command("practice", problems[0].name))
    elif step := next_step(problems, of, now):
        whole_field("next", command("next") + f"  # {step.kata.name}")


def show_workspace(problem: Problem, folder: Path, aside: Path | None = None) -> None:
    """`aside` is where the last try went."""
    say(problem.full_title, "bold")
    done = f"Your last try is in {aside}" if aside else f"Made {folder}"
    say_wrapped(f"{done}. Fill in solution.py or solution.cpp.")
    say()
    source = as_argument(folder / "solution.py")
    whole_field("read", command("show", as_argument(folder)))
    whole_field("samples", command("test", source))
    whole_field("points", command("test", source, "--full"))
    if problem.settings.hints:
        whole_field("hint", command("hint", as_argument(folder)))
    if problem.can_make_cases:
        whole_field("stress", command("stress", source))
    if command().startswith("python3") and not INSTALLED:
        say()
        say_wrapped("To use these from inside that folder, let Python find kata first:", "dim")
        home, place = shlex.quote(str(PACKAGE.parent)), shlex.quote(as_argument(folder))
        whole_field("inside", f"export PYTHONPATH={home}; cd {place}")
