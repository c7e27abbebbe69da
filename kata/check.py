"""Check: decide whether an output answers its case."""

import codecs
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from pathlib import Path

from kata.cases import Case, label, whole_text
from kata.errors import JudgeError
from kata.run import Command, Runner
from kata.settings import Limits, Rules
from kata.testfiles import same_bytes
from kata.textfile import decode, head
from kata.tokens import END, Token, excerpts, first_difference, same_line

CheckTool = Callable[[str, str, str], str | None]
TOOL_LIMITS = Limits(time_s=10, memory_mib=2048, output_mib=256)
SHOWN = 4096


@dataclass(frozen=True)
class Answer:
    """One answer beside the expected one. It is right if there is no reason against it."""

    place: str
    query: str
    expected: str | None  # None where the text has ended
    actual: str | None
    reason: str | None
    index: int | None = None  # of its query, where each line is one


@dataclass(frozen=True)
class Finding:
    passed: int | None = None  # None where only the whole output is judged
    miss: Answer | None = None  # the first
    answers: tuple[Answer, ...] = ()  # all of them, if asked for
    only_first_line: bool = False


def lines_of(path: Path, rules: Rules) -> Iterator[bytes]:
    with open(path, "rb") as file:
        if rules.spacing != "exact" and file.peek().startswith(codecs.BOM_UTF8):
            file.read(len(codecs.BOM_UTF8))
        yield from file


def check(
    case: Case, output: Path, rules: Rules, tool: CheckTool | None, verbose: bool = False
) -> Finding:
    if not tool and any(same_bytes(output, a) for a in (case.answer, case.saved_answer) if a):
        if not verbose:
            return Finding(case.queries)
        output = case.answer
    if case.queries is not None:
        return check_queries(case, output, rules, tool, verbose)
    if tool:
        actual = "\n".join(decode(line.rstrip()) for line in lines_of(output, Rules()))
        reason = tool(whole_text(case.input), whole_text(case.answer), actual.rstrip())
        return whole_finding(case, output, reason, verbose)
    miss = first_miss(case, output, rules)
    finding = whole_finding(case, output, miss.reason if miss else None, verbose)
    return replace(finding, miss=miss)


def whole_finding(case: Case, output: Path, reason: str | None, verbose: bool) -> Finding:
    texts = (head(path).removesuffix("\n") for path in (case.input, case.answer, output))
    answer = Answer("", next(texts), next(texts), next(texts), reason)
    return Finding(None, None if reason is None else answer, (answer,) if verbose else ())


def check_queries(
    case: Case, output: Path, rules: Rules, tool: CheckTool | None, verbose: bool
) -> Finding:
    passed, miss, answers = 0, None, []
    given = lines_of(output, rules)
    with open(case.input, "rb") as queries, open(case.answer, "rb") as expected:
        for index, (query, want) in enumerate(zip(queries, expected, strict=True)):
            got = next(given, None)
            if got is None and not want.isspace():
                reason: str | None = "the output ends before this answer"
            elif tool:
                reason = tool(
                    decode(query[:-1]), decode(want.strip()), decode((got or b"").strip())
                )
            else:
                reason = None if same_line(want, got or b"", rules) else ""
            passed += reason is None
            first = reason is not None and not miss
            if first or verbose:
                place, text = f"query {label(case, index)}", decode(query[:-1][:SHOWN])
                answer = Answer(place, text, clip(want), clip(got), reason, index)
                if first:
                    miss = (
                        answer
                        if reason or tool
                        else explain(answer, case, output, rules, want, got)
                    )
                if verbose:
                    answers.append(answer)
    extra = next((line for line in given if rules.spacing == "exact" or line.strip()), None)
    if extra and not miss:
        miss = Answer("after the last query", "", None, clip(extra), "there is more output")
    return Finding(passed, miss, tuple(answers), bool(miss) and only_first_line(case, output))


def only_first_line(case: Case, output: Path) -> bool:
    filled = (line for line in lines_of(output, Rules()) if not line.isspace())
    return (case.queries or 1) > 1 and len(list(islice(filled, 2))) == 1


def clip(line: bytes | None) -> str | None:
    return None if line is None else decode(line[:SHOWN].removesuffix(b"\n"))


def first_miss(case: Case, output: Path, rules: Rules) -> Answer | None:
    expected, actual = lines_of(case.answer, rules), lines_of(output, rules)
    if rules.spacing == "none":
        if not (pair := first_difference(expected, actual, rules)):
            return None
        shown = [
            None if t is END else decode(e) for t, e in zip(pair, excerpts(*pair), strict=True)
        ]
        place = f"line {pair[0].line_number or pair[1].line_number}"
        return Answer(place, head(case.input), shown[0], shown[1], "")
    for number, (want, got) in enumerate(zip_longest(expected, actual), 1):
        if not same_line(want or b"", got or b"", rules):
            answer = Answer(f"line {number}", head(case.input), clip(want), clip(got), "")
            return explain(answer, case, output, rules, want, got)
    return None


def explain(
    miss: Answer, case: Case, output: Path, rules: Rules, want: bytes | None, got: bytes | None
) -> Answer:
    """Point at the difference in a long line, and name one that is hard to see."""

    def agree(loosely: Rules) -> bool:
        return not first_difference(
            lines_of(case.answer, loosely), lines_of(output, loosely), loosely
        )

    reason = ""
    if want is not None and got is not None:
        pair = first_difference([want], [got], rules)
        assert pair
        ends = (Token(b"", line, 0, len(line)) for line in (want, got))
        a, b = excerpts(*(end if t is END else t for t, end in zip(pair, ends, strict=True)))
        miss = replace(miss, expected=decode(a), actual=decode(b))
        if same_line(want, got, replace(rules, ignore_case=True)):
            reason = "only the letter case differs"
    if agree(replace(rules, spacing="none")):
        exact = rules.spacing == "exact"
        reason = "only the white space differs" if exact else "only the line breaks differ"
        if exact and got and not got.endswith(b"\n"):
            reason += ": the last line is not ended"
    return replace(miss, reason=reason)


def ask_checker(
    checker: Command, runner: Runner, case: Case, output: Path, verbose: bool = False
) -> Finding:
    """Exit code 0 accepts, and any other rejects. A checker that crashes has said neither."""
    command = checker.given(case.input, output, case.answer)
    with runner.run(command, None, TOOL_LIMITS, merge_stderr=True) as run:
        words = head(run.output).strip()
    last = words.rpartition("\n")[2]
    crashed = re.search("Traceback .most recent|Exception in thread|panicked at", words)
    if run.failure and (run.failure != "RE" or run.code < 0 or crashed):
        if "AssertionError" not in words:  # the usual way for a Python checker to reject
            raise JudgeError(f"the checker failed: {run.reason}" + (f": {last}" if last else ""))
        words = last
    reason = f"the checker rejects it ({words or run.reason})" if run.failure else None
    finding = whole_finding(case, output, reason, verbose)
    if reason:
        return replace(finding, only_first_line=only_first_line(case, output))
    return replace(finding, passed=case.queries)
