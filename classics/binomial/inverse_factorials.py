"""Keep tables of the factorials and of the inverse factorials.

Idea:  1 / (i - 1)! is i / i!. So invert only the largest factorial, by
       Fermat's little theorem, and walk down. A query is then two products.
Cost:  O(N + T + log m), where N is the largest n or k.
Range: n <= 10^6, for the tables' memory.
"""

import sys


def solve(queries: list[tuple[int, int]], m: int) -> list[int]:
    top = max(map(max, queries))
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
