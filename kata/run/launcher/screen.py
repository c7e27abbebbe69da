"""Run a generator, a reference and a solution on seed after seed, while all is plainly well.

This gives no verdict. It stops at the first doubt, and that input is then judged as any other.
Linux only.
"""

import os
import resource
import select
import sys
import time

from .messages import SEED, Job, ScreenReport, ScreenRequest
from .processes import RSS_UNIT, descendants, kill, kill_all
from .program import MIB, WARM_MODULE, start

MOST_BYTES = 4 * MIB  # of one input or output, and of a report's inputs together
SPARE_BYTES = 16 * MIB  # a fork's peak leaves out the shared pages that it does not touch
LONGEST_REQUEST = 4096  # that the fork server reads
ODD_BYTES = b"\r", b"\0", b"\xef\xbb\xbf", b"\xff"  # they would be cleaned away, or refused


class Step:
    """One of the programs. Every run of it reads the same file, and writes the same file."""

    def __init__(self, job: Job, input: int, null: int, child_ended: int) -> None:
        self.job, self.words, self.child_ended = job, job.words, child_ended
        self.streams = [input, os.memfd_create("output"), null]
        self.takes_seed = any(SEED in word for word in job.words)
        self.server: tuple[int, int, int] | None = None  # its pid, and our ends of its pipes
        self.wall_s = 0.0

    def serve(self, library: str | None) -> None:
        """Start it as a server, where it can be one: a native program with the library in it."""
        job = self.job
        is_resident = job.start == "resident" and sys.modules[WARM_MODULE].can_serve(job.words[1])
        fits = sum(len(os.fsencode(word)) + 32 for word in job.words[1:]) < LONGEST_REQUEST
        if fits and (library or is_resident):
            (requests, ask), (hear, replies) = os.pipe(), os.pipe()
            own = job.environment
            job.environment = own | {"LD_PRELOAD": library or "", "LD_BIND_NOW": "1"}
            pid = start(job, [*self.streams, requests, replies], job.memory_bytes)
            self.server, job.environment = (pid, ask, hear), own
            os.close(requests)
            os.close(replies)
        if job.start == "resident":
            vars(job).update(start="warm")  # for any run without the server

    def stop_serving(self) -> None:
        if self.server:
            pid, *pipes = self.server
            kill(*descendants(pid), pid)
            for pipe in pipes:
                os.close(pipe)
        self.server = None

    def output(self, seed: int) -> bytes | None:
        """None unless it ends well, and well within its limits."""
        job, (input, output, _) = self.job, self.streams
        if self.takes_seed:
            job.words = [word.replace(SEED, str(seed)) for word in self.words]
        os.ftruncate(output, 0)
        os.lseek(output, 0, os.SEEK_SET)
        os.lseek(input, 0, os.SEEK_SET)
        began = time.perf_counter()
        peak = (
            self.served_peak(began, *self.server[1:]) if self.server else self.started_peak(began)
        )
        self.wall_s = time.perf_counter() - began
        if peak is None and self.server and self.wall_s < job.time_s:  # the server has ended
            self.stop_serving()
            return self.output(seed)
        if (
            peak is None
            or not 0 <= peak < job.memory_bytes - SPARE_BYTES
            or self.wall_s > job.time_s
        ):
            return None
        size = os.fstat(output).st_size
        return os.pread(output, size, 0) if size < min(MOST_BYTES, job.output_bytes) else None

    def wait_for(self, pipe: int, began: float) -> bytes:
        left_s = max(0, began + self.job.time_s - time.perf_counter())
        ready, _, _ = select.select([0, pipe], [], [], left_s)
        if 0 in ready:
            sys.exit()
        return os.read(pipe, 64) if ready else b""

    def served_peak(self, began: float, ask: int, hear: int) -> int | None:
        try:
            os.write(ask, os.fsencode("\0".join(self.job.words[1:]) + "\0"))
        except BrokenPipeError:
            return None
        reply = self.wait_for(hear, began)
        return int.from_bytes(reply, sys.byteorder, signed=True) * RSS_UNIT if reply else None

    def started_peak(self, began: float) -> int | None:
        pid = start(self.job, self.streams, self.job.memory_bytes)
        while self.wait_for(self.child_ended, began):
            done, status, usage = os.wait4(pid, os.WNOHANG)
            if done:
                kill(-pid)
                return -1 if status else usage.ru_maxrss * RSS_UNIT
        return None

    def close(self) -> None:
        self.stop_serving()
        os.close(self.streams[1])


def is_plain(text: bytes) -> bool:
    return not any(map(text.__contains__, ODD_BYTES))


def agree(expected: bytes, actual: bytes, exact: bool) -> bool:
    if expected == actual or exact:
        return expected == actual and (not exact or expected.endswith(b"\n"))
    want, got = (text.rstrip().split(b"\n") for text in (expected, actual))
    return list(map(bytes.split, want)) == list(map(bytes.split, got))


def passes(seed: int, reference: Step | None, solution: Step, exact: bool) -> bool:
    if not reference:
        return solution.output(seed) is not None
    expected = reference.output(seed)
    if expected is None or not is_plain(expected):
        return False
    actual = solution.output(seed)
    return actual is not None and agree(expected, actual, exact)


def screen(child_ended: int, request: ScreenRequest) -> ScreenReport:
    report = ScreenReport(passed=[], doubts=False, input=None, solution_s=0.0)
    null, room, deadline = (
        os.open(os.devnull, os.O_RDWR),
        MOST_BYTES,
        time.monotonic() + request.seconds,
    )
    generator = Step(request.generator, null, null, child_ended)
    written = generator.streams[1]
    input = os.open(f"/proc/self/fd/{written}", os.O_RDONLY)  # so that no program can change it
    reference = Step(request.reference, input, null, child_ended) if request.reference else None
    solution = Step(request.solution, input, null, child_ended)
    steps = [step for step in (generator, reference, solution) if step]
    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    try:
        resource.setrlimit(resource.RLIMIT_FSIZE, (min(MOST_BYTES, soft % 2**63), hard))
        for step in steps:
            step.serve(request.fork_server if step.job.words[0] in request.forked else None)
        for seed in range(request.seed, request.seed + request.count):
            text = generator.output(seed)
            if not (text and is_plain(text)):
                report.doubts = True
                break
            if not text.endswith(b"\n"):
                os.pwrite(written, b"\n", len(text))
            if not passes(seed, reference, solution, request.exact) or os.listdir(
                solution.job.folder
            ):
                report.doubts, report.input = True, text
                break
            report.passed.append(text)
            report.solution_s = solution.wall_s
            if (room := room - len(text)) < 0 or time.monotonic() > deadline:
                break
    finally:
        for step in steps:
            step.close()
        kill_all()
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))
        os.close(input)
        os.close(null)
    return report
