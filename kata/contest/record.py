"""Read and write the record of a round. docs/contest-record.md defines the format."""

import json
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from kata.base.errors import KataError
from kata.base.fields import Fields, read_json
from kata.base.files import is_plain_name
from kata.base.store import sync_folder, write_new
from kata.problem import settings
from kata.problem.verdicts import FAILURES, Verdict

FORMAT = 1
HEADER, FINISHED = "contest.json", "finished"
SUBMISSIONS, SUBMISSION, SOURCE = "submissions", "submission.json", "source"
VERDICTS = (Verdict.AC, *FAILURES)
# The judge's own copies, so that the round needs nothing outside its folder.
PROBLEMS, HIDDEN = Path(".judge/problems"), Path(".judge/hidden")
SIZES = Path(".judge/sizes.json")


@dataclass(frozen=True)
class Task:
    """A problem as this round sets it."""

    name: str
    subtasks: tuple[settings.Subtask, ...]


@dataclass(frozen=True)
class Submission:
    name: str
    problem: str
    file: str
    sent_s: float  # after the start
    verdict: str
    subtasks: tuple[str, ...]  # a verdict for each
    failure: Mapping[str, str] | None = None  # kept for the review
    id: str = ""  # the name of its folder


@dataclass(frozen=True)
class Round:
    started: float  # seconds since 1970
    minutes: float
    scoring: str
    seed: int
    problems: tuple[Task, ...]
    earlier: tuple[Submission, ...] = ()  # those of the round to race
    submissions: tuple[Submission, ...] = ()
    finished_s: float | None = None

    @property
    def length_s(self) -> float:
        planned = self.minutes * 60
        return planned if self.finished_s is None else min(planned, self.finished_s)

    @property
    def last_sent_s(self) -> float:
        return max((each.sent_s for each in self.submissions), default=0)

    def letter(self, task: Task) -> str:
        """A to Z, then AA, BB and so on."""
        turn, place = divmod(self.problems.index(task), 26)
        return chr(ord("A") + place) * (turn + 1)

    def is_late(self, submission: Submission) -> bool:
        return submission.sent_s >= self.length_s


def as_bytes(values: Mapping[str, object]) -> bytes:
    return json.dumps({"format": FORMAT, **values}, indent=2).encode() + b"\n"


def submission_values(submission: Submission) -> dict[str, object]:
    return {key: value for key, value in asdict(submission).items() if key != "id"}


def task_values(task: Task) -> dict[str, object]:
    keys = "points", "max_size", "cases"
    subtasks = [{key: getattr(subtask, key) for key in keys} for subtask in task.subtasks]
    return {"name": task.name, "subtasks": subtasks}


def write_header(folder: Path, contest: Round) -> None:
    values = {key: getattr(contest, key) for key in ("started", "minutes", "scoring", "seed")}
    values["problems"] = [task_values(task) for task in contest.problems]
    values["earlier"] = [submission_values(each) for each in contest.earlier]
    write_new(folder / HEADER, as_bytes(values))


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A hidden folder to fill and then rename. Readers skip it, so a kill leaves no half record."""
    folder.mkdir(exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix=".draft-", dir=folder))
    try:
        draft.chmod(folder.stat().st_mode & 0o7777)  # people who share the round can read it
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def commit(draft: Path, name: str) -> None:
    """Rename the draft into place, atomically. It fails if a folder of that name has files."""
    for folder in (*(path for path in draft.iterdir() if path.is_dir()), draft):
        sync_folder(folder)
    draft.rename(draft.with_name(name))
    for folder in (draft.parent, draft.parent.parent):
        sync_folder(folder)


def write_submission(draft: Path, submission: Submission) -> str:
    write_new(draft / SUBMISSION, as_bytes(submission_values(submission)))
    name = f"{int(submission.sent_s):05}-{os.urandom(4).hex()}"
    commit(draft, name)
    return name


def write_finish(folder: Path, finished_s: float) -> None:
    with draft_in(folder) as draft:
        write_new(draft / "finished.json", as_bytes({"finished_s": finished_s}))
        try:
            commit(draft, FINISHED)
        except OSError:
            if not (
                folder / FINISHED / "finished.json"
            ).exists():  # else another command wrote it first
                raise


def read_file(path: Path) -> Fields:
    fields = read_json(path)
    fields.require_format(FORMAT)
    return fields


def plain_name(fields: Fields, key: str) -> str:
    name = fields.get(key, str)
    if not is_plain_name(name):
        raise fields.error(key, f"expected a plain file name, got {name!r}")
    return name


def seconds(fields: Fields, key: str) -> float:
    if not 0 <= (value := fields.get(key, float)) < 1e11:
        raise fields.error(key, f"expected a time from 0 up, got {value}")
    return value


def read_task(fields: Fields) -> Task:
    subtasks = tuple(
        settings.Subtask(
            each.get("max_size", int, None), each.get("points", int), None, each.words("cases")
        )
        for each in fields.tables("subtasks")
    )
    if not subtasks or not all(subtask.cases for subtask in subtasks):
        raise fields.error("subtasks", "expected at least one, each with its cases")
    return Task(plain_name(fields, "name"), subtasks)


def read_submission(fields: Fields, tasks: Mapping[str, Task], id: str = "") -> Submission:
    problem, subtasks = fields.get("problem", str), fields.words("subtasks")
    if problem not in tasks:
        raise fields.error("problem", f"expected one of {', '.join(tasks)}, got {problem!r}")
    if len(subtasks) != len(tasks[problem].subtasks) or not set(subtasks) <= set(VERDICTS):
        raise fields.error("subtasks", "expected one verdict for each subtask")
    failure = fields.table("failure")
    submission = Submission(
        fields.get("name", str),
        problem,
        plain_name(fields, "file"),
        seconds(fields, "sent_s"),
        fields.choice("verdict", VERDICTS, None),
        subtasks,
        {key: failure.get(key, str) for key in failure.values} or None,
        id,
    )
    fields.refuse_the_rest()
    return submission


def read_round(folder: Path) -> Round:
    if not (folder / HEADER).exists():
        raise KataError(f"{folder}: no contest here; begin one with `kata contest start`")
    try:
        return read_record(folder)
    except KataError as error:
        raise KataError(f"{error} (the record is left as it is)") from None


def read_record(folder: Path) -> Round:
    header = read_file(folder / HEADER)
    tasks = {task.name: task for task in map(read_task, header.tables("problems"))}
    if not tasks:
        raise header.error("problems", "expected at least one")
    # Not by glob, which takes a folder that it cannot read for an empty one.
    sent = (folder / SUBMISSIONS).iterdir() if os.path.lexists(folder / SUBMISSIONS) else ()
    submissions = [
        read_submission(read_file(path / SUBMISSION), tasks, path.name)
        for path in sent
        if not path.name.startswith(".") and not path.is_file()
    ]
    finished_s = None
    if os.path.lexists(folder / FINISHED):
        finished_s = seconds(read_file(folder / FINISHED / "finished.json"), "finished_s")
    contest = Round(
        seconds(header, "started"),
        seconds(header, "minutes"),
        header.choice("scoring", ("icpc", "ioi"), None),
        header.get("seed", int),
        tuple(tasks.values()),
        tuple(read_submission(each, tasks) for each in header.tables("earlier")),
        tuple(sorted(submissions, key=lambda each: (each.sent_s, each.id))),
        finished_s,
    )
    header.refuse_the_rest()
    return contest
