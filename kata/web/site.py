"""Who is asking, and what they may see. Every route goes through these."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from flask import abort, current_app, g, redirect, request, url_for

from kata.base.errors import KataError
from kata.contest import queue
from kata.contest.model import Round, Submission, Task
from kata.contest.record import Record
from kata.contest.roster import Codes, is_code
from kata.contest.rules import close_round
from kata.contest.score import is_over


@dataclass(frozen=True)
class Site:
    record: Record
    codes: Codes
    arrived: Callable[[], None]  # wakes the queue
    boards: dict[bool, Any] = field(default_factory=dict)  # the last public one, and the jury's


class Visitor(NamedTuple):
    name: str
    is_jury: bool = False


def site() -> Site:
    found: Site = current_app.extensions["site"]
    return found


def this_round() -> Round:
    """As it was when the request came."""
    contest: Round = g.contest
    return contest


def visitor_with(code: str) -> Visitor | None:
    codes, code = site().codes, code[:100]
    if not code:
        return None
    if is_code(code, codes.jury):
        return Visitor("Jury", is_jury=True)
    return next((Visitor(n) for n in this_round().roster if is_code(code, codes.of(n))), None)


def signed_in() -> Visitor:
    visitor: Visitor | None = g.visitor
    if not visitor and request.blueprint == "api":
        abort(401, "expected a valid code")
    if not visitor:
        abort(redirect(url_for("pages.home")))
    return visitor


def require_begun() -> None:
    if not signed_in().is_jury and this_round().started is None:
        abort(403, "The round has not begun.")


def open_task(letter: str) -> Task:
    require_begun()
    contest = this_round()
    return next(
        (t for t in contest.problems if contest.letter(t) == letter.upper()), None
    ) or abort(404)


def open_submission(id: str) -> Submission:
    """Another contestant's is not even said to exist."""
    visitor = signed_in()
    found = next((each for each in this_round().submissions if each.id == id), None)
    return found if found and (visitor.is_jury or found.name == visitor.name) else abort(404)


def may_review() -> bool:
    """Whether to show failing inputs and write-ups. The round can then never open again."""
    if signed_in().is_jury:
        return True
    if over := is_over(this_round(), g.now):
        close_round(site().record.folder, this_round(), g.now)
    return over


def take_submission(problem: str, filename: str, source: bytes) -> str:
    require_begun()
    if (visitor := signed_in()).is_jury:
        abort(403, "The jury cannot submit; add a contestant to try it with.")
    contest = this_round()
    tasks = contest.tasks | {contest.letter(task): task for task in contest.problems}
    if not (task := tasks.get(problem) or tasks.get(problem.strip().upper())):
        letters = ", ".join(map(contest.letter, contest.problems))
        raise KataError(f"expected a problem among {letters}, got {problem[:40]!r}")
    id = queue.receive(site().record, visitor.name, task, filename, source, g.now)
    site().arrived()
    return id


def refusal_status(error: KataError) -> int:
    return {queue.TooLargeError: 413, queue.TooManyError: 429}.get(type(error), 400)


@contextmanager
def as_servers_fault() -> Iterator[None]:
    """For reading the round's own files, whose errors are neither the visitor's nor for them."""
    try:
        yield
    except KataError as error:
        raise OSError(str(error)) from None
