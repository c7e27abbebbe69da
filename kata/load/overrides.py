"""Apply the command line's flags about checking to a problem's settings."""

from dataclasses import dataclass, replace
from pathlib import Path

from kata.base.errors import KataError
from kata.problem.limits import Rules
from kata.problem.settings import Settings, Tools


@dataclass(frozen=True)
class Overrides:
    """What the command line says about checking. Each is named as its flag."""

    checker: Path | None = None
    interactor: Path | None = None
    protocol: str | None = None
    exact: bool = False
    tolerance: float | None = None
    ignore_case: bool = False
    spacing: str | None = None
    input_file: str | None = None
    output_file: str | None = None

    @property
    def replaces_checker(self) -> bool:
        return self.exact or self.tolerance is not None

    @property
    def compares_text(self) -> bool:
        return self.replaces_checker or self.ignore_case or bool(self.spacing)

    def __post_init__(self) -> None:
        if self.exact + (self.tolerance is not None) + bool(self.checker) > 1:
            raise KataError(
                "--exact, --tolerance and --checker each decide the verdict; choose one"
            )
        if self.exact and self.spacing not in (None, "exact"):
            raise KataError("--exact means --spacing exact; choose one")
        for name, program in (("checker", self.checker), ("interactor", self.interactor)):
            if program and not program.exists():
                raise KataError(f"{program}: no such {name}")
            if program and self.compares_text:
                raise KataError(
                    f"--{name} decides the verdict; leave out the flags that compare text"
                )


def with_overrides(settings: Settings, tools: Tools, flags: Overrides) -> tuple[Settings, Tools]:
    def adjusted(rules: Rules) -> Rules:
        rules = Rules("exact") if flags.exact else rules
        if (tolerance := flags.tolerance) is not None:
            rules = Rules(rules.spacing, rules.ignore_case, tolerance, tolerance)
        spacing, ignore_case = (
            flags.spacing or rules.spacing,
            flags.ignore_case or rules.ignore_case,
        )
        return replace(rules, spacing=spacing, ignore_case=ignore_case)

    if flags.replaces_checker or flags.checker:
        settings = replace(settings, checker=flags.checker).with_package(more_checkers=())
        tools = replace(tools, check=None)
    replaced = {"checker": flags.replaces_checker or flags.checker, "interactor": flags.interactor}
    interactor = flags.interactor or settings.interactor
    by_case = {name: adjusted(rules) for name, rules in settings.from_package.rules_by_case.items()}
    return replace(
        settings.with_package(rules_by_case=by_case),
        rules=adjusted(settings.rules),
        interactor=interactor,
        interactive=settings.interactive or bool(interactor),
        one_query_per_line=settings.one_query_per_line and not interactor,
        found_by_name=tuple(role for role in settings.found_by_name if not replaced[role]),
        protocol=flags.protocol or settings.protocol,
        input_file=flags.input_file or settings.input_file,
        output_file=flags.output_file or settings.output_file,
    ), tools
