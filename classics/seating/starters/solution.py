"""My solution."""


def solve(room: list[str]) -> int:
    """The most students that can sit in the room."""
    return 0


for number in range(1, int(input()) + 1):
    m, n = map(int, input().split())
    room = [input().strip() for _ in range(m)]
    print(f"Case #{number}: {solve(room)}")
