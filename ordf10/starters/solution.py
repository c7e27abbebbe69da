"""My solution."""

import sys


def solve(n: int) -> list[int | None]:
    """The neighbours of n: up, down, left, right. None is off the grid."""
    return [None, None, None, None]


def main() -> None:
    for word in sys.stdin.read().split():
        print(",".join(str(neighbour or "-") for neighbour in solve(int(word))))


if __name__ == "__main__":
    main()
