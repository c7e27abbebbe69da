"""The values in binary, as a sum on paper, with the XOR of each column below."""

from ..xor_trick import parse, solve, xor_of

MOST_CANDIES, MOST_CASES = 10, 5


def picture(values: list[int]) -> list[str]:
    width = max(values).bit_length()

    def row(label: int | str, value: int) -> str:
        return f"  {label:>7}  {' '.join(f'{value:0{width}b}')}"

    lines = [row(value, value) for value in values[:MOST_CANDIES]]
    if len(values) > MOST_CANDIES:
        lines.append(f"  and {len(values) - MOST_CANDIES:,} more")
    lines += [" " * 11 + "-" * (2 * width - 1), row("XOR", xor_of(values))]
    if (kept := solve(values)) is None:
        return [*lines, "  NO: a column has an odd number of 1s, so the piles differ there"]
    return [*lines, f"  answer {kept}: every split is fair, so he gets only the {min(values)}"]


def draw(query: str) -> str:
    bags, parts = list(parse(query)), []
    for number, values in enumerate(bags[:MOST_CASES], 1):
        parts.append("\n".join([f"Case #{number}: {len(values):,} candies", *picture(values)]))
    if len(bags) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(bags)}.")
    return "\n\n".join(parts)
