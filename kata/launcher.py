"""Start, watch and end one process at a time. A program of its own, started by run.py.

A child's peak memory starts from that of the process that forked it, so the forking is done
here, where little is imported. Requests come on stdin and replies go to stdout, marshalled.
When stdin closes, for whatever reason, everything below this process is killed.
"""

import marshal
import os
import resource
import select
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
else:
    import _signal as signal  # without the enums, which would add a MiB to every peak

MIB = 2**20
POLL_S = 0.02
STDERR_KEPT = 16_384
HAS_PROC = os.path.exists(f"/proc/self/task/{os.getpid()}/children")
RSS_UNIT = 1 if sys.platform == "darwin" else 1024
PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans() -> None:
    """On Linux, a process whose parent dies then becomes our child, so none can slip away."""
    if HAS_PROC:
        try:
            import ctypes
        except ImportError:
            return
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def read_proc(path: str) -> list[bytes]:
    try:
        with open(f"/proc/{path}", "rb") as file:
            return file.read().split()
    except OSError:  # it has just ended
        return []


def descendants() -> list[int]:
    family = [os.getpid()]
    for pid in family if HAS_PROC else ():
        try:
            threads = os.listdir(f"/proc/{pid}/task")
        except OSError:
            continue
        family += [int(child) for t in threads for child in read_proc(f"{pid}/task/{t}/children")]
    return family[1:]


def memory_by_ps(group: int) -> int:
    with os.popen("ps -A -o pgid= -o rss=") as table:
        return sum(int(rss) * 1024 for pgid, rss in map(str.split, table) if int(pgid) == group)


def memory_in_use(group: int) -> tuple[int, int]:
    """The bytes that the solution holds now, and in how many processes."""
    if not HAS_PROC:
        return memory_by_ps(group), 1
    family = descendants()
    if len(family) == 1:
        return sum(map(int, read_proc(f"{family[0]}/statm")[1:2])) * resource.getpagesize(), 1
    # Pss counts a page that processes share just once.
    rollups = [read_proc(f"{pid}/smaps_rollup") for pid in family]
    kib = sum(int(words[words.index(b"Pss:") + 1]) for words in rollups if b"Pss:" in words)
    return kib * 1024, len(family)


def kill_all(*known: int) -> dict[int, tuple[int, resource.struct_rusage]]:
    """Kill and collect every process below this one. Returns each child's status and usage."""
    ended = {}
    try:
        while True:
            for pid in (*known, *descendants()):
                try:  # noqa: SIM105 (importing contextlib would cost memory)
                    os.kill(pid, signal.SIGKILL)
                except OSError:
                    pass
            known = ()
            pid, status, usage = os.wait4(-1, 0)
            while pid:
                ended[pid] = status, usage
                pid, status, usage = os.wait4(-1, os.WNOHANG)
    except ChildProcessError:
        return ended


def become(
    command: list[str], environment: dict[str, str], folder: str, streams: list[int], stack: int
) -> None:
    """Turn the forked child into the solution."""
    try:
        os.setsid()
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
        os.chdir(folder)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        _, hard = resource.getrlimit(resource.RLIMIT_STACK)
        stack = stack if hard == resource.RLIM_INFINITY else min(stack, hard)
        try:  # noqa: SIM105
            resource.setrlimit(resource.RLIMIT_STACK, (stack, hard))
        except (OSError, ValueError):  # macOS may refuse even that
            pass
        for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored_by_python, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
        os.execve(command[0], command, environment)
    except OSError as error:
        os.write(2, f"cannot start it: {error.strerror}; check its #! line\n".encode())
    finally:
        os._exit(127)


class Capture:
    """Copies stdout to a file, up to a limit, and keeps the end of stderr."""

    def __init__(self, path: str, room: int) -> None:
        if os.path.exists(path):
            os.unlink(path)  # ext4 writes a truncated file out at once, which is slow
        self.file = os.open(path, os.O_WRONLY | os.O_CREAT, 0o600)
        self.room, self.stderr = room, b""
        (self.out, self.child_out), (self.err, self.child_err) = os.pipe(), os.pipe()
        self.pipes = [self.out, self.err]

    def pump(self, wait_s: float, *others: int) -> list[int]:
        ready, _, _ = select.select([*self.pipes, *others], [], [], max(0, wait_s))
        for pipe in set(ready).intersection(self.pipes):
            data = os.read(pipe, 65_536)
            if not data:
                self.pipes.remove(pipe)
            elif pipe == self.err:
                self.stderr = (self.stderr + data)[-STDERR_KEPT:]
            else:
                self.room -= len(data)
                while data:
                    data = data[os.write(self.file, data) :]
        return ready

    def close(self) -> None:
        for stream in (self.file, self.out, self.err):
            os.close(stream)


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
) -> tuple[str | None, int, float, float, int, bytes]:
    """Returns the limit that stopped it, its exit code, wall and CPU time, peak and stderr."""
    capture, stdin = Capture(output, output_limit), os.open(input, os.O_RDONLY)
    start = time.perf_counter()
    if not (pid := os.fork()):
        stderr = capture.child_out if merge_stderr else capture.child_err
        become(command, environment, folder, [stdin, capture.child_out, stderr], max(memory, MIB))
    for stream in (stdin, capture.child_out, capture.child_err):
        os.close(stream)

    stopped, peak, before, next_look, ended = None, 0, 0, POLL_S, {}
    try:
        while not stopped:
            ready = capture.pump(start + next_look - time.perf_counter(), 0, child_ended)
            wall_s = time.perf_counter() - start
            if 0 in ready:
                sys.exit()
            if child_ended in ready:
                os.read(child_ended, 4096)
                done, status, usage = os.wait4(pid, os.WNOHANG)
                if done:
                    ended[pid] = status, usage
                    break
            if wall_s >= next_look:
                now, processes = memory_in_use(pid)
                # A child about to exec shows its parent's memory, so a sum must be seen twice.
                peak, before = max(peak, now if processes == 1 else min(now, before)), now
                next_look = min(wall_s + (POLL_S if HAS_PROC else 3 * POLL_S), time_s)
            if peak > memory:
                stopped = "MLE"
            elif capture.room < 0:
                stopped = "OLE"
            elif wall_s >= time_s:
                stopped = "TLE"
    finally:
        ended |= kill_all(-pid) if ended else kill_all(-pid, pid)
    drain_until = time.perf_counter() + 1  # where orphans are not adopted, one may still write
    while capture.room >= 0 and time.perf_counter() < drain_until and capture.pump(0):
        pass
    capture.close()

    usages = [usage for _, usage in ended.values()]
    cpu_s = sum(usage.ru_utime + usage.ru_stime for usage in usages)
    peak = max(peak, *(usage.ru_maxrss * RSS_UNIT for usage in usages))
    code = os.waitstatus_to_exitcode(ended[pid][0])
    return "OLE" if capture.room < 0 else stopped, code, wall_s, cpu_s, peak, capture.stderr


def serve() -> None:
    child_ended, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    try:
        while True:
            request = marshal.load(sys.stdin.buffer)
            try:
                reply = marshal.dumps(run(child_ended, *request))
            except OSError as error:
                reply = marshal.dumps(str(error))
            sys.stdout.buffer.write(reply)
            sys.stdout.buffer.flush()
    except (EOFError, BrokenPipeError, SystemExit):
        os._exit(0)


def main() -> None:
    signal.pthread_sigmask(signal.SIG_SETMASK, signal.valid_signals() - {signal.SIGCHLD})
    adopt_orphans()
    # A solution can still kill or stop its parent, so the parent has a parent to clear up.
    if server := os.fork():
        os.waitpid(server, os.WUNTRACED)
        kill_all(*([] if HAS_PROC else [server]))
        os._exit(0)
    adopt_orphans()
    serve()
