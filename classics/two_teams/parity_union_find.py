"""Take the pairs one by one, and join their groups (union-find with parity).

Idea:  in a group of linked members, everyone but the leader has a parent,
       and knows whether the parent is in the other team. Rivals in two
       groups join the groups. Rivals in one group must already be apart.
Cost:  O(M log M) per case: the smaller group goes under the larger (union
       by size), so nobody is more than log M steps from their leader.
Range: any M >= 1.
"""

import sys
from itertools import islice

Pair = tuple[str, str]


def find(member: str, parent: dict[str, tuple[str, bool]]) -> tuple[str, bool]:
    """The leader of the member's group, and whether the two are in different teams."""
    differs = False
    while member in parent:
        member, switches = parent[member]
        differs = differs != switches
    return member, differs


def solve(pairs: list[Pair]) -> bool:
    parent: dict[str, tuple[str, bool]] = {}
    size = {name: 1 for pair in pairs for name in pair}
    for a, b in pairs:
        (small, a_differs), (large, b_differs) = find(a, parent), find(b, parent)
        if small != large:
            if size[small] > size[large]:
                small, large = large, small
            parent[small] = large, a_differs == b_differs  # this is what parts a and b
            size[large] += size[small]
        elif a_differs == b_differs:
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
