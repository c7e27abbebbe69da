"""Reuse the match that reaches furthest to the right (the Z algorithm).

Idea:  that match, the box s[left:right], is a copy of the start of s. So
       inside it, i matches as i - left did, as far as the end of the box.
       Only letters past the end are news, and each that matches moves it.
Cost:  O(N): the end of the box never moves back.
Range: any N >= 1.
"""

import sys


def solve(s: str) -> list[int]:
    n = len(s)
    z = [n]
    left = right = 0
    for i in range(1, n):
        length = min(z[i - left], right - i) if i < right else 0
        while i + length < n and s[length] == s[i + length]:
            length += 1
        if i + length > right:
            left, right = i, i + length
        z.append(length)
    return z


def main() -> None:
    s = sys.stdin.buffer.read().decode("utf-8-sig", "replace").strip()
    if not (s.isascii() and s.isalpha() and s.islower()):
        sys.exit("expected one word of the letters a to z, in lower case")
    print(" ".join(map(str, solve(s))))


if __name__ == "__main__":
    main()
