"""The wall, with each stretch and its total below it. Of a long wall, only the best stretch."""

from itertools import accumulate

from ..prefix_sums import parse

MOST_PANELS, MOST_CASES, SCALE = 24, 5, 60


def picture(scores: list[int]) -> list[str]:
    n, before = len(scores), [0, *accumulate(scores)]
    width = (n + 1) // 2
    totals = [before[start + width] - before[start] for start in range(n - width + 1)]
    best = max(totals)
    if n > MOST_PANELS:
        start = totals.index(best)
        bar = ("." * (start * SCALE // n) + "#" * (SCALE // 2)).ljust(SCALE, ".")
        where = f"panels {start + 1:,} to {start + width:,}, counting from 1"
        return [f"  {bar}  (to scale)", f"  answer {best}: {where}"]
    lines = ["  " + " ".join(map(str, scores))]
    for start, total in enumerate(totals):
        stretch = ["."] * start + ["#"] * width + ["."] * (n - width - start)
        lines.append(f"  {' '.join(stretch)}  {total:>3}" + " best" * (total == best))
    return [*lines, f"  answer {best}"]


def draw(query: str) -> str:
    walls, parts = list(parse(query)), []
    for number, scores in enumerate(walls[:MOST_CASES], 1):
        title = f"Case #{number}: paint {(len(scores) + 1) // 2:,} of {len(scores):,} panels"
        parts.append("\n".join([title, *picture(scores)]))
    if len(walls) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(walls)}.")
    return "\n\n".join(parts)
