"""For the first few pairs, the way down from the root and where it forks."""

from ..climb import parse

MOST_PAIRS = 5


def from_root(parent: list[int], vertex: int) -> list[int]:
    line = [vertex]
    while line[-1]:
        line.append(parent[line[-1]])
    return line[::-1]


def chain(vertices: list[int]) -> str:
    whole = " ── ".join(map(str, vertices))
    if len(whole) <= 36:
        return whole
    return f"{vertices[0]} ┄({len(vertices) - 1:,} steps)┄ {vertices[-1]}"


def draw(query: str) -> str:
    parent, pairs = parse(query)
    lines = ["The root is on the left, and the answer is in brackets."]
    for u, v in pairs[:MOST_PAIRS]:
        one, other = from_root(parent, u), from_root(parent, v)
        shared = sum(a == b for a, b in zip(one, other, strict=False))
        above, _, answer = chain(one[:shared]).rpartition(" ")
        stem = f"  {above} [{answer}]" if above else f"  [{answer}]"
        lines += ["", f"{u} and {v}"]
        if shared == len(one):
            lines.append(f"{stem} ── {chain(other[shared:])}")
        else:
            lines.append(f"{stem} ─┬─ {chain(one[shared:])}")
            lines.append(f"{' ' * len(stem)}  └─ {chain(other[shared:])}")
    if len(pairs) > MOST_PAIRS:
        lines += ["", f"These are the first {MOST_PAIRS} of {len(pairs):,} pairs."]
    return "\n".join(lines)
