"""My solution."""


def solve(wires: list[tuple[int, int]]) -> int:
    """How many pairs of the wires (A, B) cross."""
    return 0


for number in range(1, int(input()) + 1):
    wires = []
    for _ in range(int(input())):
        a, b = map(int, input().split())
        wires.append((a, b))
    print(f"Case #{number}: {solve(wires)}")
