"""Keep only the cheapest pile for each XOR (dynamic programming).

Idea:  he cannot tell apart two piles with the same XOR, so give him the one
       that is worth less. Each candy starts a pile, or joins one so far.
Cost:  O(N * V) per case, where V is the largest value: every XOR is below 2V.
Range: N <= 30, with values up to 900.
"""

import sys
from collections.abc import Iterator


def xor_of(values: list[int]) -> int:
    result = 0
    for value in values:
        result ^= value
    return result


def solve(values: list[int]) -> int | None:
    least: dict[int, int] = {}  # for each XOR, the least sum of a pile that has it
    for value in values:
        for old_xor, old_sum in [(0, 0), *least.items()]:  # a copy, so it joins only once
            new_xor, new_sum = old_xor ^ value, old_sum + value
            if new_xor not in least or new_sum < least[new_xor]:
                least[new_xor] = new_sum
    everything = xor_of(values)
    # Taking his pile out of the bag takes it out of the XOR, which leaves mine.
    fair = [least[his] for his in least if his == everything ^ his]
    return sum(values) - min(fair) if fair else None


def parse(text: str) -> Iterator[list[int]]:
    t, *lines = [line for line in text.splitlines() if line.strip()] or ["0"]
    if not 0 < 2 * int(t) == len(lines):
        raise ValueError(f"T is {int(t)}, and {len(lines)} lines follow")
    for case in range(int(t)):
        n, values = int(lines[2 * case]), list(map(int, lines[2 * case + 1].split()))
        if not 2 <= n == len(values) or min(values) < 1:
            raise ValueError(f"case {case + 1} needs N from 2 up, and N values from 1 up")
        yield values


def main() -> None:
    try:
        answers = [solve(values) for values in parse(sys.stdin.buffer.read().decode("utf-8-sig"))]
    except ValueError as error:
        sys.exit(f"expected T, then for each case a line with N and a line of values: {error}")
    for number, answer in enumerate(answers, 1):
        print(f"Case #{number}: {'NO' if answer is None else answer}")


if __name__ == "__main__":
    main()
