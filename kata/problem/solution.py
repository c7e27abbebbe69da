"""A solution, and the verdicts that its problem declares it may get and must get."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from pathlib import Path

from kata.problem.verdicts import Verdict

# Judges disagree on whether too much output is a wrong answer or a crash.
VERDICTS_BY_NAME = {
    "AC": {Verdict.AC},
    "WA": {Verdict.WA, Verdict.OLE},
    "TLE": {Verdict.TLE},
    "MLE": {Verdict.MLE},
    "RTE": {Verdict.RE, Verdict.MLE, Verdict.OLE},
}
ANY = ("AC", "WA", "TLE", "RTE")
FAILING = ANY[1:]


def verdicts_for(names: tuple[str, ...]) -> set[Verdict]:
    return set().union(*(VERDICTS_BY_NAME[name] for name in names))


@dataclass(frozen=True)
class Demand:
    permitted: tuple[str, ...] = ANY  # every test gets one of these
    required: tuple[str, ...] = ()  # some test does
    cases: frozenset[str] | None = None  # the tests that it is about, if not all
    holds: Callable[[Set[str]], bool] | None = None  # of the tests that passed
    otherwise: str = ""  # what to say if it does not hold

    def covers(self, case: str) -> bool:
        return self.cases is None or case in self.cases

    def permits(self, case: str, verdict: str) -> bool:
        return not self.covers(case) or verdict in {Verdict.SKIP, *verdicts_for(self.permitted)}

    def lack(self, verdicts: Mapping[str, str]) -> str:
        """What the verdicts on all the tests fail to show, if anything."""
        got = {verdict for case, verdict in verdicts.items() if self.covers(case)}
        if self.required and got.isdisjoint(verdicts_for(self.required)):
            among = "" if self.cases is None else " that it names"
            return f"no test{among} gives {' or '.join(self.required)}"
        passed = {case for case, verdict in verdicts.items() if verdict == Verdict.AC}
        return self.otherwise if self.holds and not self.holds(passed) else ""


def declared_by(demands: tuple[Demand, ...], otherwise: str) -> str:
    """The one verdict that the demands come to, if there is one."""
    whole = [demand for demand in demands if demand.cases is None]
    if any(demand.permitted == ("AC",) for demand in whole):
        return Verdict.AC
    sole = (demand.required[0] for demand in whole if len(demand.required) == 1)
    return next((name.replace("RTE", Verdict.RE) for name in sole if name != "AC"), otherwise)


@dataclass(frozen=True)
class Solution:
    name: str
    path: Path
    max_size: int | None = None
    declared: str = Verdict.AC
    demands: tuple[Demand, ...] = ()  # a package's finer rules about its verdicts
    needs_full: bool = False  # only a generated test shows its declared failure

    def reaches(self, size: int | None) -> bool:
        return size is None or self.max_size is None or size <= self.max_size

    def permits(self, case: str, verdict: str) -> bool:
        if self.demands:
            return all(demand.permits(case, verdict) for demand in self.demands)
        return verdict in (Verdict.AC, Verdict.SKIP, self.declared)
