"""Walk along the tails to find a value's place. Too slow.

Mistake: random values leave only about 2 sqrt(N) tails, so it seems quick.
         Rising values leave N of them.
Fails:   the test subtask3_rising_defeats_scanning: each value passes every tail
Cure:    the tails are sorted, so bisect them, as in tails.py.
"""

import sys


def solve(values: list[int]) -> list[int]:
    tails: list[int] = []  # tails[k] is the smallest tail of length k + 1
    ends: list[int] = []  # and ends[k] is its index
    previous = []
    for i, value in enumerate(values):
        k = 0
        while k < len(tails) and tails[k] < value:
            k += 1
        previous.append(ends[k - 1] if k else -1)
        if k == len(tails):
            tails.append(value)
            ends.append(i)
        else:
            tails[k], ends[k] = value, i

    indices = [ends[-1]]
    while previous[indices[-1]] != -1:
        indices.append(previous[indices[-1]])
    return indices[::-1]


def main() -> None:
    try:
        n, *values = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < n == len(values):
            raise ValueError(f"N is {n}, and {len(values)} follow")
    except ValueError as error:
        sys.exit(f"expected N, then N whole numbers: {error}")
    indices = solve(values)
    print(len(indices))
    print(" ".join(map(str, indices)))


if __name__ == "__main__":
    main()
