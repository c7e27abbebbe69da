"""Show the results of a replay."""

from collections.abc import Sequence
from dataclasses import asdict

from kata.judge import Outcome, Result, worst
from kata.problem import Problem, shortest
from kata.report.failure import argument, as_argument, show_compile_error, show_failure
from kata.report.terminal import (
    Cell,
    Row,
    command,
    cut,
    heading,
    plural,
    say,
    say_wrapped,
    seconds,
    table,
    verdict_style,
)
from kata.settings import Solution

FEW_FILES = 8


def to_json(problem: Problem, result: Result) -> dict[str, object]:
    def case(outcome: Outcome) -> dict[str, object]:
        miss = outcome.finding.miss
        return {
            "name": outcome.case.name,
            "verdict": outcome.verdict,
            **{key: round(value, 5) for key, value in asdict(outcome.usage).items()},
            "queries": asked(outcome),
            "passed": passed(outcome),
            "reason": outcome.reason or (miss.reason if miss else None) or None,
            "difference": miss
            and {"input": miss.query, "expected": miss.expected, "actual": miss.actual},
            "stderr": outcome.stderr,
        }

    return {
        "problem": problem.name,
        "solution": result.solution.name,
        "verdict": result.verdict,
        "declared": result.solution.declared,
        "as_declared": result.as_declared,
        "cases": [case(outcome) for outcome in result.outcomes],
    }


def asked(outcome: Outcome) -> int:
    return outcome.sampled or outcome.case.queries or 1


def passed(outcome: Outcome) -> int | None:
    return asked(outcome) if outcome.verdict == "AC" else outcome.finding.passed


def style(result: Result, verdict: str) -> str:
    return "yellow" if verdict == result.solution.declared != "AC" else verdict_style(verdict)


def show_grid(results: Sequence[Result]) -> None:
    """Scripts down, test files across: verdict, queries passed and time."""
    by_file = list(zip(*(result.outcomes for result in results), strict=True))
    totals = [max(o.sampled or 0 for o in column) or asked(column[0]) for column in by_file]
    rows: list[Row] = [
        heading("", *(column[0].case.name for column in by_file)),
        heading("", *(plural(total, "query", "queries").replace(",", "") for total in totals)),
    ]
    group = ""
    for result in results:
        name = result.solution.name
        if name.startswith("pitfalls/"):
            if not group:
                rows.append(heading(group := "pitfalls/"))
            name = "  " + name.removeprefix(group)
        elif group:
            group = ""
        cells = []
        for outcome, total, column in zip(result.outcomes, totals, by_file, strict=True):
            text = outcome.verdict
            if outcome.verdict not in ("SKIP", "CE"):
                count = "-" if passed(outcome) is None else passed(outcome)
                room = max(len(seconds(other.usage.wall_s)) for other in column)
                text += f" {count:>{len(str(total))}} {seconds(outcome.usage.wall_s):>{room}}"
            cells.append(Cell(text, style(result, outcome.verdict)))
        rows.append([name, *cells])
    table(rows, fold=True)


def show_list(results: Sequence[Result], verbose: bool) -> None:
    """A row for each test file, or one for them all, with the time and memory used."""
    rows: list[Row] = [heading("", "test", "verdict", "passed", "wall", "cpu", "peak")]
    for result in results:
        apart = verbose or (len(result.outcomes) <= FEW_FILES and result.verdict != "CE")
        name = result.solution.name
        for group in [[o] for o in result.outcomes] if apart else [list(result.outcomes)]:
            verdict = Result(result.solution, tuple(group)).verdict
            usage = worst([outcome.usage for outcome in group])
            if len(group) > 1:
                test, score = f"{len(group)} files", sum(o.verdict == "AC" for o in group)
                share = f"{score}/{len(group)}"
            else:
                test, count = group[0].case.name, passed(group[0])
                share = "-" if count is None else f"{count}/{asked(group[0])}"
            figures = [share, seconds(usage.wall_s), seconds(usage.cpu_s), mib(usage.peak_mib)]
            ran = verdict not in ("SKIP", "CE")
            rows.append([name, test, Cell(verdict, style(result, verdict)), *figures * ran])
            name = ""
    table(rows, "<<<>>>>")


def mib(value: float) -> str:
    return f"{value:.1f}MiB"


def show_answers(result: Result) -> None:
    rows: list[Row] = [heading("test", "#", "verdict", "input", "expected", "actual")]
    for outcome in result.outcomes:
        for answer in outcome.finding.answers:
            verdict = "AC" if answer.reason is None else "WA"
            if answer.actual is None:
                verdict = outcome.verdict if outcome.failed else verdict
            texts = (
                cut(text or "", 100) for text in (answer.query, answer.expected, answer.actual)
            )
            index = answer.place.removeprefix("query ")
            rows.append([outcome.case.name, index, Cell(verdict, verdict_style(verdict)), *texts])
    if len(rows) > 1:
        say(result.solution.name, "bold")
        table(rows, "<>")
        say()


def solution_argument(solution: Solution) -> str:
    return as_argument(shortest(solution.path))


def show_problem(
    problem: Problem, results: Sequence[Result], flags: Sequence[str], named: bool, verbose: bool
) -> None:
    """`flags` repeat the run. A pitfall's failure is spelt out only if it was `named`."""
    say(problem.full_title, "bold")
    for result in results if verbose else ():
        show_answers(result)
    if len(results) > 1 and len(results[0].outcomes) <= FEW_FILES:
        show_grid(results)
    else:
        show_list(results, verbose)

    samples = {
        o.case.name: f"{o.sampled} of {o.case.queries} in {o.case.name}"
        for result in results
        for o in result.outcomes
        if o.sampled and o.sampled < (o.case.queries or 0)
    }
    if samples:
        say_wrapped(f"--each ran a seeded sample of queries: {', '.join(samples.values())}.", "dim")
    for result in results:
        if named or not result.as_declared:
            show_result(problem, result, flags)
    say()


def show_result(problem: Problem, result: Result, flags: Sequence[str]) -> None:
    name, declared = result.solution.name, result.solution.declared
    surprises = (o for o in result.outcomes if o.failed and o.verdict != declared)
    if outcome := next(surprises, result.first_failure):
        title, case = f"{name}: {outcome.verdict}", outcome.case.name
        which = [f"--case={case}"] if case.startswith("-") else ["--case", case]
        again = command(
            "test", argument(problem), solution_argument(result.solution), *flags, *which
        )
        if declared != "AC":
            title += " (as declared)" if result.as_declared else f" (declared {declared})"
        say()
        if outcome.verdict == "CE":
            show_compile_error(name, outcome.stderr)
        else:
            show_failure(f"{title} on {case}", problem, outcome, again)
    elif not result.as_declared:
        say()
        say(f"{name}: declared {declared}, but no test catches it", "red")


def show_summary(results: Sequence[Result]) -> None:
    short = sum(not result.as_declared for result in results)
    right = sum(result.as_declared and result.verdict == "AC" for result in results)
    skipped = sum(result.as_declared and result.verdict == "SKIP" for result in results)
    caught = len(results) - short - right - skipped
    parts = {
        f"{short} fell short": short,
        f"{right} passed": right,
        f"{caught} failed as declared": caught,
        f"{skipped} skipped": skipped,
    }
    summary = ", ".join(text for text, count in parts.items() if count)
    say(f"{plural(len(results), 'solution')}: {summary}.", "red" if short else "green")
