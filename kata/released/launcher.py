"""The launcher's functions as they were released: with tuples for requests and replies."""

import sys
from pathlib import Path
from typing import Any

from kata.problem.limits import Limits
from kata.run.launcher import dialogue, program, server, single
from kata.run.launcher.messages import DialogueReport, DialogueRequest, Job, RunRequest
from kata.run.launcher.messages import Report as NamedReport
from kata.run.records import Run, Start
from kata.run.runner import read_report

WARM, HASTY = "", "-"
Report = tuple[str | None, int, float, float, int, bytes, float]
Request = tuple[list[str], dict[str, str], str, float, int, int]
REPORT = "stopped", "code", "wall_s", "cpu_s", "peak_bytes", "stderr", "queued_s"


def as_job(
    command: list[str],
    environment: dict[str, str],
    folder: str,
    time_s: float = 0,
    memory: int = 0,
    output_limit: int = 0,
    largest_file: int = 0,
) -> Job:
    start = {WARM: Start.WARM, HASTY: Start.SPAWN}.get(command[0], Start.FORK)
    words = {WARM: [sys.executable], HASTY: []}.get(command[0], command[:1]) + command[1:]
    return Job(
        words=words,
        start=start,
        environment=environment,
        folder=folder,
        time_s=time_s,
        memory_bytes=memory,
        output_bytes=output_limit,
        file_bytes=largest_file,
    )


def as_request(is_dialogue: bool, *values: Any) -> RunRequest | DialogueRequest:
    if is_dialogue:
        solution, interactor = as_job(*values[0]), as_job(*values[1])
        return DialogueRequest(
            solution=solution, interactor=interactor, transcript=values[2], accepting=values[3]
        )
    return RunRequest(
        job=as_job(*values[:3], *values[6:10]),
        input=values[3],
        output=values[4],
        merge_stderr=values[5],
        own_streams=values[10] if values[10:] else (),
    )


def as_reply(report: Any) -> Any:
    if isinstance(report, DialogueReport):
        reports = as_reply(report.solution), as_reply(report.interactor)
        return *reports, report.interactor_first, report.both_waited
    return report and tuple(getattr(report, name) for name in REPORT)


def read_reply(reply: Any, limits: Limits, output: Path) -> Run:
    return read_report(
        reply and NamedReport(**dict(zip(REPORT, reply, strict=True))), limits, output
    )


def answer(child_ended: int, is_dialogue: bool, *request: Any) -> Any:
    return as_reply(server.answer(child_ended, as_request(is_dialogue, *request)))


def run(
    child_ended: int,
    command: list[str],
    environment: dict[str, str],
    folder: str,
    input: str,
    output: str,
    merge_stderr: bool,
    time_s: float,
    memory: int,
    output_limit: int,
    largest_file: int = 0,
    own_streams: tuple[int, ...] = (),
) -> Any:
    job = as_job(command, environment, folder, time_s, memory, output_limit, largest_file)
    request = RunRequest(
        job=job, input=input, output=output, merge_stderr=merge_stderr, own_streams=own_streams
    )
    return as_reply(single.run(child_ended, request))


def converse(
    child_ended: int, solution: Request, interactor: Request, transcript: str, accepting: int
) -> Any:
    return answer(child_ended, True, solution, interactor, transcript, accepting)


def become(
    command: list[str],
    environment: dict[str, str],
    folder: str,
    streams: list[int],
    stack: int,
    largest_file: int = 0,
) -> None:
    program.exec_job(
        as_job(command, environment, folder, largest_file=largest_file), streams, stack
    )


def start(
    command: list[str],
    environment: dict[str, str],
    folder: str,
    streams: list[int],
    stack: int,
    largest_file: int,
) -> int:
    return program.start(
        as_job(command, environment, folder, largest_file=largest_file), streams, stack
    )


class Program(program.Program):
    def __init__(
        self,
        command: list[str],
        environment: dict[str, str],
        folder: str,
        streams: list[int],
        time_s: float,
        memory: int,
        largest_file: int = 0,
        patient: bool = False,
    ) -> None:
        job = as_job(command, environment, folder, time_s, memory, 0, largest_file)
        super().__init__(job, streams, patient)

    def report(self, ended: Any, stderr: bytes) -> Any:
        return as_reply(super().report(ended, stderr))


class Side(dialogue.Side):
    def __init__(self, mark: bytes, request: Request, patient: bool) -> None:
        super().__init__(mark, as_job(*request), patient)


class Dialogue(dialogue.Dialogue):
    def __init__(self, child_ended: int, solution: Request, interactor: Request, path: str) -> None:
        super().__init__(child_ended, as_job(*solution), as_job(*interactor), path)
