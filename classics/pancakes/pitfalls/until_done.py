"""Keep flipping until no `-` is left. It may never stop.

Mistake: where the flipper does not fit, this moves it back until it does.
         That undoes earlier work, and an impossible row goes round for ever.
Fails:   the test sample_1: its third row is impossible
Cure:    pass each place once, as in greedy.py.
"""

import sys

OTHER_SIDE = {"+": "-", "-": "+"}


def solve(row: str, k: int) -> int | None:
    signs = list(row)
    flips = 0
    while "-" in signs:
        left = min(signs.index("-"), len(row) - k)
        for i in range(left, left + k):
            signs[i] = OTHER_SIDE[signs[i]]
        flips += 1
    return flips


def parse(text: str) -> list[tuple[str, int]]:
    t, *words = text.split() or ["0"]
    if not 0 < 2 * int(t) == len(words):
        raise ValueError(f"T is {t}, and {len(words)} words follow")
    cases = list(zip(words[::2], map(int, words[1::2]), strict=True))
    for number, (row, k) in enumerate(cases, 1):
        if set(row) - {"+", "-"} or not 0 < k <= len(row):
            raise ValueError(f"case {number} has another sign, or a K that does not fit")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then T rows of + and -, each with its K: {error}")
    for number, (row, k) in enumerate(cases, 1):
        flips = solve(row, k)
        print(f"Case #{number}: {'IMPOSSIBLE' if flips is None else flips}")


if __name__ == "__main__":
    main()
