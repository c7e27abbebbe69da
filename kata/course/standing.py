"""Work out from the journal where the learner stands on each kata, and what comes next."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kata.course.journal import Entry
from kata.problem.record import Problem

DAY_S = 86_400
REVIEW_DAYS = (7, 21, 60, 180, 365)  # after the first solve, the second, and so on
HELPED_DAYS = 2  # after a solve with a hint or the write-up; the intervals then start again


@dataclass
class Standing:
    last: Entry | None = None  # attempt
    best: float | None = None  # score
    fastest: dict[str, float] = field(default_factory=dict)  # solve, by the ending of its file
    due: float | None = None  # the time of its next review, once it is solved
    streak: int = 0  # solves in a row without help, each when it was due
    hints: int = 0
    helped: bool = False  # since it was new, or came due

    def is_open(self, now: float) -> bool:
        return self.due is None or now >= self.due

    def status(self, now: float) -> str:
        if self.due is None:
            return "tried" if self.last else "new"
        return "due" if now >= self.due else "solved"

    def hints_seen(self, now: float) -> int:
        """A review starts from the first hint again."""
        return 0 if self.is_open(now) and not self.helped else self.hints

    def add(self, entry: Entry) -> None:
        if entry.event in ("hint", "explain"):
            self.hints = max(self.hints_seen(entry.time), entry.hint)
            self.helped |= self.is_open(entry.time)
        elif entry.event == "again":
            self.hints = 0
        elif entry.event == "attempt":
            self.last = entry
            if entry.counts and (self.best is None or entry.score > self.best):
                self.best = entry.score
            if entry.solved:
                self.add_solve(entry)

    def add_solve(self, entry: Entry) -> None:
        ending = ending_of(entry)
        if entry.slowest_s and entry.slowest_s < self.fastest.get(ending, float("inf")):
            self.fastest[ending] = entry.slowest_s
        if self.is_open(entry.time):  # solving it again at once is no review
            days = REVIEW_DAYS[min(self.streak, len(REVIEW_DAYS) - 1)]
            self.due = entry.time + DAY_S * (HELPED_DAYS if self.helped else days)
            self.streak, self.helped = 0 if self.helped else self.streak + 1, False


def ending_of(entry: Entry) -> str:
    return entry.file.rpartition(".")[2].lower()


def standings(entries: Iterable[Entry]) -> defaultdict[str, Standing]:
    found: defaultdict[str, Standing] = defaultdict(Standing)
    for entry in entries:
        found[entry.problem].add(entry)
    return found


class Step(NamedTuple):
    kata: Problem
    why: str  # "unfinished", "review" or "new"


def next_step(katas: Sequence[Problem], of: Mapping[str, Standing], now: float) -> Step | None:
    """The latest unfinished work, the oldest review, or the first new kata that is in reach."""

    def having(status: str) -> list[Problem]:
        return [kata for kata in katas if of[kata.name].status(now) == status]

    def tried_at(kata: Problem) -> float:
        return last.time if (last := of[kata.name].last) else 0

    if tried := having("tried"):
        return Step(max(tried, key=tried_at), "unfinished")
    if due := having("due"):
        return Step(min(due, key=lambda kata: of[kata.name].due or 0), "review")
    ready = (kata for kata in having("new") if all(of[name].due for name in kata.settings.after))
    return next((Step(kata, "new") for kata in ready), None)
