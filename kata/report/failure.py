"""Show a failure: the input, what was expected, what came, and what to try next."""

from pathlib import Path

from kata.errors import KataError
from kata.judge import Outcome
from kata.problem import Problem, find_folder
from kata.report.terminal import command, cut, escape, paint, say, width
from kata.textfile import oddity

LABEL = 12


def field(label: str, text: str | None, most: int = 6, from_end: bool = False) -> None:
    """A labelled block of users' text, cut to fit the screen."""
    lines = ["(the end: no more lines)"] if text is None else text.removesuffix("\n").split("\n")
    if len(lines) > most:
        lines = ["...", *lines[-most:]] if from_end else [*lines[:most], "..."]
    for line in lines:
        print(paint(f"  {label}".ljust(LABEL), "dim") + cut(line, width() - LABEL))
        label = ""


def whole_field(label: str, text: str) -> None:
    """A line that must not be cut, such as a command to paste."""
    print(paint(f"  {label}".ljust(LABEL), "dim") + escape(text))


def visible(text: str | None, spaces: bool) -> str | None:
    if text and spaces:
        return text.replace(" ", "·")
    return "(an empty line)" if text == "" else text


def argument(problem: Problem) -> str:
    """How to name the problem in a command."""
    try:
        if find_folder(problem.name).samefile(problem.folder):
            return as_argument(Path(problem.name))
    except KataError:
        pass
    return as_argument(problem.folder)


def as_argument(path: Path) -> str:
    return f"./{path}" if str(path).startswith("-") else str(path)


def show_compile_error(name: str, words: str) -> None:
    say(f"{name}: CE", "red")
    lines = words.expandtabs(4).rstrip().split("\n")
    for line in lines[:30] + ["..."] * (len(lines) > 30):
        say(f"  {line[:500]}")


def show_stderr(outcome: Outcome) -> None:
    if text := outcome.stderr.expandtabs(4).strip("\n"):
        # A sanitizer ends with a dump of memory; what a person needs is just above it.
        text = text.split("\nShadow bytes around")[0]
        room = width() - LABEL  # folded, since a message often comes after a long path
        lines = [escape(line[:1000]) for line in text.split("\n")[-11:]]
        folded = [line[at : at + room] for line in lines for at in range(0, len(line), room)[:4]]
        field("stderr", "\n".join(folded), most=12, from_end=True)


def show_failure(title: str, problem: Problem, outcome: Outcome, again: str | None) -> None:
    miss, wrong = outcome.finding.miss, outcome.verdict == "WA"
    obvious = outcome.case.queries == 1 and not outcome.case.labels and not outcome.sampled
    say(title + (f", {miss.place}" if wrong and miss and miss.place and not obvious else ""), "red")
    query = None
    if wrong and miss:
        query = miss.query if miss.index is not None else None
        spaces = "white space" in (miss.reason or "")
        if miss.query or outcome.case.queries is None:
            field("input", miss.query)
        field("expected", visible(miss.expected, spaces))
        field("actual", visible(miss.actual, spaces))
        if miss.reason:
            field("why", miss.reason)
    else:
        whole_field("why", outcome.reason)
        if outcome.verdict != "JE":
            field("input", outcome.input, most=3)
            if miss and miss.index is not None and outcome.input.count("\n") > 1:
                # Not "it failed here": answers still in its buffer were lost with it.
                field("got to", f"{miss.place}, {miss.query}, the first without a right answer")
            if outcome.output:
                field("output", outcome.output, most=3, from_end=True)
    show_stderr(outcome)

    suspects = {"input": outcome.input, "answer file": miss.expected or "" if miss else ""}
    for name, text in suspects.items():
        if odd := oddity(text[:-3] if len(text) > 1000 else text):  # a cut may split a character
            whole_field("note", f"the {name} holds {odd}")
    if wrong and outcome.finding.only_first_line:
        whole_field("note", "it answers only the first line; --each starts it once per query")
    if query and problem.tools.draw:
        whole_field("picture", command("show", argument(problem), *query.split()))
    if again:
        whole_field("repeat", again)
