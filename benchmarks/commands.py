"""How long the everyday commands take, beside a bare Python: python3 -m benchmarks.commands"""

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.timing import KATA, ROOT, race, run

PITFALLS = [ROOT / "ordf10/pitfalls/float_sqrt.py", *sorted(ROOT.glob("torus_nav/pitfalls/*.py"))]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        rounds, seeds = (Path(name, str(number)) for number in count()), count()

        def stress(pitfall: Path) -> bytes:
            return run(*KATA, "stress", pitfall.parents[1], pitfall, "--seed", next(seeds), code=1)

        rivals: dict[str, Callable[[], object]] = {
            "python3 -c pass": partial(run, sys.executable, "-c", "pass"),
            "run_tests.py": partial(run, sys.executable, ROOT / "run_tests.py"),
            "contest start": lambda: run(*KATA, "contest", "start", "--dir", next(rounds)),
            "contest start --random 4": lambda: run(
                *KATA,
                "contest",
                "start",
                "--random",
                4,
                "--seed",
                next(seeds),
                "--dir",
                next(rounds),
            ),
            "contest status": partial(run, *KATA, "contest", "status", "--dir", Path(name, "0")),
            "tfwr modular.py": partial(run, *KATA, "tfwr", ROOT / "torus_nav/game/modular.py"),
        }
        for pitfall in PITFALLS:
            rivals[f"stress {pitfall.name}"] = partial(stress, pitfall)
        race(rivals, turns=5)


if __name__ == "__main__":
    main()
