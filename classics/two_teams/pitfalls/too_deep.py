"""Follow the rivals by recursion. It crashes.

Mistake: each member along a chain of rivals is one more call, and Python
         allows about 1,000.
Fails:   the test subtask3_rings_defeat_recursion: a RecursionError
Cure:    keep a list of the members to visit, as in depth_first.py.
"""

import sys
from collections import defaultdict
from itertools import islice

Pair = tuple[str, str]


def place(first: str, rivals: dict[str, list[str]], team: dict[str, int]) -> bool:
    """Give a team to everyone whom the first one's team forces. False if two rivals meet."""
    for rival in rivals[first]:
        if rival not in team:
            team[rival] = 1 - team[first]
            if not place(rival, rivals, team):
                return False
        elif team[rival] == team[first]:
            return False
    return True


def solve(pairs: list[Pair]) -> bool:
    rivals = defaultdict(list)
    for a, b in pairs:
        rivals[a].append(b)
        rivals[b].append(a)
    team: dict[str, int] = {}
    for first in list(rivals):
        if first not in team:
            team[first] = 0
            if not place(first, rivals, team):
                return False
    return True


def parse(text: str) -> list[list[Pair]]:
    words = iter(text.split())
    t, cases = int(next(words, "0")), []
    for number, m in enumerate(map(int, words), 1):
        names = list(islice(words, max(2 * m, 0)))
        if not 0 < 2 * m == len(names):
            raise ValueError(f"M is {m} in case {number}, and {len(names)} names follow")
        cases.append(list(zip(names[::2], names[1::2], strict=True)))
    if not 0 < t == len(cases):
        raise ValueError(f"T is {t}, and {len(cases)} follow")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then T cases of M and M pairs of names: {error}")
    for number, pairs in enumerate(cases, 1):
        print(f"Case #{number}: {'Yes' if solve(pairs) else 'No'}")


if __name__ == "__main__":
    main()
