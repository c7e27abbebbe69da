"""Place one member, and follow what that forces (two-colouring, depth first).

Idea:  a member's rivals all go to the other team. If one is already in
       the same team, no split works. When nothing more is forced, whoever
       is left has no rival with a team, and can start in either.
Cost:  O(M) per case: each pair is looked at once from each end.
Range: any M >= 1.
"""

import sys
from collections import defaultdict
from itertools import islice

Pair = tuple[str, str]


def place(first: str, rivals: dict[str, list[str]], team: dict[str, int]) -> bool:
    """Give a team to everyone whom the first one's team forces. False if two rivals meet."""
    to_visit = [first]
    while to_visit:
        member = to_visit.pop()
        for rival in rivals[member]:
            if rival not in team:
                team[rival] = 1 - team[member]
                to_visit.append(rival)
            elif team[rival] == team[member]:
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
