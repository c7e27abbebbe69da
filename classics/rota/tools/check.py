"""Accept any rota in which nobody has two jobs at once."""

from ..sweep import Job, parse


def fault(jobs: list[Job], rota: str) -> str | None:
    if set(rota) - {"C", "J"}:
        return f"has {rota[:20]!r}; expected IMPOSSIBLE, or only the letters C and J"
    if len(rota) != len(jobs):
        return f"needs a letter for each of its {len(jobs)} jobs, and has {len(rota)}"
    latest: dict[str, Job] = {}
    for job, person in sorted(zip(jobs, rota, strict=True)):
        before = latest.get(person, (0, 0))
        if job[0] < before[1]:
            return f"gives {person} both {before[0]} to {before[1]} and {job[0]} to {job[1]}"
        latest[person] = job
    return None


def check(query: str, expected: str, actual: str) -> str | None:
    cases, answers = parse(query), expected.split()[2::3]
    lines = [line.split() for line in actual.splitlines() if line.strip()]
    for number, (jobs, answer, words) in enumerate(zip(cases, answers, lines, strict=False), 1):
        if words[:-1] != ["Case", f"#{number}:"]:
            return f"has {' '.join(words)[:30]!r}; expected 'Case #{number}:' and one word"
        if words[-1] == "IMPOSSIBLE":
            if answer != "IMPOSSIBLE":
                return f"case {number} says IMPOSSIBLE, but there is a rota"
        elif reason := fault(jobs, words[-1]):
            return f"case {number} {reason}"
        elif answer == "IMPOSSIBLE":
            raise ValueError(f"case {number} is expected to be impossible, yet this rota works")
    if len(lines) != len(cases):
        return f"needs a line for each of the {len(cases)} cases, and has {len(lines)}"
    return None
