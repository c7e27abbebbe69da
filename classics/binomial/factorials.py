"""Keep a table of factorials, and take one modular inverse for each query.

Idea:  C(n, k) = n! / (k! (n - k)!), and all queries share the factorials.
Cost:  O(N + T log m), where N is the largest n or k.
Range: n <= 10^6, for the table's memory.
"""

import sys


def factorials(top: int, m: int) -> list[int]:
    factorial = [1] * (top + 1)
    for i in range(1, top + 1):
        factorial[i] = factorial[i - 1] * i % m
    return factorial


def solve(queries: list[tuple[int, int]], m: int) -> list[int]:
    factorial = factorials(max(map(max, queries)), m)

    def choose(n: int, k: int) -> int:
        if k > n:
            return 0
        return factorial[n] * pow(factorial[k] * factorial[n - k], m - 2, m) % m

    return [choose(n, k) for n, k in queries]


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
