"""Compare each suffix with the string, letter by letter (naive matching).

Idea:  the definition, as it stands.
Cost:  O(N^2), which a run of one letter reaches.
Range: N <= 2,000.
"""

import sys


def solve(s: str) -> list[int]:
    n = len(s)
    z = []
    for i in range(n):
        length = 0
        while i + length < n and s[length] == s[i + length]:
            length += 1
        z.append(length)
    return z


def main() -> None:
    s = sys.stdin.buffer.read().decode("utf-8-sig", "replace").strip()
    if not (s.isascii() and s.isalpha() and s.islower()):
        sys.exit("expected one word of the letters a to z, in lower case")
    print(" ".join(map(str, solve(s))))


if __name__ == "__main__":
    main()
