"""Count the losses for each A: one run of B, set by the golden ratio.

Idea:  a position wins when the larger number is over phi times the
       smaller, phi being the golden ratio. So B loses from A / phi to
       A * phi, and as phi - 1 / phi = 1, that is a run of A numbers.
Cost:  O(N) per case, for numbers up to N.
Range: N <= 5,000, or any box with as few values of A.
"""

import sys
from math import isqrt


def times_phi(n: int) -> int:
    """n times the golden ratio, (1 + sqrt 5) / 2, rounded down."""
    return (n + isqrt(5 * n * n)) // 2


def solve(a1: int, a2: int, b1: int, b2: int) -> int:
    losses = 0
    for a in range(a1, a2 + 1):
        last = times_phi(a)
        first = last - a + 1
        losses += max(0, min(last, b2) - max(first, b1) + 1)
    return (a2 - a1 + 1) * (b2 - b1 + 1) - losses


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
