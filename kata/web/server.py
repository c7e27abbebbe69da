"""Run the pages and the judge's queue in one process, until it is stopped."""

import logging
import socket
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress

from waitress.server import create_server

from kata.base.errors import KataError
from kata.base.stderr import warn
from kata.contest.queue import Queue
from kata.contest.record import Record
from kata.contest.roster import Codes
from kata.problem.verdicts import Verdict
from kata.run.runner import Runner
from kata.web.app import LARGEST_REQUEST, create_app

IDLE_S, RETRY_S = 0.5, 5  # between looks at a record that terminal commands change too
THREADS, MOST_CONNECTIONS = 8, 800


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        why = str(getattr(error, "strerror", None) or error).split(" (while")[0]
        raise KataError(f"cannot listen on {host} port {port}: {why}; see --host, --port") from None


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = own_address()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_address() -> str:
    """The first that Linux lists outside the loopback, or else the machine's name."""
    with suppress(OSError), open("/proc/net/fib_trie") as table:
        words = table.read().split()
        for place, word in enumerate(words):
            if word == "LOCAL" and words[place - 2] == "/32" and words[place - 3][:4] != "127.":
                return words[place - 3]
    return socket.gethostname()


def work(queue: Queue, arrived: threading.Event) -> None:
    while not queue.runner.is_closed:
        arrived.clear()
        try:
            if not (judged := queue.judge_next()):
                arrived.wait(IDLE_S)
            elif judged.verdict == Verdict.JE:
                warn(f"JE on {judged.name}'s {judged.problem}: {(judged.failure or {})['why']}")
        except CancelledError:
            return
        except (KataError, OSError) as error:  # such as a full disk; the submission still waits
            warn(f"the judge must wait: {error}")
            arrived.wait(RETRY_S)


def serve(
    record: Record, codes: Codes, host: str, port: int, sandboxed: bool, tell: Callable[[str], None]
) -> None:
    """`tell` is given the address, once requests are taken there."""
    arrived = threading.Event()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it remarks on every burst
    with listen(host, port) as listener, Runner() as runner:
        app, url = create_app(record, codes, arrived.set), url_of(listener)
        app.config["ADDRESS"] = url  # for the slips with the codes
        server = create_server(
            app,
            sockets=[listener],
            threads=THREADS,
            connection_limit=MOST_CONNECTIONS,
            channel_timeout=30,
            asyncore_use_poll=True,
            max_request_body_size=8 * LARGEST_REQUEST,  # below this, the app words the refusal
            ident="kata",
        )
        queue = Queue(record, runner, sandboxed)
        threading.Thread(target=work, args=(queue, arrived), daemon=True).start()
        tell(url)
        server.run()
