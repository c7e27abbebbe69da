"""Follow tangents down to the root, in whole numbers (Newton's method).

Idea:  K-1 copies of a guess and A / guess^(K-1) multiply
       to A, so their mean is never below the root. It is below a guess that
       is too high, so the first guess that is not too high is the answer.
Cost:  O(T): a dozen steps a query at most, while A < 2^64.
Range: any T. solve() is exact for an A of any length.
"""

import sys


def solve(a: int, k: int) -> int:
    guess = 1 << ((a.bit_length() + k - 1) // k)  # too high, but at most double
    while guess**k > a:
        guess = ((k - 1) * guess + a // guess ** (k - 1)) // k
    return guess


def main() -> None:
    try:
        t, *numbers = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < 2 * t == len(numbers):
            raise ValueError(f"T is {t}, and {len(numbers)} numbers follow")
        values, degrees = numbers[::2], numbers[1::2]
        if min(values) < 0 or max(values) >= 2**64 or min(degrees) < 1 or max(degrees) > 64:
            raise ValueError("A is from 0 to 2^64 - 1, and K from 1 to 64")
    except ValueError as error:
        sys.exit(f"expected T, then T pairs A K: {error}")
    print("\n".join(map(str, map(solve, values, degrees))))


if __name__ == "__main__":
    main()
