"""Read and append to the learner's journal. docs/journal.md gives the format."""

import fcntl
import hashlib
import json
import os
from pathlib import Path
from typing import NamedTuple

from kata.base.stderr import warn

FORMAT = 1
LATEST_TIME = 2**36  # a later one cannot be shown as a date


class Entry(NamedTuple):
    event: str  # "attempt", "hint", "explain" or "again"
    problem: str
    time: float
    verdict: str = ""
    score: float = 0
    counts: bool = False  # it was graded under the kata's own limits and checker
    solved: bool = False
    slowest_s: float = 0
    file: str = ""  # where the source was
    copy: str = ""  # where its copy is, in the journal's folder
    hint: int = 0  # from 1


KINDS = {
    name: (int, float) if kind is float else (kind,) for name, kind in Entry.__annotations__.items()
}


def journal_file() -> Path:
    base = os.environ.get("XDG_DATA_HOME", "")
    home = base if os.path.isabs(base) else os.path.expanduser("~/.local/share")
    return Path(home, "kata", "journal.jsonl")


def parse(line: str) -> Entry:
    values = json.loads(line)
    if values["format"] != FORMAT:
        raise NotImplementedError
    known = {key: value for key, value in values.items() if type(value) in KINDS.get(key, ())}
    if len(known) + 1 < len(values) and any(key in KINDS for key in values.keys() - known):
        raise ValueError
    if not 0 <= (entry := Entry(**known)).time < LATEST_TIME:
        raise ValueError
    return entry


def read_journal() -> list[Entry]:
    """A line that cannot be read is left out, with a warning, and stays in the file."""
    path, entries, faults = journal_file(), [], []
    try:
        text = path.read_text("utf-8-sig", "replace")
    except OSError as error:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            warn(f"{path}: {error.strerror}; going on without your progress")
        return []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            entries += [parse(line)] if line.strip() else []
        except NotImplementedError:
            faults.append(f"{number}: expected format {FORMAT}; this entry needs a newer kata")
        except (ValueError, LookupError, TypeError, RecursionError):
            faults.append(f"{number}: expected a whole entry, as one JSON object")
    if faults:
        warn(f"{path}:{faults[0]}; left out" + f", with {len(faults) - 1} more" * bool(faults[1:]))
    return entries


def append(entry: Entry, source: bytes | None = None) -> bool:
    """Whether it is on the disk. If it cannot be written, that is only a warning."""
    path = journal_file()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with open(path, "a+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            if source is not None:
                entry = entry._replace(copy=keep_copy(path.parent, source, Path(entry.file).suffix))
            is_attempt = entry.event == "attempt"
            values = {k: v for k, v in entry._asdict().items() if v or (is_attempt and k != "hint")}
            size = file.seek(0, os.SEEK_END)
            is_cut_short = size and os.pread(file.fileno(), 1, size - 1) != b"\n"
            line = "\n" * bool(is_cut_short) + json.dumps({"format": FORMAT, **values}) + "\n"
            file.write(line.encode())
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        warn(f"{path}: {error.strerror}; this is not recorded")
        return False
    return True


def keep_copy(folder: Path, source: bytes, ending: str) -> str:
    name = f"sources/{hashlib.sha256(source).hexdigest()}{ending}"
    (folder / "sources").mkdir(exist_ok=True)
    with open(draft := folder / "sources" / ".draft", "wb") as file:  # the journal's lock guards it
        file.write(source)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / name)
    return name
