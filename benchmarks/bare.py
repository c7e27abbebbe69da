"""The baseline for the runner: two threads that spawn and compare, with no limits."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def passes(input: Path) -> bool:
    with open(input) as stdin:
        done = subprocess.run([sys.executable, sys.argv[2]], stdin=stdin, capture_output=True)
    return done.stdout == input.with_suffix(".out").read_bytes()


if __name__ == "__main__":
    with ThreadPoolExecutor(2) as threads:
        sys.exit(not all(threads.map(passes, Path(sys.argv[1]).glob("*.in"))))
