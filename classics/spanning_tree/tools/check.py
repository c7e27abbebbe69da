"""Accept the numbers of any cheapest spanning tree, in any order."""

import re

from ..kruskal import parse, solve


def check(query: str, expected: str, actual: str) -> str | None:
    n, edges = parse(query)
    least = int(expected.split()[0])
    words = actual.split()
    if not words or not all(map(re.compile("-?[0-9]+").fullmatch, words)):
        return "cannot be read: expected a total and the numbers of the edges, in whole numbers"
    if max(map(len, words)) > 20:
        return "has a number that is too large for 64 bits"
    total, *chosen = map(int, words)
    if total < 0:
        return f"gives a negative total, {total}: did a sum overflow?"
    if len(chosen) != n - 1:
        return f"needs {n - 1} edges after the total, not {len(chosen)}"
    seen = set()
    for i in chosen:
        if not 0 <= i < len(edges):
            return f"has edge {i}, but the edges run from 0 to {len(edges) - 1}"
        if i in seen:
            return f"has edge {i} twice"
        seen.add(i)
    # With equal costs, Kruskal's algorithm keeps the order, and skips what closes a cycle.
    kept = set(solve(n, [(edges[i][0], edges[i][1], 0) for i in chosen]))
    for place, i in enumerate(chosen):
        if place not in kept:
            return f"has edge {i}, which closes a cycle"
    if (cost := sum(edges[i][2] for i in chosen)) != total:
        hint = ": did a sum overflow 32 bits?" if (cost - total) % 2**32 == 0 else ""
        return f"gives the total as {total}, but its edges add up to {cost}{hint}"
    if total < least:
        raise ValueError(f"the expected total is {least}, yet this tree costs {total}")
    return None if total == least else f"costs {total}, but the cheapest costs {least}"
