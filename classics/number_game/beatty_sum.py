"""Sum the rounded multiples of the golden ratio by recursion (a Beatty sum).

Idea:  a position wins when the larger number is over phi times the
       smaller, so counting wins comes down to summing times_phi(i).
       Those values are 1, 3, 4, 6, 8, ..., and the j-th number that they
       skip is times_phi(j) + j (Beatty's theorem). So take the sum of
       all numbers, less the skipped: a shorter sum of the same kind.
Cost:  O(log N) per case, for numbers up to N.
Range: N <= 10^100.
"""

import sys
from math import isqrt


def times_phi(n: int) -> int:
    """n times the golden ratio, (1 + sqrt 5) / 2, rounded down."""
    return (n + isqrt(5 * n * n)) // 2


def triangle(n: int) -> int:
    return n * (n + 1) // 2


def beatty_sum(n: int) -> int:
    """times_phi(1) + ... + times_phi(n)."""
    if n == 0:
        return 0
    last = times_phi(n)
    skipped = last - n
    return triangle(last) - (beatty_sum(skipped) + triangle(skipped))


def wins_above(a: int, b: int) -> int:
    """How many positions from (1, 1) to (a, b) have B > A * phi."""
    n = min(a, times_phi(b) - b)  # past b / phi, an A has no such B
    return n * b - beatty_sum(n)


def wins_up_to(a: int, b: int) -> int:
    return wins_above(a, b) + wins_above(b, a)


def solve(a1: int, a2: int, b1: int, b2: int) -> int:
    a0, b0 = a1 - 1, b1 - 1
    return wins_up_to(a2, b2) - wins_up_to(a0, b2) - wins_up_to(a2, b0) + wins_up_to(a0, b0)


def parse(text: str) -> list[list[int]]:
    t, *numbers = map(int, text.split() or ["0"])
    if not 0 < 4 * t == len(numbers):
        raise ValueError(f"T is {t}, and {len(numbers)} numbers follow")
    boxes = [numbers[i : i + 4] for i in range(0, 4 * t, 4)]
    for number, (a1, a2, b1, b2) in enumerate(boxes, 1):
        if not (0 < a1 <= a2 and 0 < b1 <= b2):
            raise ValueError(f"case {number} needs 0 < A1 <= A2 and 0 < B1 <= B2")
    return boxes


def main() -> None:
    try:
        boxes = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then T cases of A1 A2 B1 B2: {error}")
    for number, box in enumerate(boxes, 1):
        print(f"Case #{number}: {solve(*box)}")


if __name__ == "__main__":
    main()
