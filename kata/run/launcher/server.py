"""A launcher's main loop. Requests come on stdin, and replies go to stdout.

When stdin closes, for whatever reason, everything below this process is killed.
"""

import os
import resource
import sys

from .messages import (
    TYPE_CHECKING,
    DialogueRequest,
    Job,
    Message,
    Refusal,
    RunRequest,
    ScreenRequest,
    receive,
    send,
)
from .processes import HAS_PROC, adopt_orphans, kill_all, signal
from .program import WARM_MODULE, allow_stack
from .single import run

if TYPE_CHECKING:
    from collections.abc import Callable


def answer(child_ended: int, request: RunRequest | DialogueRequest | ScreenRequest) -> Message:
    for job in vars(request).values():
        if isinstance(job, Job) and job.start in ("warm", "resident"):
            sys.modules[WARM_MODULE].prepare(job.words[1:], job.environment)
    if isinstance(request, RunRequest):
        return run(child_ended, request)
    if isinstance(request, ScreenRequest):
        from .screen import screen

        return screen(child_ended, request)
    from .dialogue import converse

    return converse(child_ended, request)


def serve() -> None:
    child_ended, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    try:
        while True:
            request = receive(0)
            try:
                reply = answer(child_ended, request)
            except OSError as error:
                reply = Refusal(errno=error.errno, message=error.strerror)
            send(1, reply)
    except (EOFError, BrokenPipeError, SystemExit):
        os._exit(0)


def main(then: "Callable[[], object]" = serve) -> None:
    signal.pthread_sigmask(signal.SIG_SETMASK, signal.valid_signals() - {signal.SIGCHLD})
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    for stream in sys.argv[2:]:  # the user's own, for the programs that are given them
        os.set_inheritable(int(stream), False)
    adopt_orphans()
    # A solution can still kill or stop its parent, so that parent is a fork, and we clear up.
    if server := os.fork():
        os.waitpid(server, os.WUNTRACED)
        kill_all(*([] if HAS_PROC else [server]))
        os._exit(0)
    adopt_orphans()
    then()


def main_warm() -> None:
    """Start as a launcher does, then exec a Python with the flags and stack that a script gets."""
    _, home, stack, start = sys.argv
    del sys.argv[2:]
    allow_stack(int(stack))  # threads take their size from the limit at the start
    main(lambda: os.execv(sys.executable, [sys.executable, "-c", start, home]))


def serve_warm() -> None:
    __import__(WARM_MODULE, fromlist=["prepare"])
    if not sys.flags.safe_path:
        sys.path.pop(0)
    # Our stdin is a pipe. The script's will be a file, so sys.stdin must be made seekable.
    requests = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    coding = sys.stdin.encoding, sys.stdin.errors
    stdin = open(0, encoding=coding[0], errors=coding[1], newline="\n", closefd=False)  # noqa: SIM115
    vars(sys).update(stdin=stdin, __stdin__=stdin)
    os.dup2(requests, 0)
    serve()
