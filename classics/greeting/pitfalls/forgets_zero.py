"""Take a remembered 0 for "not known yet". Too slow.

Mistake: 0 is false, so every call that leads to no way is worked out again.
         The answers are right, and the memo is no help where it is needed.
Fails:   the test subtask2_dead_ends: countless starts, and no last letter
Cure:    ask whether the key is there, as in memo.py.
"""

import sys

PHRASE = "welcome to code jam"


def solve(line: str) -> str:
    known: dict[tuple[int, int], int] = {}

    def ways(i: int, j: int) -> int:
        """The ways to find PHRASE[j:] in line[i:]."""
        if j == len(PHRASE):
            return 1
        if i == len(line):
            return 0
        if known.get((i, j)):
            return known[i, j]
        total = ways(i + 1, j)
        if line[i] == PHRASE[j]:
            total += ways(i + 1, j + 1)
        known[i, j] = total
        return total

    return f"{ways(0, 0) % 10_000:04}"


def parse(text: str) -> list[str]:
    t, *lines = [line.strip() for line in text.splitlines() if line.strip()] or ["0"]
    if not 0 < int(t) == len(lines):
        raise ValueError(f"T is {t}, and {len(lines)} follow")
    for number, line in enumerate(lines, 1):
        if set(line) - set("abcdefghijklmnopqrstuvwxyz "):
            raise ValueError(f"case {number} has some other character")
    return lines


def main() -> None:
    try:
        lines = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then T lines of small letters and spaces: {error}")
    for number, line in enumerate(lines, 1):
        print(f"Case #{number}: {solve(line)}")


if __name__ == "__main__":
    main()
