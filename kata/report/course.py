"""Show the katas as a course, and a workspace with what to do in it."""

from collections.abc import Sequence
from pathlib import Path

from kata.base.textfile import read_text
from kata.problem.record import Problem
from kata.report.failure import as_argument
from kata.report.fields import whole_field
from kata.report.terminal import Row, command, heading, say, say_wrapped, wrapped_table


def approaches(problem: Problem) -> list[str]:
    """In the order in which its README teaches them."""
    readme = read_text(problem.folder / "README.md")
    names = [solution.name for solution in problem.right_solutions]
    return sorted(names, key=lambda name: readme.find(f"[{name}]"))


def to_json(problems: Sequence[Problem]) -> dict[str, object]:
    return {
        "problems": [
            {
                "name": problem.name,
                "title": problem.settings.title,
                "topic": problem.settings.topic,
                "level": problem.settings.level,
                "approaches": approaches(problem),
            }
            for problem in problems
        ]
    }


def show_course(problems: Sequence[Problem]) -> None:
    rows: list[Row] = [heading("kata", "level", "topic", "approaches")]
    for problem in problems:
        names = ", ".join(Path(name).stem for name in approaches(problem))
        rows.append(
            [problem.name, str(problem.settings.level or "-"), problem.settings.topic, names]
        )
    wrapped_table(rows)
    say()
    whole_field("begin", command("practice", problems[0].name))


def show_workspace(problem: Problem, folder: Path) -> None:
    say(problem.full_title, "bold")
    say_wrapped(f"Made {folder}. Fill in solution.py or solution.cpp.")
    say()
    source = as_argument(folder / "solution.py")
    whole_field("read", command("show", as_argument(folder)))
    whole_field("samples", command("test", source))
    whole_field("points", command("test", source, "--full"))
    if problem.can_make_cases:
        whole_field("stress", command("stress", source))
