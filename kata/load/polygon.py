"""Read a Polygon package into settings, from its problem.xml."""

import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from kata.base.errors import KataError
from kata.base.files import is_plain_name
from kata.base.textfile import MIB, head, line_at, read_text
from kata.build.package import why_unavailable
from kata.load.kattis.document import number
from kata.load.kattis.scoring import MOST_POINTS, Share, as_subtasks
from kata.load.testfiles import find_pairs
from kata.problem.cases import Pair
from kata.problem.limits import LARGEST_MIB, LONGEST_S, Limits
from kata.problem.settings import Settings
from kata.problem.solution import ANY, FAILING, Demand, Solution, declared_by

BY_TAG = {
    "main": Demand(("AC",)),
    "accepted": Demand(("AC",)),
    "wrong-answer": Demand(("AC", "WA"), ("WA",)),
    "presentation-error": Demand(("AC", "WA"), ("WA",)),
    "time-limit-exceeded": Demand(("AC", "TLE"), ("TLE",)),
    "memory-limit-exceeded": Demand(("AC", "MLE"), ("MLE",)),
    "time-limit-exceeded-or-accepted": Demand(("AC", "TLE")),
    "time-limit-exceeded-or-memory-limit-exceeded": Demand(("AC", "TLE", "MLE"), ("TLE", "MLE")),
    "rejected": Demand(ANY, FAILING),
}


def read_package(folder: Path) -> tuple[Settings, list[Pair]] | None:
    """None if problem.xml is some other tool's."""
    path = folder / "problem.xml"
    text = read_text(path, strict=False).encode(errors="replace").decode()
    if not re.search(r"<judging\b", text):
        return None

    def where(word: str) -> str:
        return f"{path}:{line_at(text, text.find(word))}" if word in text else str(path)

    try:
        root = fromstring(text.lstrip())
    except ParseError as error:
        line = error.position[0] + text[: -len(text.lstrip())].count("\n")
        raise KataError(f"{path}:{line}: expected XML: {str(error).split(':')[0]}") from None
    judging, testsets = root.find("judging"), root.findall("judging/testset")
    if judging is None or not testsets:
        raise KataError(f"{where('<judging')}: expected a testset")
    if judging.get("run-count", "1") != "1":
        raise KataError(f"{where('run-count')}: kata cannot judge a problem that is multi-pass")
    if root.find("files/resources/file/assets/asset[@name='solution']") is not None:
        raise KataError(f"{where('<asset ')}: kata cannot build a grader into solutions")
    testset = next((each for each in testsets if each.get("name") == "tests"), testsets[0])

    def limit(tag: str, unit: int, most: int) -> float:
        return number(testset.findtext(tag, "0").split(), where(f"<{tag}"), most * unit) / unit

    def program(tag: str) -> Path | None:
        if (asset := root.find(f"assets/{tag}")) is None:
            return None
        if (kind := asset.get("type", "testlib")) != "testlib":
            raise KataError(f"{where(f'<{tag}')}: kata cannot call a {tag} of type {kind!r}")
        sources = [inside(folder, each.get("path", "")) for each in asset.findall("source")]
        if not sources:
            raise KataError(f"{where(f'<{tag}')}: expected the source of the {tag}")
        return sources[0]

    def file_name(key: str) -> str | None:
        if (name := judging.get(key, "")) in ("", "stdin", "stdout"):
            return None
        if not is_plain_name(name):
            raise KataError(f"{where(key)}: {key}: expected a plain file name, got {name!r}")
        return None if interactor else name  # then the files are the interactor's

    listed = list_tests(folder, testset, where("<input-path-pattern"))
    pairs = [pair for pair, _ in listed if pair.input.is_file()]
    missing = len(listed) - len(pairs)
    known = {pair.input for pair in pairs}
    pairs += [p for p in find_pairs(folder)[0] if is_added(p, folder) and p.input not in known]
    names = root.findall("names/name[@language='english']") + root.findall("names/name")
    interactor = program("interactor")
    solutions, remarks = read_solutions(folder, root)
    settings = Settings(
        title=names[0].get("value", "") if names else "",
        limits=Limits(
            limit("time-limit", 1000, LONGEST_S) or Limits.time_s,
            limit("memory-limit", MIB, LARGEST_MIB) or Limits.memory_mib,
        ),
        checker=program("checker"),
        interactor=interactor,
        input_file=file_name("input-file"),
        output_file=file_name("output-file"),
        samples=tuple(pair.name for pair, test in listed if test.get("sample") == "true"),
        solutions=solutions,
    ).with_package(remarks=remarks)
    if missing:
        lack = f"{folder}: lacks {missing} of its {len(listed)} tests; a full package has them all"
        return settings.with_package(notes=(lack,), no_scoring=lack), pairs
    try:
        shares = read_shares(path, testset, listed, settings.programs)
        subtasks = as_subtasks(shares, [pair.name for pair in pairs], path) if shares else ()
        return replace(settings, subtasks=subtasks), pairs
    except KataError as error:
        return settings.with_package(no_scoring=str(error)), pairs


def is_added(pair: Pair, folder: Path) -> bool:
    """A test of the user's own."""
    return pair.input.suffix == ".in" and pair.input.parent == folder / "tests"


def inside(folder: Path, name: str) -> Path:
    if not name or Path(name).is_absolute() or ".." in Path(name).parts:
        raise KataError(f"{folder / 'problem.xml'}: expected a path in the package, got {name!r}")
    return folder / name


def list_tests(folder: Path, testset: Element, where: str) -> list[tuple[Pair, Element]]:
    """Every test that it lists. One that Polygon generates may not be there."""

    def path(tag: str, default: str, index: int) -> Path:
        pattern = testset.findtext(tag, default).strip()
        if not re.fullmatch(r"[^%]*%0?[0-9]?d[^%]*", pattern):
            raise KataError(f"{where}: {tag}: expected a pattern such as {default}")
        return inside(folder, pattern % index)

    tests = testset.findall("tests/test")
    while path("input-path-pattern", "tests/%02d", len(tests) + 1).is_file():
        tests.append(Element("test"))
    listed = []
    for index, test in enumerate(tests, 1):
        input = path("input-path-pattern", "tests/%02d", index)
        answer = path("answer-path-pattern", "tests/%02d.a", index)
        listed.append((Pair(input.stem, input, answer if answer.is_file() else None), test))
    return listed


def read_shares(
    path: Path, testset: Element, listed: list[tuple[Pair, Element]], programs: list[Path]
) -> list[Share]:
    groups = {group.get("name"): group for group in testset.findall("groups/group")}

    def tests_of(name: str | None) -> frozenset[str]:
        return frozenset(pair.name for pair, test in listed if test.get("group") == name)

    def required(name: str | None) -> frozenset[str]:
        names = [name]
        for each in names:
            needs = groups[each].iter("dependency") if each in groups else ()
            names += {need.get("group") for need in needs} - {*names}
        is_whole = name in groups and groups[name].get("points-policy") == "complete-group"
        return frozenset().union(*map(tests_of, names if is_whole else names[1:]))

    shares, needed = [], {name: required(name) for name in groups}
    for pair, test in listed:
        if worth := Fraction(str(number([test.get("points", "0")], str(path), MOST_POINTS))):
            shares.append((worth, needed.get(test.get("group"), frozenset()) | {pair.name}))
    for program in programs if shares else ():
        if program.is_file() and re.search(r"\b(quitp|_pc)\s*\(", head(program, MIB)):
            raise KataError(f"{program}: kata cannot use a checker's own scores")
    return shares


def read_solutions(folder: Path, root: Element) -> tuple[tuple[Solution, ...], tuple[str, ...]]:
    """Those that can run on this machine, and a warning for each of the rest."""
    solutions, remarks = [], []
    for solution in root.findall("assets/solutions/solution"):
        tag = solution.get("tag", "")
        for source in solution.findall("source"):
            path = inside(folder, source.get("path", ""))
            code = "python2" if re.match(r"python\.(pypy)?2", source.get("type", "")) else ""
            if tag not in BY_TAG or solution.find("extra-tags") is not None:
                remarks.append(f"skipped {path}: kata cannot check its tag, {tag}")
            elif reason := why_unavailable(path, code) if path.is_file() else f"{path}: is missing":
                remarks.append(f"skipped {reason}")
            else:
                demands = (BY_TAG[tag],)
                solutions.append(
                    Solution(path.name, path, None, declared_by(demands, tag), demands)
                )
    return tuple(solutions), tuple(remarks)
