"""Answer all the pairs in one walk round the tree (Tarjan's offline algorithm).

Idea:  when the walk leaves a vertex for good, link it to its parent. From any
       finished vertex the links then lead to its lowest unfinished ancestor,
       and the unfinished ancestors are those of the vertex where we stand.
Cost:  O((N + Q) log N) at worst, and nearly linear in practice.
Range: any N and Q, if all the pairs are known at the start.
"""

import sys


def solve(parent: list[int], pairs: list[tuple[int, int]]) -> list[int]:
    unvisited: list[list[int]] = [[] for _ in parent]  # the children of each vertex
    for child in range(1, len(parent)):
        unvisited[parent[child]].append(child)
    asked: list[list[int]] = [[] for _ in parent]  # the pairs that each vertex is in
    for i, (u, v) in enumerate(pairs):
        asked[u].append(i)
        asked[v].append(i)
    link = list(range(len(parent)))

    def find(vertex: int) -> int:
        while link[vertex] != vertex:
            link[vertex] = link[link[vertex]]  # path halving, as in union-find
            vertex = link[vertex]
        return vertex

    answers, stack = [0] * len(pairs), [0]
    while stack:
        if unvisited[stack[-1]]:
            stack.append(unvisited[stack[-1]].pop())
            continue
        vertex = stack.pop()
        for i in asked[vertex]:  # a pair comes up twice, and the second answer is the right one
            u, v = pairs[i]
            answers[i] = find(v if u == vertex else u)
        link[vertex] = parent[vertex]
    return answers


def parse(text: str) -> tuple[list[int], list[tuple[int, int]]]:
    n, q, *numbers = map(int, text.split())
    if min(n, q) < 1 or len(numbers) != n - 1 + 2 * q:
        raise ValueError(f"N is {n}, Q is {q}, and {len(numbers)} numbers follow")
    parent, ends = [0, *numbers[: n - 1]], numbers[n - 1 :]  # the root is its own parent
    if not all(0 <= parent[vertex] < vertex for vertex in range(1, n)):
        raise ValueError("a parent is negative, or not less than its child")
    if min(ends) < 0 or max(ends) >= n:
        raise ValueError(f"a pair has a vertex outside 0 to {n - 1}")
    return parent, list(zip(ends[::2], ends[1::2], strict=True))


def main() -> None:
    try:
        parent, pairs = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected N and Q, then N - 1 parents, then Q pairs: {error}")
    print("\n".join(map(str, solve(parent, pairs))))


if __name__ == "__main__":
    main()
