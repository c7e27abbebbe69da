"""Fill the row, one person at a time (simulation).

Idea:  write the row as text, with `.` for a free stall. Splitting it at the
       people gives the runs.
Cost:  O(N * K) per case.
Range: N <= 100.
"""

import sys


def solve(n: int, k: int) -> tuple[int, int]:
    row = "." * n
    for _ in range(k):
        run = max(row.split("x"), key=len)
        left, right = (len(run) - 1) // 2, len(run) // 2
        row = row.replace(run, "." * left + "x" + "." * right, 1)
    return right, left


def main() -> None:
    try:
        t, *numbers = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < 2 * t == len(numbers):
            raise ValueError(f"T is {t}, and {len(numbers)} numbers follow")
        cases = list(zip(numbers[::2], numbers[1::2], strict=True))
        if not all(1 <= k <= n for n, k in cases):
            raise ValueError("K is from 1 to N")
    except ValueError as error:
        sys.exit(f"expected T, then T pairs N K: {error}")
    for number, (n, k) in enumerate(cases, 1):
        print(f"Case #{number}:", *solve(n, k))


if __name__ == "__main__":
    main()
