"""Count up from N until a relative appears (complete search, over numbers).

Idea:  two numbers are relatives if their digits, without the zeros, are the
       same once sorted. This is the statement in Python, so it defines what
       is right.
Cost:  O(D log D * 10^D) per case, for D digits: from 900, the next is 9000.
Range: up to 3 digits.
"""

import sys


def family(n: int) -> list[str]:
    return sorted(str(n).replace("0", ""))


def solve(n: int) -> int:
    wanted = family(n)
    candidate = n + 1
    while family(candidate) != wanted:
        candidate += 1
    return candidate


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
