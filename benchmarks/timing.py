"""Time rivals in turn, so that a busy machine slows them alike."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KATA = (sys.executable, "-m", "kata")
# As on a user's machine: output is buffered, and bytecode is cached.
UNUSUAL = ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")
ENVIRONMENT = {k: v for k, v in os.environ.items() if k not in UNUSUAL} | {"PYTHONPATH": str(ROOT)}


def run(*words: object, input: Path | None = None, code: int = 0) -> bytes:
    with open(input or os.devnull) as stdin:
        command = [str(word) for word in words]
        done = subprocess.run(command, stdin=stdin, capture_output=True, env=ENVIRONMENT)
    if done.returncode != code:
        sys.exit(f"{command} gave exit code {done.returncode}:\n{done.stderr.decode()[-2000:]}")
    return done.stdout


def medians(rivals: Mapping[str, Callable[[], object]], turns: int = 7) -> list[float]:
    """Print and return each rival's median time, after one turn to warm up."""
    times: dict[str, list[float]] = {name: [] for name in rivals}
    for _ in range(turns + 1):
        for name, work in rivals.items():
            start = time.perf_counter()
            work()
            times[name].append(time.perf_counter() - start)
    for name, (_, *kept) in times.items():
        print(f"  {name:<34}{statistics.median(kept):8.3f} s ± {statistics.stdev(kept):.3f}")
    return [statistics.median(each[1:]) for each in times.values()]


def against(what: str, figure: float, most: float) -> None:
    print(f"  {what}: {figure:.2f}; at most {most:g} is {'met' if figure <= most else 'MISSED'}")
