"""Test the whole bag once: every split is fair, or none is (an XOR invariant).

Idea:  two numbers are equal exactly when their XOR is 0. The XOR of the two
       piles is that of the whole bag, however it is split. If that is 0, any
       split will do, so give him only the smallest candy.
Cost:  O(N) per case.
Range: any N.
"""

import sys
from collections.abc import Iterator


def xor_of(values: list[int]) -> int:
    result = 0
    for value in values:
        result ^= value
    return result


def solve(values: list[int]) -> int | None:
    if xor_of(values) != 0:
        return None
    return sum(values) - min(values)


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
