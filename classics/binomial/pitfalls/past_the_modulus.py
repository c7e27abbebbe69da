"""Size the tables by the statement's limit. Wrong.

Mistake: m! is a multiple of m, so from there on the table holds 0, which has
         no inverse. The walk down copies that 0 into every entry.
Fails:   1 3
         2 1
Cure:    stop below m, as in inverse_factorials.py.
"""

import sys


def solve(queries: list[tuple[int, int]], m: int) -> list[int]:
    top = 100_000
    factorial = [1] * (top + 1)
    for i in range(1, top + 1):
        factorial[i] = factorial[i - 1] * i % m

    inverse = [1] * (top + 1)  # inverse[i] * factorial[i] is 1, modulo m
    inverse[top] = pow(factorial[top], m - 2, m)
    for i in range(top, 0, -1):
        inverse[i - 1] = inverse[i] * i % m

    return [factorial[n] * inverse[k] * inverse[n - k] % m if k <= n else 0 for n, k in queries]


def main() -> None:
    try:
        t, m, *numbers = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < 2 * t == len(numbers):
            raise ValueError(f"T is {t}, and {len(numbers)} numbers follow m")
        if min(numbers) < 0 or max(numbers) >= m:
            raise ValueError("n and k run from 0 to m - 1")
    except ValueError as error:
        sys.exit(f"expected T and m, then T pairs n k: {error}")
    answers = solve(list(zip(numbers[::2], numbers[1::2], strict=True)), m)
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
