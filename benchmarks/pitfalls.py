"""Stress every WA pitfall down to its documented input: python3 -m benchmarks.pitfalls [SEED...]"""

import json
import re
import sys
import textwrap

from benchmarks.timing import KATA, run
from kata.load.problem import course


def main() -> None:
    seeds, tried, reached, slowest_s = sys.argv[1:] or ["1"], 0, 0, 0.0
    for problem in course():
        size = problem.tools.validate
        assert size
        for pitfall in (
            each for each in problem.solutions if each.declared == "WA" and not each.needs_full
        ):
            fails = re.search(r"(?m)^Fails:(.*\n(?: .*\n)*)", pitfall.path.read_text())
            assert fails
            documented = textwrap.dedent(" " * len("Fails:") + fails[1]).strip()
            for seed in () if documented.startswith("the test ") else seeds:
                words = problem.folder, pitfall.path, "--seed", seed, "--seconds", 60, "--json"
                found = json.loads(run(*KATA, "stress", *words, code=1, keep=True))
                input = found["counterexample"]["input"]
                ours, its = ((size(text), len(text.split())) for text in (input, documented))
                is_small = ours <= its
                tried, reached = tried + 1, reached + is_small
                slowest_s = max(slowest_s, found["seconds"])
                miss = "" if is_small else f"  MISSED: {input[:60]!r}, not {documented!r}"
                print(
                    f"  {problem.name + ' ' + pitfall.path.stem:<34}{found['seconds']:5.1f} s{miss}"
                )
    print(f"{reached} of {tried} at their documented size; the slowest took {slowest_s:.1f} s")


if __name__ == "__main__":
    main()
