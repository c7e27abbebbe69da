"""Notice when shrinking makes equal what was distinct.

A generator often gets distinct values by drawing them from a wide range. Made equal, they break
the problem's rule, and the solution may then fail for a reason that is no bug.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import Protocol

from kata.stress.items import Choices

NARROW = 8  # choices among so few are meant to repeat
SMALL, SEVERAL = 100, 4  # several draws from so small a range often repeat by chance
COMMON = 0.1  # where this share of the first input's values repeat, duplicates are plainly allowed


class Input(Protocol):
    @property
    def text(self) -> str: ...
    @property
    def choices(self) -> Choices: ...


def groups_of(made: Input) -> dict[Hashable, Sequence[object]]:
    """The values that were chosen at each site, and the words past a first line of counts."""
    groups: dict[Hashable, list[object]] = defaultdict(list)
    for site, value, bound in made.choices:
        if bound > NARROW and site[2] != "swap":
            groups[site].append(value)
    first, _, rest = made.text.strip().partition("\n")
    if rest:  # the first site may have chosen several counts, such as a height and a width
        groups.pop(next((site for site, _, _ in made.choices if site[0]), None), None)
    return {**groups, "words": (rest or first).split()}


def repeats(values: Sequence[object]) -> int:
    return len(values) - len(set(values))


class Duplicates:
    def __init__(self, first: Input) -> None:
        groups = groups_of(first).items()
        self.allowed = {key for key, values in groups if repeats(values) > COMMON * len(values)}
        draws = Counter(site for site, _, bound in first.choices if NARROW < bound <= SMALL)
        if crowded := {site for site, count in draws.items() if count >= SEVERAL}:
            self.allowed |= {*crowded, "words"}

    def are_new(self, made: Input, best: Input) -> bool:
        """Whether it has duplicates in a group where the best input so far has none."""
        groups = groups_of(made).items()
        suspects = [key for key, values in groups if key not in self.allowed and repeats(values)]
        old = groups_of(best) if suspects else {}
        return any(not repeats(old.get(key, ())) for key in suspects)
