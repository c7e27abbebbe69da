"""Follow Euclid's algorithm until a player has a choice (strategy stealing).

Idea:  if large >= 2 * small, you can take all the multiples that you
       may, or all but one, which makes your opponent take the last. So
       you choose who moves from there, and you win. If not, there is
       one move at most, and you win if it leaves a loss.
Cost:  O(N^2 log N) per case, for numbers up to N.
Range: N <= 100, or any box of as few positions, wherever it lies.
"""

import sys


def wins(a: int, b: int) -> bool:
    small, large = (a, b) if a < b else (b, a)
    if small == large:
        return False
    return large >= 2 * small or not wins(small, large - small)


def solve(a1: int, a2: int, b1: int, b2: int) -> int:
    return sum(wins(a, b) for a in range(a1, a2 + 1) for b in range(b1, b2 + 1))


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
