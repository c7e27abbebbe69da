"""Search for the largest and the smallest file for every disc. Too slow.

Mistake: max, min and remove each read the whole list, so the loop that
         calls them is O(N^2), though it looks like O(N).
Fails:   the test subtask3_no_partners_defeat_scans: 10,000 discs a case
Cure:    sort once, as in two_pointers.py.
"""

import sys
from itertools import islice


def solve(capacity: int, sizes: list[int]) -> int:
    files = list(sizes)
    discs = 0
    while files:
        room = capacity - files.pop(files.index(max(files)))
        if files and min(files) <= room:
            files.remove(min(files))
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
