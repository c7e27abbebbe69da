"""Try every partner for the first file, and none (memoized search).

Idea:  the first file goes on some disc, alone or with a file that fits
       beside it. What is left is a smaller problem of the same kind.
Cost:  O(N^2 * 1.62^N) per case: the sets of files that can be left are
       counted by the Fibonacci numbers.
Range: N <= 14.
"""

import sys
from functools import cache
from itertools import islice


def solve(capacity: int, sizes: list[int]) -> int:
    @cache
    def fewest_discs(files: tuple[int, ...]) -> int:
        if not files:
            return 0
        room, rest = capacity - files[0], files[1:]
        leftovers = [rest[:i] + rest[i + 1 :] for i, size in enumerate(rest) if size <= room]
        return 1 + min(map(fewest_discs, [rest, *leftovers]))

    return fewest_discs(tuple(sizes))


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
