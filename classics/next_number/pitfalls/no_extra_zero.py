"""If no order of the digits is larger, put a zero on the end. Wrong.

Mistake: 210 is a relative of 21, but 102 comes first. The extra zero must
         be free to go anywhere.
Fails:   1
         21
Cure:    order it with the other digits, as in all_permutations.py.
"""

import sys
from itertools import permutations


def solve(n: int) -> int:
    relatives = (int("".join(order)) for order in permutations(str(n)))
    return min((relative for relative in relatives if relative > n), default=10 * n)


def parse(text: str) -> list[int]:
    t, *numbers = list(map(int, text.split())) or [0]
    if not 0 < t == len(numbers):
        raise ValueError(f"T is {t}, and {len(numbers)} numbers follow")
    if not all(0 < n <= 10**20 for n in numbers):
        raise ValueError("one is not from 1 to 10^20")
    return numbers


def main() -> None:
    try:
        numbers = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then T whole numbers: {error}")
    for case, n in enumerate(numbers, 1):
        print(f"Case #{case}: {solve(n)}")


if __name__ == "__main__":
    main()
