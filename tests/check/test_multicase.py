"""Which of an input's many cases failed."""

import pytest

from tests.helpers import kata, write

SOLVE = """
for case in range(1, int(input()) + 1):
    values = [int(input()) for _ in range(int(input()))]
    {bug}
    {show}
"""
VALIDATE = """
def validate(text):
    count, *rest = map(int, text.split())
    for _ in range(count):
        if not 0 < rest[0] < len(rest):
            raise ValueError("a case is cut short")
        del rest[: rest[0] + 1]
    if rest:
        raise ValueError("there is more")
    return count
"""
SHOWS = {
    "print(sum(values))": lambda case, values: [sum(values)],
    "print(f'Case #{case}:', sum(values))": lambda case, values: [f"Case #{case}: {sum(values)}"],
    "print(*values, sep='\\n')": lambda case, values: values,
}
CASES = [[1000 + case] * (1 + case // 5 % 3) for case in range(1, 601)]


def report(show, bug="if 1515 in values: values[-1] = 0", tools=True):
    write("p/1.in", "600\n" + "".join(f"{n}\n" for each in CASES for n in (len(each), *each)))
    lines = (line for case in enumerate(CASES, 1) for line in SHOWS[show](*case))
    write("p/1.out", "".join(f"{line}\n" for line in lines))
    if tools:
        write("p/problem.toml", "reference = 'right.py'")
        write("p/right.py", SOLVE.format(bug="", show=show))
        write("p/tools/validate.py", VALIDATE)
    return kata("test", "p", write("s.py", SOLVE.format(bug=bug, show=show))).stdout


@pytest.mark.slow
@pytest.mark.parametrize("show", SHOWS)
def test_the_tools_find_the_case(show):
    shown = report(show)
    assert "case 515 of 600, line" in shown and "passes" not in shown
    assert "input 1 2 1515 1515 all input p/1.in" in " ".join(shown.split())


def test_a_case_that_passes_alone_is_named_as_such():
    assert "this case passes" in report("print(sum(values))", "values[0] += case == 515")


def test_without_tools_it_says_how_to_find_the_case():
    assert "this is case 515" in " ".join(report("print(sum(values))", tools=False).split())


def test_a_list_is_not_taken_for_cases():
    write("p/problem.toml", "")
    write(
        "p/tools/validate.py",
        "def validate(t): return [len(t)][int(t.split()[0]) != t.count('\\n')]",
    )
    write("p/1.in", "99\n" + "1\n" * 99)
    write("p/1.out", "".join(f"{n}\n" for n in range(1, 100)))
    script = write("s.py", "for n in range(int(input())): print(min(n + 1, 50))")
    assert "WA on 1, line 51" in kata("test", "p", script).stdout
