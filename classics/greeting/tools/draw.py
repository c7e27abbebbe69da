"""Each line with its earliest way marked, and the ways to spell each start of the phrase."""

from ..one_row import PHRASE, parse

WIDTH, MOST_CASES = 76, 3


def picture(line: str) -> list[str]:
    ways, marks = [1] + [0] * len(PHRASE), ""
    for character in line:
        marks += "^" if PHRASE[marks.count("^") :].startswith(character) else " "
        for j in reversed(range(len(PHRASE))):
            ways[j + 1] += ways[j] * (character == PHRASE[j])
    rows = []
    for start in range(0, len(line), WIDTH):
        rows += [line[start : start + WIDTH].replace(" ", "_"), marks[start : start + WIDTH]]
    starts = [f"{PHRASE[:j].replace(' ', '_'):<21}{ways[j]:,}" for j in range(1, len(ways))]
    return [f"  {row}".rstrip() for row in [*filter(str.strip, rows), "", *starts]]


def draw(query: str) -> str:
    lines = parse(query)
    parts = ["_ is a space, and ^ the earliest match. Each start of the phrase has its count."]
    for number, line in enumerate(lines[:MOST_CASES], 1):
        parts.append("\n".join([f"Case #{number}", *picture(line)]))
    if len(lines) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(lines)}.")
    return "\n\n".join(parts)
