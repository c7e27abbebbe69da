"""Accept any shortest path that repeats no vertex."""

import re

from ..dijkstra import parse


def check(query: str, expected: str, actual: str) -> str | None:
    _, edges, s, t = parse(query)
    shortest = int(expected.split()[0])
    words = actual.split()
    if words == ["-1"]:
        return None if shortest == -1 else f"finds no path, but there is one of length {shortest}"
    if not words or not all(map(re.compile("-?[0-9]+").fullmatch, words)):
        return "cannot be read: expected -1, or a length, a count and the edges, in whole numbers"
    if max(map(len, words)) > 20:
        return "has a number that is too large for 64 bits"
    length, *rest = map(int, words)
    if length < 0:
        hint = "for no path, print -1 alone" if length == -1 else "did a sum overflow?"
        return f"gives a negative length, {length}: {hint}"
    if not rest:
        return "gives a length, but no count of edges"
    count, *ends = rest
    if count < 0:
        return f"gives a negative count of edges, {count}"
    if len(ends) != 2 * count:
        return f"gives the count of edges as {count}, so needs {2 * count} ends, not {len(ends)}"

    cost_of = {(u, v): cost for u, v, cost in edges}
    at, seen, total = s, {s}, 0
    for u, v in zip(ends[::2], ends[1::2], strict=True):
        if u != at:
            return f"takes the edge {u} {v} while at {at}"
        if (u, v) not in cost_of:
            return f"takes the edge {u} {v}, which the graph lacks"
        if v in seen:
            return f"comes to {v} twice"
        at, total = v, total + cost_of[u, v]
        seen.add(v)
    if at != t:
        return f"ends at {at}, not at {t}"
    if total != length:
        hint = ": did a sum overflow 32 bits?" if (total - length) % 2**32 == 0 else ""
        return f"gives the length as {length}, but its edges add up to {total}{hint}"
    if shortest == -1 or length < shortest:
        raise ValueError(f"the expected answer is {shortest}, yet this path has length {length}")
    return None if length == shortest else f"has length {length}, but the shortest has {shortest}"
