"""Turn test files, however they were saved, into clean cases that a solution can be fed."""

import codecs
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, tee
from pathlib import Path
from random import Random

from kata.base.errors import KataError
from kata.base.textfile import MIB, chunks, decode, encode, ended, oddity, open_text, whole_text
from kata.problem.cases import NO_ANSWER, Case, Pair, label
from kata.problem.layouts import answer_by_layout
from kata.problem.record import Problem
from kata.run.tools import try_each


def new_files(scratch: Path) -> tuple[Path, Path]:
    name = os.urandom(12).hex()
    return scratch / f"{name}.input", scratch / f"{name}.answer"


def size_of(problem: Problem, query: str, where: object, line: int | None = None) -> int | None:
    return largest_of(problem, [(line, query)], where)


def largest_of(
    problem: Problem, queries: Iterable[tuple[int | None, str]], where: object
) -> int | None:
    """Validate the queries, each given with its line in `where`, and return the largest size."""
    if not problem.tools.validate:
        return None
    largest, (queries, again) = None, tee(queries)
    sizes = try_each(problem.tools.validate, ((query,) for _, query in again))
    for (line, query), size in zip(queries, sizes, strict=True):
        if isinstance(size, ValueError):
            place = f"{where}:{line}" if line else where
            odd = f", which holds {oddity(query)}" if oddity(query) else ""
            raise KataError(f"{place}: {size}, got {query[:40]!r}{odd}")
        if isinstance(size, Exception):
            raise size
        if largest is None or size > largest:
            largest = size
    return largest


def load_cases(problem: Problem, scratch: Path, only: str | None = None) -> list[Case]:
    pairs = [p for p in problem.tests if only in (None, p.name, f"{p.name}.in", str(p.input))]
    pairs = pairs or [pair for pair in problem.tests if only in (pair.input.stem, pair.input.name)]
    if not problem.tests and problem.settings.interactive:
        raise KataError(
            f"{problem.folder}: no tests; expected a NAME.in, which the interactor reads"
        )
    if not problem.tests:
        raise KataError(f"{problem.folder}: no tests; expected NAME.in beside NAME.out or NAME.ans")
    if not pairs:
        raise no_such_case(only, [pair.name for pair in problem.tests])
    unanswered = [str(pair.input) for pair in pairs if not (pair.answer or is_unchecked(pair))]
    if unanswered and not problem.settings.interactive:
        expected = answer_by_layout(Path(unanswered[0])) or "a .out or .ans file of that name"
        raise KataError(
            f"{listing(unanswered)}: no answer; expected {expected}. "
            "`kata run` runs an input as it is, `kata add --missing` asks the reference, "
            "and with --interactor FILE a test needs none"
        )
    return [load_case(problem, pair, scratch) for pair in pairs]


def is_unchecked(pair: Pair) -> bool:
    return not pair.answer and pair.input.with_suffix(NO_ANSWER).exists()


def without_answer(case: Case) -> Case:
    case.answer.write_bytes(b"\n" * (case.queries or 0))
    return replace(case, unchecked=True)


def listing(names: Sequence[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def no_such_case(name: str | None, names: Sequence[str]) -> KataError:
    return KataError(f"--case {name}: expected one of {listing(names)}")


def load_input(problem: Problem, pair: Pair, scratch: Path) -> Case:
    """A case whose answer has yet to be written."""
    input, answer = new_files(scratch)
    if problem.settings.one_query_per_line:
        queries, size = copy_queries(problem, pair.input, input)
    else:
        queries, input = None, cleaned(pair.input, scratch)
        size = size_of(problem, whole_text(input), pair.input) if problem.tools.validate else None
    return Case(pair.name, input, answer, queries, size, (), pair.answer, pair.input)


def load_case(problem: Problem, pair: Pair, scratch: Path) -> Case:
    case = load_input(problem, pair, scratch)
    if is_unchecked(pair):
        return without_answer(case)
    if pair.answer and case.queries:
        copy_answers(pair.answer, case.answer, case.queries)
        return case
    return replace(case, answer=cleaned(pair.answer, scratch) if pair.answer else Path(os.devnull))


def cleaned(path: Path, scratch: Path) -> Path:
    """The file itself if it is clean, and otherwise a clean copy."""
    with open_text(path) as saved:
        last = b"\n"
        for last in chunks(path):
            if last.startswith(codecs.BOM_UTF8) or b"\r" in last or b"\0" in last:
                break
        else:
            if last.endswith(b"\n"):
                return path.absolute()
        copy, _ = new_files(scratch)
        with open(copy, "wb") as out:
            text = "\n"
            while more := saved.read(MIB):
                out.write(encode(text := more))
            out.write(b"" if text.endswith("\n") else b"\n")
        return copy


def copy_queries(problem: Problem, source: Path, copy: Path) -> tuple[int, int | None]:
    """Copy the lines that are not blank. Returns their count and the largest size."""
    count = 0
    with open_text(source) as lines, open(copy, "wb") as out:
        for line in lines:
            if not line.isspace():
                count += 1
                out.write(encode(ended(line)))
    if not count:
        raise KataError(f"{source}: is empty; expected one query per line")
    with open_text(source) as lines:
        queries = ((n, line.rstrip("\n")) for n, line in enumerate(lines, 1) if not line.isspace())
        return count, largest_of(problem, queries, source)


def copy_answers(source: Path, copy: Path, queries: int) -> None:
    """Copy one line per query. A blank line is an answer only where the count needs it."""
    total = filled = last_filled = 0
    with open_text(source) as lines:
        for total, line in enumerate(lines, 1):
            if not line.isspace():
                filled, last_filled = filled + 1, total
    if filled != queries and not last_filled <= queries <= total:
        raise KataError(f"{source}: expected {queries} answers, one per query, got {filled}")
    with open_text(source) as lines, open(copy, "wb") as out:
        answers = (line for line in lines if filled != queries or not line.isspace())
        out.writelines(encode(ended(line)) for line in islice(answers, queries))


def write_case(
    name: str, queries: Sequence[str], answers: Sequence[str], per_line: bool, scratch: Path
) -> Case:
    input, answer = new_files(scratch)
    input.write_bytes(encode("\n".join(queries) + "\n"))
    answer.write_bytes(encode("\n".join(answers) + "\n"))
    return Case(name, input, answer, len(queries) if per_line else None)


def one_by_one(case: Case, most: int, scratch: Path) -> Iterator[Case]:
    """A case for each query, or for a seeded sample of them."""
    if case.queries is None:
        yield case
        return
    chosen = set(Random(0).sample(range(case.queries), min(most, case.queries)))
    with open(case.input, "rb") as queries, open(case.answer, "rb") as answers:
        for index, (query, answer) in enumerate(zip(queries, answers, strict=True)):
            if index in chosen:
                one = write_case(
                    case.name, [decode(query[:-1])], [decode(answer[:-1])], True, scratch
                )
                labels = [label(case, index)]
                yield replace(one, size=case.size, labels=labels, unchecked=case.unchecked)
