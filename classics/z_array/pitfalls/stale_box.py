"""Move the box only when i has left it. Too slow.

Mistake: a match from inside the box can run far past its end. If the box
         stays, the next i reads those letters again, and so on: O(N^2).
Fails:   the test subtask3_two_runs_defeat_a_stale_box: a...ab, then more a
Cure:    move it whenever a match ends further right, as in z_box.py.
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
        if i >= right:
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
