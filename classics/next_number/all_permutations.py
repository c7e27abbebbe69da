"""Try every order of the digits (complete search, over permutations).

Idea:  the answer has the digits of N, and at most one more zero. So put a 0
       in front, where it changes nothing, and try every order of them all.
Cost:  O(D * (D + 1)!) per case, for D digits.
Range: up to 6 digits.
"""

import sys
from itertools import permutations


def solve(n: int) -> int:
    relatives = (int("".join(order)) for order in permutations("0" + str(n)))
    return min(relative for relative in relatives if relative > n)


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
