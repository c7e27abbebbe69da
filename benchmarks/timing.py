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


def run(*words: object, input: Path | None = None, code: int = 0, keep: bool = False) -> bytes:
    with open(input or os.devnull) as stdin:
        command = [str(word) for word in words]
        stdout = subprocess.PIPE if keep else subprocess.DEVNULL
        done = subprocess.run(
            command, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, env=ENVIRONMENT
        )
    if done.returncode != code:
        sys.exit(f"{command} gave exit code {done.returncode}:\n{done.stderr.decode()[-2000:]}")
    return done.stdout


def race(rivals: Mapping[str, Callable[[], object]], turns: int = 7) -> list[list[float]]:
    """Each rival's times, after one turn to warm up."""
    times: dict[str, list[float]] = {name: [] for name in rivals}
    for _ in range(turns + 1):
        for name, work in rivals.items():
            start = time.perf_counter()
            work()
            times[name].append(time.perf_counter() - start)
    for name, (_, *kept) in times.items():
        median, spread = statistics.median(kept), statistics.stdev(kept)
        print(f"  {name:<32}{median:8.3f} s ± {spread:.3f}, best {min(kept):.3f}")
    return [kept for _, *kept in times.values()]


def ratio(times: list[float], baseline: list[float]) -> float:
    """The median over the turns, since a machine's speed drifts from one turn to the next."""
    return statistics.median(a / b for a, b in zip(times, baseline, strict=True))


def against(what: str, figure: float, most: float) -> None:
    print(f"  {what}: {figure:.2f}; at most {most:g} is {'met' if figure <= most else 'MISSED'}")
