"""Try every split (complete search, with bit masks).

Idea:  read a number below 2^N as N bits, where bit i says who gets candy i.
       Counting up then goes through every split. This is the statement in
       Python, so it defines what is right.
Cost:  O(N * 2^N) per case.
Range: N <= 10.
"""

import sys
from collections.abc import Iterator


def xor_of(values: list[int]) -> int:
    result = 0
    for value in values:
        result ^= value
    return result


def solve(values: list[int]) -> int | None:
    sums = []
    for mask in range(1, 2 ** len(values) - 1):  # all 0s or all 1s leaves a pile empty
        mine = [value for i, value in enumerate(values) if (mask >> i) & 1]
        his = [value for i, value in enumerate(values) if not (mask >> i) & 1]
        if xor_of(mine) == xor_of(his):
            sums.append(sum(mine))
    return max(sums, default=None)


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
