"""Turn what a command raises into one line and an exit code."""

import os
import signal
import sys
from collections.abc import Callable

from kata.base.errors import JudgeError, KataError
from kata.base.stderr import warn


def drop_output() -> None:
    """Point stdout at /dev/null, or Python would try to write it again on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def flush() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        drop_output()
        raise OSError(error.errno, error.strerror, "stdout") from None


def reporting_errors(command: Callable[[], int]) -> int:
    try:
        try:
            return command()
        finally:
            flush()
    except KeyboardInterrupt as stop:
        for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(each, signal.SIG_IGN)
        return 128 + int(stop.args[0] if stop.args else signal.SIGINT)
    except BrokenPipeError:
        drop_output()
        return 128 + signal.SIGPIPE
    except JudgeError as error:
        message = f"JE: {error}"
    except KataError as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)

    warn(message)
    return 2
