"""Give the largest file the largest partner that fits (best-fit greedy).

Idea:  if a best packing gives it a smaller partner, or none, swap the
       two: the other disc only gets lighter.
Cost:  O(N^2) per case, as each disc scans the files that are left.
Range: N <= 500.
"""

import sys
from itertools import islice


def solve(capacity: int, sizes: list[int]) -> int:
    files = sorted(sizes)
    discs = 0
    while files:
        room = capacity - files.pop()
        partners = [size for size in files if size <= room]
        if partners:
            files.remove(max(partners))
        discs += 1
    return discs


def parse(text: str) -> list[tuple[int, list[int]]]:
    numbers = map(int, text.split())
    t, cases = next(numbers, 0), []
    for number, n in enumerate(numbers, 1):
        capacity, sizes = next(numbers, 0), list(islice(numbers, max(n, 0)))
        if not 0 < n == len(sizes):
            raise ValueError(f"N is {n} in case {number}, and {len(sizes)} follow")
        if max(sizes) > capacity:
            raise ValueError(f"a size in case {number} is over X")
        cases.append((capacity, sizes))
    if not 0 < t == len(cases):
        raise ValueError(f"T is {t}, and {len(cases)} follow")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then T cases of N, X and N sizes: {error}")
    for number, (capacity, sizes) in enumerate(cases, 1):
        print(f"Case #{number}: {solve(capacity, sizes)}")


if __name__ == "__main__":
    main()
