"""A program written against a release keeps working."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.helpers import ROOT, doubling
from tests.released.names import look_up, parameters

LISTS = (ROOT / "tests/data/released").glob("*.txt")
LINES = [line.split() for each in LISTS for line in each.read_text().splitlines()]


def still_takes(old, new):
    kept = all(b in (a, a + "?") for a, b in zip(old, new, strict=False))
    return kept and len(new) >= len(old) and all(added.endswith("?") for added in new[len(old) :])


@pytest.mark.parametrize("module", sorted({line[0] for line in LINES}))
def test_every_released_name_is_in_its_place_and_takes_the_same_arguments(module):
    for _, name, *old in (line for line in LINES if line[0] == module):
        thing = look_up(module, name)
        assert not old or still_takes(old, parameters(thing)), name


def test_an_old_program_still_judges():
    from kata.cases import load_cases

    from kata.judge import Judge
    from kata.problem import load
    from kata.run import Runner

    problem = load(Path(doubling()))
    with Runner() as runner:
        judge, cases = Judge(problem, runner), load_cases(problem, runner.scratch)
        [result] = judge.replay(problem.solutions, cases)
        command = judge.build(problem.solutions[0])
        outcome = judge.outcome(command, cases[0], judge.limits, await_answer=bool)
    assert result.verdict == outcome.verdict == "AC"


def test_settings_take_and_give_a_packages_fields():
    from kata.settings import Settings

    settings = replace(Settings("t", arguments=("a",)), notes=("n",))
    assert (settings.title, settings.arguments_for("x"), settings.notes) == ("t", ("a",), ("n",))
    assert settings.package is None and settings.from_package.notes == ("n",)


def test_a_launcher_still_takes_a_tuple():
    from kata.run.pool import Pool

    pool, output = Pool({}, Path.cwd(), ()), str(Path("output").absolute())
    request = ["-", "/bin/echo", "hi"], {}, "/", "/dev/null", output, False, 9, 2**28, 99, 0, ()
    assert pool.ask(None, "echo", False, *request)[:2] == (None, 0)
    pool.close()
    pool.wait()
    assert Path(output).read_text() == "hi\n"


def test_a_name_that_was_never_released_is_not_found():
    with pytest.raises(ImportError):
        from kata.settings import PackageSettings  # noqa: F401
    with pytest.raises(ImportError):
        import kata.nowhere  # noqa: F401
