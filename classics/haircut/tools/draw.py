"""When, and with which barber, the last few customers up to N sit down."""

from bisect import bisect_left

from ..bisection import parse, seated, solve

MOST_CASES, MOST_SHOWN, MOST_BARBERS = 3, 12, 5


def sitting(times: list[int], customer: int) -> tuple[int, int]:
    """The minute and the barber."""
    minute = bisect_left(range(customer * min(times)), customer, key=lambda at: seated(times, at))
    return minute, solve(times, customer)


def picture(times: list[int], n: int) -> list[str]:
    sittings = [sitting(times, customer) for customer in range(max(1, n - MOST_SHOWN + 1), n + 1)]
    shown = list(range(1, len(times) + 1))
    if len(shown) > MOST_BARBERS:
        sittings = sittings[-MOST_BARBERS:]
        shown = sorted({barber for _, barber in sittings})
    customers = {place: each for each, place in enumerate(sittings, n - len(sittings) + 1)}
    rows = [["barber", *map(str, shown)], ["takes", *(str(times[each - 1]) for each in shown)]]
    for minute in sorted({minute for minute, _ in sittings}):
        rows.append([f"minute {minute}", *(str(customers.get((minute, b), ".")) for b in shown)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)) for row in rows]
    return [
        f"B = {len(times)}, N = {n}; the customers from {min(customers.values())} on",
        *lines,
        f"answer {solve(times, n)}",
    ]


def draw(query: str) -> str:
    cases = parse(query)
    parts = [
        f"Case #{number}: " + "\n  ".join(picture(*case))
        for number, case in enumerate(cases[:MOST_CASES], 1)
    ]
    if len(cases) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(cases)}.")
    return "\n\n".join(parts)
