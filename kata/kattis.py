"""Read the settings of a Kattis package, and refuse one that comparison cannot judge."""

import re
from dataclasses import replace
from pathlib import Path

from kata.errors import KataError
from kata.settings import LARGEST_MIB, LONGEST_S, Limits, Rules, Settings
from kata.textfile import line_at, read_text

GROUPS = ("sample", "secret")


def is_package(folder: Path) -> bool:
    return (folder / "problem.yaml").is_file() or any(
        (folder / "data" / group).is_dir() for group in GROUPS
    )


def lookup(path: Path, key: str) -> tuple[list[str], str]:
    """The words of a key's value, and where it stands. All the YAML that these few keys need."""
    text = re.sub(r"(?m)(^|\s)#.*", r"\1", read_text(path, strict=False)) if path.is_file() else ""
    found = re.search(rf"""(?im)(?:^([^\S\n]*)|([{{,])\s*)["']?{key}["']?[^\S\n]*[:=](.*)""", text)
    if not found:
        return [], str(path)
    indent, in_braces, value = found.groups()
    if in_braces:
        value = re.split(r"]" if value.lstrip().startswith("[") else r"[,}]", value)[0]
    else:
        deeper = rf"(?:\n[^\S\n]*(?=\n)|\n{re.escape(indent)}[ \t-].*)*"
        more = re.compile(deeper).match(text, found.end())
        value += re.split(r"\n\s*\w+\s*:", more[0])[0] if more else ""
    words = [word for word in re.findall(r"""[^\s,\[\]"']+""", value) if word.strip("-|>")]
    return words, f"{path}:{line_at(text, found.start(3))}"


def number(words: list[str], where: str, most: float) -> float:
    try:
        [value] = map(float, words)
        if 0 <= value <= most:
            return value
    except ValueError:
        pass
    raise KataError(f"{where}: expected a number from 0 to {most:,}, got {' '.join(words)!r}")


def with_flags(rules: Rules, words: list[str], where: str) -> Rules:
    flags = iter(words)
    for flag in map(str.lower, flags):
        if flag == "case_sensitive":
            rules = replace(rules, ignore_case=False)
        elif flag == "space_change_sensitive":
            rules = replace(rules, spacing="exact")
        elif kind := re.fullmatch("float_(absolute_|relative_|)tolerance", flag):
            tolerance = number([next(flags, "")], where, 10**18)
            if kind[1] != "relative_":
                rules = replace(rules, absolute_tolerance=tolerance)
            if kind[1] != "absolute_":
                rules = replace(rules, relative_tolerance=tolerance)
        else:
            raise KataError(f"{where}: {flag!r} is not a flag of Kattis's default validator")
    return rules


def case_rules(folder: Path, test: Path, rules: Rules) -> Rules:
    """The flags nearest to the test, on top of those of the package."""
    groups = [group for group in test.parents if group.is_relative_to(folder / "data")]
    files = [group / name for group in groups for name in ("test_group.yaml", "testdata.yaml")]
    for path in (test.with_suffix(".yaml"), *files):
        if lookup(path, "args")[0] or test.with_suffix(".files").exists():
            raise KataError(f"{test}: needs arguments or files of its own; kata gives only stdin")
        words, where = lookup(path, "output_validator_(?:flags|args)")
        if where != str(path):
            return with_flags(rules, words, where)
    return rules


def read_package(folder: Path, tests: dict[str, Path], has_checker: bool) -> Settings:
    yaml = folder / "problem.yaml"
    kinds = {word.lower() for key in ("type", "validation") for word in lookup(yaml, key)[0]}
    if beyond := kinds - {"pass-fail", "scoring", "score", "default", "custom"}:
        raise KataError(f"{yaml}: kata cannot judge a problem that is {min(beyond)!r}")
    if any(folder.glob("include/*")):
        raise KataError(f"{folder}: the package builds its include/ into solutions; kata cannot")
    if ("custom" in kinds or any(folder.glob("output_validator*/*"))) and not has_checker:
        raise KataError(
            f"{folder}: the package needs its own output validator, and comparing would give "
            "false verdicts; supply one with --checker FILE"
        )

    def limit(key: str, default: float, most: int, path: Path = yaml) -> float:
        words, where = lookup(path, key)
        return number(words, where, most) or default if words else default

    time_s = limit("timelimit", Limits.time_s, LONGEST_S, folder / "domjudge-problem.ini")
    if (computed := folder / ".timelimit").is_file():
        time_s = number(read_text(computed).split(), str(computed), LONGEST_S) or time_s
    settings = Settings(
        limits=Limits(
            limit("time_limit", time_s, LONGEST_S),
            limit("memory", Limits.memory_mib, LARGEST_MIB),
            limit("output", Limits.output_mib, LARGEST_MIB),
        )
    )
    if has_checker:  # any flags are meant for the validator that it replaces
        return settings
    rules = with_flags(Rules("none", ignore_case=True), *lookup(yaml, "validator_flags"))
    by_case = {name: case_rules(folder, test, rules) for name, test in tests.items()}
    return replace(settings, rules=rules, rules_by_case=by_case)
