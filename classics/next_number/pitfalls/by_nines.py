"""Count up in nines, as relatives differ by a multiple of 9. Too slow.

Mistake: that is true, and nine times as fast, which pays for less than one
         more digit. The work still grows tenfold with each.
Fails:   the test subtask2_long_gaps_defeat_counting: numbers such as 998877
Cure:    work on the digits, as in next_permutation.py.
"""

import sys


def family(n: int) -> list[str]:
    return sorted(str(n).replace("0", ""))


def solve(n: int) -> int:
    wanted = family(n)
    candidate = n + 9
    while family(candidate) != wanted:
        candidate += 9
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
