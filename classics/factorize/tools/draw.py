"""Each number as a tree of the splits that Pollard's rho finds."""

from ..pollard_rho import factorize, find_divisor, is_prime

MOST_NUMBERS, DEEPEST = 6, 4


def tree(n: int, depth: int = 0) -> list[str]:
    if n == 1:
        return ["1  has no factors"]
    if is_prime(n):
        return [f"{n}  prime"]
    if depth == DEEPEST:
        factors = factorize(n)
        powers = (f"{p}^{factors.count(p)}".removesuffix("^1") for p in sorted(set(factors)))
        return [f"{n} = {' × '.join(powers)}"]
    divisor, lines = find_divisor(n), [str(n)]
    for part, branch, stem in (divisor, "|-- ", "|   "), (n // divisor, "`-- ", "    "):
        first, *rest = tree(part, depth + 1)
        lines += [branch + first, *(stem + line for line in rest)]
    return lines


def draw(query: str) -> str:
    q, *numbers = map(int, query.split())
    parts = ["\n".join(tree(n)) for n in numbers[:MOST_NUMBERS]]
    if q > MOST_NUMBERS:
        parts.append(f"These are the first {MOST_NUMBERS} numbers of {q}.")
    return "\n\n".join(parts)
