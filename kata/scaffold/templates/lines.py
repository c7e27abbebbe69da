"""My solution."""

import sys


def solve(query: str) -> str:
    return query


def main() -> None:
    for line in sys.stdin:
        print(solve(line.removesuffix("\n")))


if __name__ == "__main__":
    main()
