"""Bisect for each length, comparing substrings by a polynomial rolling hash.

Idea:  read a string as the digits of a number, modulo a prime. The hashes
       of two prefixes then give that of the letters between them in O(1).
       A match holds up to some length and never after, so bisect.
Cost:  O(N log N).
Range: N <= 30,000. The base is random, so whatever the input, the chance
       that a collision spoils the answer is under one in 10^8.
"""

import sys
from random import randrange

PRIME = 2**61 - 1


def solve(s: str) -> list[int]:
    base = randrange(PRIME)
    hashes, powers = [0], [1]
    for letter in s:
        hashes.append((hashes[-1] * base + ord(letter)) % PRIME)
        powers.append(powers[-1] * base % PRIME)

    def matches(i: int, length: int) -> bool:
        return (hashes[i + length] - hashes[i] * powers[length]) % PRIME == hashes[length]

    def longest_match(i: int) -> int:
        good, bad = 0, len(s) - i + 1
        while bad - good > 1:
            middle = (good + bad) // 2
            if matches(i, middle):
                good = middle
            else:
                bad = middle
        return good

    return [longest_match(i) for i in range(len(s))]


def main() -> None:
    s = sys.stdin.buffer.read().decode("utf-8-sig", "replace").strip()
    if not (s.isascii() and s.isalpha() and s.islower()):
        sys.exit("expected one word of the letters a to z, in lower case")
    print(" ".join(map(str, solve(s))))


if __name__ == "__main__":
    main()
