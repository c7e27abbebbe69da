"""Derive the standings from the submissions, by ICPC or IOI rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kata.contest.record import Round, Submission, Task
from kata.problem.verdicts import Verdict

PENALTY_MINUTES = 20


@dataclass(frozen=True)
class Effort:
    """One person's work on one problem."""

    solved_at: int | None  # the minute of the first AC
    rejected: int  # tries before that, or all of them; compile errors are free
    score: int


@dataclass(frozen=True)
class Standing:
    name: str
    earlier: bool  # from the round that is being raced
    efforts: tuple[Effort, ...]
    rank: int = 0

    @property
    def solves(self) -> list[int]:
        return [effort.solved_at for effort in self.efforts if effort.solved_at is not None]

    @property
    def penalty(self) -> int:
        rejected = sum(effort.rejected for effort in self.efforts if effort.solved_at is not None)
        return sum(self.solves) + PENALTY_MINUTES * rejected

    @property
    def score(self) -> int:
        return sum(effort.score for effort in self.efforts)


def minute(submission: Submission) -> int:
    return int(submission.sent_s // 60)


def elapsed_s(contest: Round, now: float) -> float:
    """Time on the round's clock, which stops at its end and never goes back past a submission."""
    if contest.finished_s is not None:
        return contest.length_s
    return min(max(contest.last_sent_s, now - contest.started), contest.length_s)


def points(task: Task, tries: Sequence[Submission]) -> int:
    """Each subtask counts once, for whichever try passed it."""
    return sum(
        int(subtask.points)
        for index, subtask in enumerate(task.subtasks)
        if any(each.subtasks[index] == Verdict.AC for each in tries)
    )


def effort(task: Task, submissions: Sequence[Submission]) -> Effort:
    tries = [
        each for each in submissions if each.problem == task.name and each.verdict != Verdict.CE
    ]
    for rejected, each in enumerate(tries):
        if each.verdict == Verdict.AC:
            return Effort(minute(each), rejected, points(task, tries))
    return Effort(None, len(tries), points(task, tries))


def standings(contest: Round, now: float) -> list[Standing]:
    clock_s = elapsed_s(contest, now)
    rows = []
    for earlier, everyone in ((False, contest.submissions), (True, contest.earlier)):
        # The earlier round is shown as it stood at the same time on its own clock.
        counted = [
            each
            for each in everyone
            if (each.sent_s <= clock_s if earlier else not contest.is_late(each))
        ]
        for name in sorted({each.name for each in (everyone if earlier else counted)}):
            own = sorted((each for each in counted if each.name == name), key=lambda s: s.sent_s)
            rows.append(Standing(name, earlier, tuple(effort(t, own) for t in contest.problems)))

    def merit(row: Standing) -> tuple[int, ...]:
        if contest.scoring == "ioi":
            return (-row.score,)
        return -len(row.solves), row.penalty, max(row.solves, default=0)

    rows.sort(key=merit)
    return [replace(row, rank=1 + sum(merit(other) < merit(row) for other in rows)) for row in rows]
