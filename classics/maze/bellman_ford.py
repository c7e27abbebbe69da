"""Improve each cell from its neighbours until nothing changes (Bellman-Ford).

Idea:  a way's score is (-steps, coins), so the larger pair is the better way.
       The best way to a cell is the best way to a neighbour, and one step.
Cost:  O((N * M)^2): a sweep of the maze may settle only one more cell.
Range: the sum of N * M <= 625.
"""

import sys

Cell = tuple[int, int]


def neighbours(r: int, c: int) -> list[Cell]:
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def solve(coins: dict[Cell, int], start: Cell, goal: Cell) -> int | None:
    """`coins` holds the cells that are no wall."""
    best = {start: (0, coins[start])}
    changed = True
    while changed:
        changed = False
        for cell in coins:
            for near in neighbours(*cell):
                if near in best:
                    score = best[near][0] - 1, best[near][1] + coins[cell]
                    if cell not in best or score > best[cell]:
                        best[cell] = score
                        changed = True
    return best[goal][1] if goal in best else None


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
