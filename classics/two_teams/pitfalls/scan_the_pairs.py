"""Find a member's rivals by reading all the pairs. Too slow.

Mistake: that is M steps for each of up to 2M members.
Fails:   the test subtask3_lone_pairs_defeat_scans: 100,000 members
Cure:    list everyone's rivals once, at the start, as in depth_first.py.
"""

import sys
from itertools import islice

Pair = tuple[str, str]


def place(first: str, pairs: list[Pair], team: dict[str, int]) -> bool:
    """Give a team to everyone whom the first one's team forces. False if two rivals meet."""
    to_visit = [first]
    while to_visit:
        member = to_visit.pop()
        for rival in [a if b == member else b for a, b in pairs if member in (a, b)]:
            if rival not in team:
                team[rival] = 1 - team[member]
                to_visit.append(rival)
            elif team[rival] == team[member]:
                return False
    return True


def solve(pairs: list[Pair]) -> bool:
    team: dict[str, int] = {}
    for first, _ in pairs:
        if first not in team:
            team[first] = 0
            if not place(first, pairs, team):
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
