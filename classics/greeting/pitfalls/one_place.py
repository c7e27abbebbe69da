"""Stop at one place where the character fits. Wrong.

Mistake: the phrase has three each of e, o and the space, and two each of c
         and m. A character of the line can serve in any of its places.
Fails:   1
         welcome to code jam
Cure:    try every place, as in one_row.py.
"""

import sys

PHRASE = "welcome to code jam"


def solve(line: str) -> str:
    ways = [1] + [0] * len(PHRASE)  # there is one way to spell nothing
    for character in line:
        for j in reversed(range(len(PHRASE))):  # so that ways[j] is still the old count
            if character == PHRASE[j]:
                ways[j + 1] = (ways[j + 1] + ways[j]) % 10_000
                break
    return f"{ways[-1]:04}"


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
