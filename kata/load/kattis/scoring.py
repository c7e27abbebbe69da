"""Turn score groups into subtasks, each of which is worth its points if all its tests pass."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass
from fractions import Fraction

from kata.base.errors import KataError
from kata.load.kattis.document import Value
from kata.load.kattis.groups import Group
from kata.problem.settings import Subtask

Share = tuple[Fraction, frozenset[str]]  # points, and the tests that must pass to earn them
MOST_POINTS = 10**9
LEGACY_KEYS = ("accept_score", "grader_flags", "on_reject", "range")
NEW_KEYS = ("max_score", "score_aggregation", "require_pass", "scoring")
VERDICT_MODES = ("worst_error", "first_error", "no_errors", "always_accept")
SCORE_MODES = ("sum", "avg", "min", "max")


def is_graded(root: Group, is_legacy: bool) -> bool:
    """Whether it is scored by the legacy grader. Drafts of the new format have either kind."""

    def has(keys: tuple[str, ...]) -> bool:
        return any(group.own[key] for group in root.walk() for key in keys)

    return not has(NEW_KEYS) and (is_legacy or has(LEGACY_KEYS))


def points(value: Value, default: int) -> Fraction:
    return Fraction(str(value.number(default, MOST_POINTS)))


def least(shares_by_member: list[list[Share]], why: Value) -> list[Share]:
    if len(shares_by_member) == 1 or not all(shares_by_member):
        return min(shares_by_member, key=len)
    if any(len(shares) > 1 for shares in shares_by_member):
        raise why.error("kata cannot score the least of several partial scores")
    worths, tests = zip(*(shares[0] for shares in shares_by_member), strict=True)
    return [(min(worths), frozenset().union(*tests))]


@dataclass(frozen=True)
class Grader:
    """The legacy format's default grader."""

    overall: Value  # `grading` in problem.yaml, whose keys overrule those of every group

    def setting(self, group: Group, key: str) -> Value:
        return self.overall[key] or group.inherited(key)

    def flags(self, group: Group) -> list[str]:
        return [flag.lower() for flag in group.inherited("grader_flags").words]

    def mode(self, group: Group, modes: tuple[str, ...]) -> str:
        return next((flag for flag in reversed(self.flags(group)) if flag in modes), modes[0])

    def breaks(self, group: Group) -> bool:
        choices = ("break", "first_error", "continue", "grade", "worst_error")
        return self.setting(group, "on_reject").choice(choices, "break") in choices[:2]

    def counted(self, group: Group) -> tuple[Group, ...]:
        ignores_sample = not group.name and "ignore_sample" in self.flags(group)
        return group.members[-1:] if ignores_sample else group.members

    def deciding(self, group: Group) -> tuple[tuple[Group, ...], bool]:
        """The members that decide the group's verdict, and whether any one of them is enough."""
        if self.mode(group, VERDICT_MODES) == "always_accept":
            return (), False
        is_lenient = "accept_if_any_accepted" in self.flags(group)
        if not self.breaks(group):
            return self.counted(group), is_lenient
        ignored = len(group.members) - len(self.counted(group))
        return group.members[: ignored + 1 if is_lenient else None], False

    def accepts(self, group: Group, passed: Set[str]) -> bool:
        if not group.members:
            return group.name in passed
        members, one_will_do = self.deciding(group)
        return (any if one_will_do else all)(self.accepts(member, passed) for member in members)

    def needed(self, group: Group) -> frozenset[str]:
        """The tests without any one of which the group is rejected."""
        if not group.members:
            return group.tests
        members, one_will_do = self.deciding(group)
        each = [self.needed(member) for member in members]
        return group.tests.intersection(*each) if one_will_do else frozenset().union(*each)

    def only_if_accepted(self, shares: list[Share], groups: tuple[Group, ...]) -> list[Share]:
        needed = frozenset().union(*map(self.needed, groups))
        shares = [(worth, tests | needed) for worth, tests in shares]
        for group in (group for group in groups if group.members):
            if not all(self.accepts(group, tests) for tests in {tests for _, tests in shares}):
                flags = group.inherited("grader_flags")
                raise flags.error("kata cannot give points that depend on any one of several tests")
        return shares

    def shares(self, group: Group) -> list[Share]:
        if not group.members:
            if points(rejected := self.setting(group, "reject_score"), 0):
                raise rejected.error("kata cannot give points for a test that fails")
            worth = points(self.setting(group, "accept_score"), 1)
            return [(worth, group.tests)] if worth else []
        flags, mode = group.inherited("grader_flags"), self.mode(group, SCORE_MODES)
        counted, breaks = self.counted(group), self.breaks(group)
        parts = [self.shares(member) for member in counted]
        if mode == "min":
            shares = least(parts, flags)
            return self.only_if_accepted(shares, group.members[:-1]) if breaks else shares
        if any(parts) and len(parts) > 1 and (mode == "max" or (mode == "avg" and breaks)):
            raise flags.error(f"kata cannot score a group by {mode}")
        if breaks:  # a member is judged only if those before it were accepted
            indexes = enumerate(parts, len(group.members) - len(counted))
            parts = [self.only_if_accepted(part, group.members[:i]) for i, part in indexes]
        divisor = len(parts) if mode == "avg" else 1
        return [(worth / divisor, tests) for part in parts for worth, tests in part]

    def total(self, root: Group) -> list[Share]:
        """A solution that is not accepted as a whole has no score."""
        if self.overall["objective"].choice(("max", "min"), "max") == "min":
            raise self.overall["objective"].error("kata cannot score where less is better")
        return self.only_if_accepted(self.shares(root), (root,))


def aggregated(root: Group) -> list[Share]:
    """By the 2025-09 format, or by its drafts, which had the keys under `scoring`."""
    by_name = {group.name: group for group in root.walk()}

    def required(group: Group) -> frozenset[str]:
        value = group.own["require_pass"] or group.own["scoring"]["require_pass"]
        tests: frozenset[str] = frozenset()
        for name in value.words:
            if name.split("/") >= group.name.split("/") or name not in {*by_name, "sample"}:
                raise value.error(f"expected the name of an earlier group, got {name!r}")
            if name in by_name:
                tests |= by_name[name].tests | required(by_name[name])
        return tests

    def shares(group: Group) -> list[Share]:
        own, draft, is_top = group.own, group.own["scoring"], group.name == "secret"
        most, how = own["max_score"] or draft["score"], own["score_aggregation"]
        how = how or draft["aggregation"]
        mode = how.choice(("pass-fail", "sum", "min"), "sum" if is_top else "pass-fail")
        inner = [member for member in group.members if member.members]
        if mode != "pass-fail" and any(member.own for member in inner):
            if len(inner) < len(group.members):
                raise own.error("expected groups or tests in a group, not both")
            parts = [shares(member) for member in inner]
            found = least(parts, how) if mode == "min" else [s for part in parts for s in part]
        elif most.text == "unbounded" or not (most or is_top):
            raise most.error("kata cannot score a group that has no greatest score")
        elif mode != "sum":
            found = [(points(most, 100), group.tests)]
        elif draft:
            raise draft.error("kata cannot tell whether the score is for each test or for all")
        else:
            worth = points(most, 100) / len(group.tests)
            found = [(worth, frozenset([test])) for test in sorted(group.tests)]
        before = required(group)
        return [(worth, tests | before) for worth, tests in found if worth]

    return shares(by_name["secret"]) if "secret" in by_name else []


def as_subtasks(shares: list[Share], order: list[str], where: object) -> tuple[Subtask, ...]:
    """Shares that need the same tests are one subtask."""
    worths: dict[frozenset[str], Fraction] = defaultdict(Fraction)
    for worth, tests in shares:
        worths[tests] += worth
    if not worths:
        raise KataError(f"{where}: no test is worth any points")
    place = {name: index for index, name in enumerate(order)}
    subtasks = []
    for tests, worth in worths.items():
        cases = tuple(sorted(tests, key=place.__getitem__))
        subtasks.append(Subtask(None, float(worth) if worth % 1 else int(worth), None, cases))
    return tuple(subtasks)
