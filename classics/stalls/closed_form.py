"""Work out the K-th person's run from K's round (a closed form).

Idea:  people come in rounds of 1, 2, 4 and so on. A round of W finds W runs
       that differ by at most one, and takes the longer ones first.
Cost:  O(1) per case.
Range: any N.
"""

import sys


def solve(n: int, k: int) -> tuple[int, int]:
    width = 1 << (k.bit_length() - 1)  # of K's round: the largest power of 2 up to K
    free, earlier = n - (width - 1), k - width
    short, long_runs = divmod(free, width)
    length = short + 1 if earlier < long_runs else short
    return length // 2, (length - 1) // 2


def main() -> None:
    try:
        t, *numbers = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < 2 * t == len(numbers):
            raise ValueError(f"T is {t}, and {len(numbers)} numbers follow")
        cases = list(zip(numbers[::2], numbers[1::2], strict=True))
        if not all(1 <= k <= n for n, k in cases):
            raise ValueError("K is from 1 to N")
    except ValueError as error:
        sys.exit(f"expected T, then T pairs N K: {error}")
    for number, (n, k) in enumerate(cases, 1):
        print(f"Case #{number}:", *solve(n, k))


if __name__ == "__main__":
    main()
