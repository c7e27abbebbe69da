"""See that a checker accepts a right output and rejects nonsense, before relying on it."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from kata.base.errors import JudgeError, KataError
from kata.base.files import shortest
from kata.base.stderr import warn
from kata.base.textfile import MIB
from kata.run.runner import Runner

Ask = Callable[[Path], tuple[str | None, str]]  # why an output is rejected, and what was printed
SAYS_WRONG = re.compile(r"(?im)^(?:WA|wrong|incorrect)\b.{0,60}")
NUMBER, WORD = re.compile(rb"-?\d{1,18}"), re.compile(rb"[^\s\d.-]+")
HOW_TO_REJECT = "a checker rejects by its exit code"


def nonsense(answer: bytes) -> Iterator[bytes]:
    """Wrong outputs in the shape of the answer, since a checker that crashes on one that it cannot
    parse shows nothing. The later ones are milder, and may even be right."""
    shape = answer[:MIB] if answer.strip() else b"1\n"
    wordless = WORD.sub(b"nonsense", shape)
    yield NUMBER.sub(b"-987654321", wordless)
    yield NUMBER.sub(b"987654320", WORD.sub(lambda word: b"?" * len(word[0]), shape))
    if NUMBER.search(shape):
        yield NUMBER.sub(lambda number: b"%d" % (int(number[0]) + 1), shape)
        yield NUMBER.sub(b"1", shape)


def fault_of(ask: Ask, answer: Path, output: Path) -> str | None:
    """A blank answer is no model output: the checker may need only the input."""
    text = answer.read_bytes()
    try:
        if text.strip() and (reason := ask(answer)[0]):
            return f"rejects the expected answer itself{reason.partition(' rejects it')[2][:200]}"
    except JudgeError as error:
        return f"fails on the expected answer itself ({error})"
    accepted = False
    for wrong in dict.fromkeys(nonsense(text)):
        output.write_bytes(wrong)
        with suppress(JudgeError):
            if wrong != text:
                reason, said = ask(output)
                if reason:
                    return None
                if fault := contradiction(said):
                    return fault
                accepted = True
    return f"accepts nonsense as an output; {HOW_TO_REJECT}" if accepted else None


def contradiction(said: str) -> str | None:
    """In what a checker printed as it accepted."""
    line = SAYS_WRONG.search(said)
    return line and f"prints {line[0]!r} and yet accepts; {HOW_TO_REJECT}"


class Trust:
    """A checker that fails is refused if it was found by its name, and warned of if it was named.
    `is_tried` is off where the answer is not an output that it could be given."""

    def __init__(self, checker: Path, by_name: bool, is_tried: bool = True) -> None:
        self.checker, self.by_name, self.is_due = checker, by_name, is_tried
        self.fault: str | None = None
        self._lock = threading.Lock()

    def examine(self, ask: Ask, answer: Path, runner: Runner, accepting: str | None) -> None:
        """After each of its verdicts. `accepting` is what it printed, if it accepted."""
        with self._lock:
            before = self.fault
            self.fault = self.fault or contradiction(accepting or "")
            if self.is_due and not self.fault:
                with runner.folder() as folder:
                    self.fault = fault_of(ask, answer, folder / "output")
            self.is_due = False
            if self.fault and self.by_name:
                raise KataError(
                    f"{shortest(self.checker)}: {self.fault}. Mend it, rename it if it is no "
                    "checker, or name it with --checker to use it as it is"
                )
            if self.fault and not before:
                warn(f"the checker {shortest(self.checker)} {self.fault.partition(' (')[0]}")
