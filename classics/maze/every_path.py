"""Walk every path that never crosses itself (backtracking).

Idea:  of all the paths to the exit, take the shortest, and of those the richest.
Cost:  exponential: up to 3 choices at each step. The recursion is N * M deep.
Range: the sum of N * M <= 25.
"""

import sys
from collections.abc import Iterator

Cell = tuple[int, int]


def neighbours(r: int, c: int) -> list[Cell]:
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def solve(coins: dict[Cell, int], start: Cell, goal: Cell) -> int | None:
    """`coins` holds the cells that are no wall."""

    def paths(path: list[Cell]) -> Iterator[list[Cell]]:
        if path[-1] == goal:
            yield path
            return
        for near in neighbours(*path[-1]):
            if near in coins and near not in path:
                yield from paths([*path, near])

    scores = [(-len(path), sum(coins[cell] for cell in path)) for path in paths([start])]
    return max(scores)[1] if scores else None


def parse(text: str) -> list[tuple[dict[Cell, int], Cell, Cell]]:
    numbers = map(int, text.split())
    cases = []
    for _ in range(next(numbers)):
        n, m, r1, c1, r2, c2 = [next(numbers) for _ in range(6)]
        coins = {(r, c): x for r in range(n) for c in range(m) if (x := next(numbers)) != -1}
        if (r1, c1) not in coins or (r2, c2) not in coins:
            raise ValueError("an entrance or an exit is a wall, or outside its maze")
        cases.append((coins, (r1, c1), (r2, c2)))
    if not cases or list(numbers):
        raise ValueError("T is not the number of cases")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except (ValueError, StopIteration) as error:
        reason = str(error) or "the input ends too soon"
        sys.exit(f"expected T, then for each case N M, r1 c1 r2 c2 and the grid: {reason}")
    for number, (coins, start, goal) in enumerate(cases, 1):
        most = solve(coins, start, goal)
        print(f"Case #{number}: {'Mission Impossible.' if most is None else most}")


if __name__ == "__main__":
    main()
