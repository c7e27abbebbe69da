"""Pair the largest file with the smallest, if they fit (two pointers).

Idea:  if the smallest file does not fit beside the largest, none does.
       If it does, take it: any other partner of the largest would fit
       beside every file, so it is just as good to keep for later.
Cost:  O(N log N) per case, for the sort.
Range: any N >= 1.
"""

import sys
from itertools import islice


def solve(capacity: int, sizes: list[int]) -> int:
    files = sorted(sizes)
    small, large = 0, len(files) - 1
    discs = 0
    while small <= large:
        room = capacity - files[large]
        large -= 1
        if small <= large and files[small] <= room:
            small += 1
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
