"""Visit the cells nearest first, and keep the richest way to each (breadth-first search).

Idea:  all the cells d steps away leave the queue before any that is d + 1
       away. So a cell has heard from every quickest way before its turn.
Cost:  O(N * M): each cell joins the queue once.
Range: any N and M.
"""

import sys
from collections import deque

Cell = tuple[int, int]


def neighbours(r: int, c: int) -> list[Cell]:
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def solve(coins: dict[Cell, int], start: Cell, goal: Cell) -> int | None:
    """`coins` holds the cells that are no wall."""
    steps, most = {start: 0}, {start: coins[start]}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for near in neighbours(*cell):
            if near in coins and near not in steps:
                steps[near], most[near] = steps[cell] + 1, 0
                queue.append(near)
            if steps.get(near) == steps[cell] + 1:
                most[near] = max(most[near], most[cell] + coins[near])
    return most.get(goal)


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
