"""Precompile <bits/stdc++.h>, which is most of the time that a C++ solution takes to build."""

import fcntl
import os
import re
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from kata.base.stderr import warn
from kata.base.textfile import MIB, head
from kata.build import cache
from kata.build.compiler import ask
from kata.build.stamps import stamp, unchanged, wait_past
from kata.build.toolchains import Toolchain, working_folder
from kata.run.records import Command
from kata.run.runner import Runner

ROOM_NEEDED = 512 * MIB
RETRY_AFTER_S = 3600
# g++ sees for itself whether an earlier macro matters to the header.
# After a #pragma or any code it uses no precompiled header, so none is made.
HARMLESS = r"\s|\ufeff|//.*|/\*[\s\S]*?\*/|#[ \t]*(?:define|undef|if|else|endif)(?:\\\r?\n|.)*"
OPENS_WITH_IT = re.compile(rf'(?:{HARMLESS})*+#\s*include\s*[<"]bits/stdc\+\+\.h[>"]')


def header_for(source: Path, command: Command, toolchain: Toolchain, runner: Runner) -> Path | None:
    """The precompiled header, if the source can use one. It is made the first time."""
    if toolchain.gnu_cpp_flags is None or not OPENS_WITH_IT.match(head(source, MIB)):
        return None
    if not (entry := cache.entry_for("header", toolchain.identity)):
        return None
    if header := kept_header(entry, command):
        return header
    with suppress(OSError), open(entry.with_suffix(".lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)  # if another is making it, do without
        if not kept_header(entry, command) and worth_trying(entry):
            make(entry, command, toolchain, runner)
    return kept_header(entry, command)


def kept_header(entry: Path, command: Command) -> Path | None:
    if kept := cache.load(entry):
        name, written, stamps = kept
        header = entry.with_name(str(name))
        with suppress(OSError):
            if size_and_date(header) == written and unchanged(stamps, working_folder(command)):
                cache.mark_used(header)
                return header
    return None


def size_and_date(header: Path) -> tuple[int, int]:
    """Used in place of a checksum, which would cost much of the time that the header saves."""
    status = header.stat()
    return status.st_size, status.st_mtime_ns


def worth_trying(entry: Path) -> bool:
    failed = entry.with_suffix(".failed")
    if failed.exists() and abs(time.time() - failed.stat().st_mtime) < RETRY_AFTER_S:
        return False
    return shutil.disk_usage(entry.parent).free >= ROOM_NEEDED


def make(entry: Path, command: Command, toolchain: Toolchain, runner: Runner) -> None:
    warn(f"precompiling <bits/stdc++.h> into {entry.parent}, once for these flags")
    source, draft = Path(tempfile.mkdtemp(dir=runner.scratch), "all.h"), entry.with_suffix(".draft")
    source.write_text("#include <bits/stdc++.h>\n")
    words = *(toolchain.gnu_cpp_flags or ()), "-c", "-x", "c++-header", str(source)
    try:
        wait_past(started := time.time_ns())
        inputs = toolchain.inputs([source])
        if not inputs or ask(command, runner, *words, "-o", str(draft)) is None:
            entry.with_suffix(".failed").touch()
        elif stamps := stamp(inputs.without(source), working_folder(command), started):
            with open(draft, "rb") as file:
                os.fsync(file.fileno())
            # Named by its inputs, so that it never replaces a header that a build is using.
            header = draft.replace(entry.with_suffix(f".{stamps[1][:16]}.gch"))
            cache.store(entry, (header.name, size_and_date(header), stamps))
    finally:
        draft.unlink(missing_ok=True)


def folder_with(header: Path, runner: Runner) -> str:
    """A folder to search first. Where g++ cannot use the header, it goes on to the real one."""
    folder = Path(tempfile.mkdtemp(dir=runner.scratch))
    (folder / "bits").mkdir()
    (folder / "bits/stdc++.h.gch").symlink_to(header)
    (folder / "bits/stdc++.h").write_text(
        "#pragma GCC system_header\n#include_next <bits/stdc++.h>\n"
    )
    return str(folder)
