"""Offer him each candy in turn, and work out the XOR of the rest. Too slow.

Mistake: all N tests give the same result. When that is no, it makes them
         all, at O(N) each.
Fails:   the test subtask3_no_defeats_retrying: 100,000 candies, and no fair split
Cure:    test once, as in xor_trick.py.
"""

import sys
from collections.abc import Iterator


def xor_of(values: list[int]) -> int:
    result = 0
    for value in values:
        result ^= value
    return result


def solve(values: list[int]) -> int | None:
    values = sorted(values)
    for i, value in enumerate(values):
        if value == xor_of(values[:i] + values[i + 1 :]):
            return sum(values) - value
    return None


def parse(text: str) -> Iterator[list[int]]:
    t, *lines = [line for line in text.splitlines() if line.strip()] or ["0"]
    if not 0 < 2 * int(t) == len(lines):
        raise ValueError(f"T is {int(t)}, and {len(lines)} lines follow")
    for case in range(int(t)):
        n, values = int(lines[2 * case]), list(map(int, lines[2 * case + 1].split()))
        if not 2 <= n == len(values) or min(values) < 1:
            raise ValueError(f"case {case + 1} needs N from 2 up, and N values from 1 up")
        yield values


def main() -> None:
    try:
        answers = [solve(values) for values in parse(sys.stdin.buffer.read().decode("utf-8-sig"))]
    except ValueError as error:
        sys.exit(f"expected T, then for each case a line with N and a line of values: {error}")
    for number, answer in enumerate(answers, 1):
        print(f"Case #{number}: {'NO' if answer is None else answer}")


if __name__ == "__main__":
    main()
