"""Try every way to split the members (complete search).

Idea:  put each member in team 0 or team 1, and see if every pair is apart.
Cost:  O(M * 4^M) per case: M pairs can name 2M members.
Range: M <= 7.
"""

import sys
from itertools import islice, product

Pair = tuple[str, str]


def solve(pairs: list[Pair]) -> bool:
    members = sorted({name for pair in pairs for name in pair})
    for split in product((0, 1), repeat=len(members)):
        team = dict(zip(members, split, strict=True))
        if all(team[a] != team[b] for a, b in pairs):
            return True
    return False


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
