"""Count one inversion each time that the second half goes first. Wrong.

Mistake: the value passes every value still waiting in the first half, not
         only the one that it was compared with.
Fails:   1
         4
         1 3
         2 4
         3 1
         4 2
Cure:    add the number that are waiting, as in merge_sort.py.
"""

import sys

Wire = tuple[int, int]


def sort_and_count(values: list[int]) -> tuple[list[int], int]:
    if len(values) < 2:
        return values, 0
    middle = len(values) // 2
    first, in_first = sort_and_count(values[:middle])
    second, in_second = sort_and_count(values[middle:])

    merged, taken, between = [], 0, 0
    for value in second:
        while taken < middle and first[taken] < value:
            merged.append(first[taken])
            taken += 1
        merged.append(value)
        between += taken < middle
    return merged + first[taken:], in_first + in_second + between


def solve(wires: list[Wire]) -> int:
    _, inversions = sort_and_count([b for _, b in sorted(wires)])
    return inversions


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
