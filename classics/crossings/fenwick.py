"""Sweep up the left tower, and count the right ends in a Fenwick tree.

Idea:  in order of A, a wire crosses each earlier one that ends higher. Replace
       each B by its rank from the top (coordinate compression). The earlier
       wires with a smaller rank are then a prefix sum.
Cost:  O(N log N).
Range: any N >= 1.
"""

import sys

Wire = tuple[int, int]


def solve(wires: list[Wire]) -> int:
    n = len(wires)
    ends = [b for _, b in sorted(wires)]
    rank = {b: k for k, b in enumerate(sorted(ends, reverse=True), 1)}
    tree = [0] * (n + 1)  # tree[k] counts the ends seen among the k & -k ranks up to k

    def add(k: int) -> None:
        while k <= n:
            tree[k] += 1
            k += k & -k

    def prefix(k: int) -> int:
        total = 0
        while k:
            total += tree[k]
            k -= k & -k
        return total

    crossings = 0
    for b in ends:
        crossings += prefix(rank[b])
        add(rank[b])
    return crossings


def parse(text: str) -> list[list[Wire]]:
    t, *numbers = map(int, text.split())
    cases, at = [], 0
    while at < len(numbers):
        n = numbers[at]
        heights = numbers[at + 1 : at + 1 + 2 * n]
        if not 0 < 2 * n == len(heights):
            raise ValueError(f"N is {n}, and {len(heights)} heights follow")
        cases.append(list(zip(heights[::2], heights[1::2], strict=True)))
        at += 1 + 2 * n
    if not 0 < t == len(cases):
        raise ValueError(f"T is {t}, and {len(cases)} cases follow")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then for each case N and N lines of A B: {error}")
    for number, wires in enumerate(cases, 1):
        print(f"Case #{number}: {solve(wires)}")


if __name__ == "__main__":
    main()
