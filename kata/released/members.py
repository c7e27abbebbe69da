"""Give classes and functions back the members and the arguments that they were released with.

Each function here runs once, just after its module is imported.
"""

from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Any

RESTORERS: dict[str, Callable[[Any], None]] = {}
SETTINGS = """title one_query_per_line limits rules rules_by_case checker tools reference samples
    max_size small_size solutions subtasks topic level interactor interactive protocol input_file
    output_file original package checker_limits more_checkers arguments arguments_by_case
    no_scoring time_limit_source notes remarks"""


def restores(module: str) -> Callable[[Callable[[Any], None]], None]:
    return lambda restore: RESTORERS.__setitem__(f"kata.{module}", restore)


class Method:
    """A method of released/methods.py, which is imported only when an old caller wants one."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(import_module("kata.released.methods"), self.name).__get__(instance, owner)


def add_methods(cls: type, names: str) -> None:
    for name in names.split():
        setattr(cls, name, Method(name))


def with_old_argument(function: Any, old: str, new: str) -> Any:
    from inspect import signature

    @wraps(function)
    def renamed(*arguments: object, **named: object) -> Any:
        if old in named:
            named[new] = named.pop(old)
        return function(*arguments, **named)

    own = signature(function)
    parameters = [
        each.replace(name=old) if each.name == new else each for each in own.parameters.values()
    ]
    vars(renamed)["__signature__"] = own.replace(parameters=parameters)
    return renamed


@restores("problem.settings")
def settings(module: Any) -> None:
    from dataclasses import replace
    from inspect import Parameter, Signature

    cls, own = module.Settings, module.Settings.__init__
    homes = {name: name for name in module.PackageSettings.__annotations__} | {"package": "kattis"}
    del homes["kattis"]

    def init(self: Any, *arguments: object, **named: Any) -> None:
        named |= zip(SETTINGS.split(), arguments, strict=False)
        if moved := {homes[name]: named.pop(name) for name in homes if name in named}:
            named["from_package"] = replace(named.get("from_package", cls.from_package), **moved)
        own(self, **named)

    names = dict.fromkeys(("self", *SETTINGS.split(), *cls.__annotations__))
    vars(init)["__signature__"] = Signature(
        [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=...) for name in names]
    )
    cls.__init__ = init
    cls.arguments_for = lambda self, case: self.from_package.arguments_for(case)
    for old, new in homes.items():
        setattr(cls, old, property(lambda self, name=new: getattr(self.from_package, name)))  # type: ignore[misc]


@restores("problem.package")
def package(module: Any) -> None:
    add_methods(module.KattisRules, "build_solution build_tool")


@restores("run.runner")
def runner(module: Any) -> None:
    module.Runner.with_tools = lambda self, work: work()


@restores("run.pool")
def pool(module: Any) -> None:
    add_methods(module.Pool, "ask")


@restores("judge.judge")
def judge(module: Any) -> None:
    cls = module.Judge
    add_methods(cls, "replay")
    cls.outcome = with_old_argument(cls.outcome, "await_answer", "wait_for_answer")


@restores("stress.hunt")
def hunt(module: Any) -> None:
    add_methods(module.Hunt, "with_tool with_program stream generated")


@restores("stress.shrink")
def shrink(module: Any) -> None:
    module.Shrinker.ladders = module.Shrinker.steps


@restores("compare.figures")
def figures(module: Any) -> None:
    def typical_s(self: Any) -> Any:
        capped = (min(time, 2 * min(self.times)) for time in self.times)
        return module.statistics.geometric_mean(capped)

    module.Timing.typical_s = property(typical_s)


@restores("compare.entry")
def entry(module: Any) -> None:
    cls = module.Comparison
    cls.__init__ = with_old_argument(cls.__init__, "has_ladder", "has_growth")
    cls.has_ladder, cls.has_growth = property(lambda self: self.has_growth), False


@restores("scaffold.workspace")
def workspace(module: Any) -> None:
    module.is_untouched = with_old_argument(module.is_untouched, "workplace", "workspace")


@restores("compare.race")
def race(module: Any) -> None:
    module.race = with_old_argument(module.race, "heats", "trials")


@restores("compare.scaling")
def scaling(module: Any) -> None:
    cls = module.Scaling
    cls.climb = lambda self, entries, progress: self.time_sizes(entries, progress)
    cls.step_up = lambda self, climbers, size, progress: self.time_size(climbers, size, progress)


@restores("compare.workload")
def workload(module: Any) -> None:
    cls = module.Workloads
    cls.ladder = lambda self, ranges: self.sizes(ranges)
    cls.rung = lambda self, size: self.at(size, self.seeds[0])
    cls.crowded_rung = lambda self, size, count: self.crowded(size, count)
