"""The tree, with each value in its own column. Of a large tree, as much of the top as fits."""

from ..monotonic_stack import solve

WIDTH, DEEPEST = 78, 16


def draw(query: str) -> str:
    n, *values = map(int, query.split())
    parent, root = solve(values), values.index(min(values))
    children: list[list[int]] = [[] for _ in values]
    for i in range(n):
        if i != root:
            children[parent[i]].append(i)

    cell = max(3, len(str(max(values))) + 1)
    shown, depth = [root], {root: 0}
    for i in shown:
        for child in children[i]:
            if len(shown) < (WIDTH - 6) // cell and depth[i] < DEEPEST:
                shown.append(child)
                depth[child] = depth[i] + 1

    column = {i: place * cell for place, i in enumerate(sorted(shown))}
    rows = [[" "] * WIDTH for _ in range(max(depth.values()) + 1)]
    for child in shown[1:]:
        line, (start, stop) = rows[depth[child] - 1], sorted((column[child], column[parent[child]]))
        line[start:stop] = "─" * (stop - start)
        line[column[child]] = "┌" if child < parent[child] else "┐"
    for i in shown:
        label = str(values[i])
        rows[depth[i]][column[i] : column[i] + len(label)] = label

    lines = ["      " + "".join(line) for line in rows]
    lines += ["", "index " + "".join(f"{i:<{cell}}" for i in sorted(shown))]
    if len(shown) < n:
        lines += ["", f"These are the {len(shown)} values nearest the root, of {n:,}."]
    return "\n".join(line.rstrip() for line in lines)
