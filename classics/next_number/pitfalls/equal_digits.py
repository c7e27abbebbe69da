"""Swap the pivot with a digit that is at least as large. Wrong.

Mistake: that digit may be equal. Then the pivot does not grow, and the
         answer is no larger than N.
Fails:   1
         121
Cure:    pass over equal digits too, as in next_permutation.py.
"""

import sys


def solve(n: int) -> int:
    digits = list("0" + str(n))  # with a 0 in front, there is always a pivot
    pivot = len(digits) - 2
    while digits[pivot] >= digits[pivot + 1]:
        pivot -= 1
    larger = len(digits) - 1  # from the right, the first larger digit is the smallest
    while digits[larger] < digits[pivot]:
        larger -= 1
    digits[pivot], digits[larger] = digits[larger], digits[pivot]
    digits[pivot + 1 :] = reversed(digits[pivot + 1 :])  # it never rose, so this sorts it
    return int("".join(digits))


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
