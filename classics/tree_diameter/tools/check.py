"""Accept any longest path, in either direction."""

import re
from itertools import pairwise

from .validate import edges_of


def check(query: str, expected: str, actual: str) -> str | None:
    edges, longest, words = edges_of(query), int(expected.split()[0]), actual.split()
    if odd := next((word for word in words if not re.fullmatch("-?[0-9]{1,30}", word)), None):
        return f"has {odd[:30]!r} where a whole number should be"
    if len(words) < 3:
        return "should have a length, a count and at least one vertex"
    claimed, count, *path = map(int, words)
    if count != len(path):
        return f"gives the count as {count}, but the vertices number {len(path)}"
    if outside := [vertex for vertex in path if not 0 <= vertex <= len(edges)]:
        return f"has vertex {outside[0]}, but the vertices run from 0 to {len(edges)}"
    if len(set(path)) < count:
        return "visits a vertex twice"

    lengths, length = {(a, b): c for a, b, c in edges}, 0
    for a, b in pairwise(path):
        if not (step := lengths.get((a, b)) or lengths.get((b, a))):
            return f"steps from {a} to {b}, which no edge joins"
        length += step
    if claimed != length:
        hint = ": it overflowed 32 bits" if (claimed - length) % 2**32 == 0 else ""
        return f"gives the length as {claimed}, but its path has length {length}{hint}"
    if length < longest:
        return f"has a path of length {length}, but the longest has {longest}"
    if length > longest:
        raise ValueError(f"the expected length is {longest}, yet this output reaches {length}")
    return None
