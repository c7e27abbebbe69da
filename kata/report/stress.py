"""Show what a stress run found."""

from kata.problem import Problem
from kata.report.failure import field, show_failure, whole_field
from kata.report.terminal import magnitude, plural, say, say_wrapped
from kata.stress.hunt import Findings


def to_json(found: Findings, seed: int) -> dict[str, object]:
    failure = found.failure
    return {
        "verdict": failure.outcome.verdict if failure else "AC",
        "queries": found.queries,
        "seconds": round(found.seconds, 3),
        "seed": seed,
        "max_size": found.top,
        "counterexample": failure
        and {"input": failure.input, "expected": failure.expected, "actual": failure.actual},
    }


def show_findings(problem: Problem, name: str, found: Findings, seed: int, again: str) -> None:
    unit = ("query", "queries") if problem.settings.one_query_per_line else ("input", "inputs")
    effort = f"{plural(found.queries, *unit)} in {found.seconds:.1f} s, seed {seed}"
    if not (failure := found.failure):
        sizes = f", sizes up to {magnitude(found.top)}" if found.top else ""
        say_wrapped(f"{name}: no failure found ({effort}{sizes})", "green")
        return
    say(effort, "dim")
    lines = len(failure.queries)
    what = f"{lines} queries in a row" if lines > 1 else f"this {unit[0]}"
    show_failure(f"{name}: {failure.outcome.verdict} on {what}", problem, failure.outcome, None)
    if lines > 1 and failure.outcome.verdict == "WA":
        field("all input", failure.input, most=10)
    if failure.outcome.verdict != "WA":
        field("expected", failure.expected)
    if not found.smallest:
        whole_field("note", "shrinking ran out of time, so a smaller input may fail too")
    elif not problem.tools.validate:
        whole_field("note", "the smallest that was generated; shrinking needs a validator")
    whole_field("repeat", again)
