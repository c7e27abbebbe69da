"""Work out the half power twice. Too slow.

Mistake: two calls at each of log n levels make over n calls in all.
Fails:   the test subtask2_largest: the last 100 values of n
Cure:    call once and keep the result, as in matrix_power.py.
"""

import sys

Matrix = list[list[int]]

STEP = [[0, 1], [-4, 6]]


def multiply(a: Matrix, b: Matrix) -> Matrix:
    return [[(a[i][0] * b[0][j] + a[i][1] * b[1][j]) % 1000 for j in (0, 1)] for i in (0, 1)]


def power(matrix: Matrix, n: int) -> Matrix:
    if n == 0:
        return [[1, 0], [0, 1]]
    square = multiply(power(matrix, n // 2), power(matrix, n // 2))
    return multiply(square, matrix) if n % 2 else square


def solve(n: int) -> int:
    steps = power(STEP, n)
    s = steps[0][0] * 2 + steps[0][1] * 6  # s(0) is 2, and s(1) is 6
    return (s - 1) % 1000


def main() -> None:
    try:
        t, *cases = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < t == len(cases):
            raise ValueError(f"T is {t}, and {len(cases)} follow")
        if min(cases) < 1:
            raise ValueError(f"one is {min(cases)}")
    except ValueError as error:
        sys.exit(f"expected T, then T positive whole numbers: {error}")
    for number, n in enumerate(cases, 1):
        print(f"Case #{number}: {solve(n):03}")


if __name__ == "__main__":
    main()
