"""Shrink a failing input by running its generator again on fewer and smaller choices."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

from kata.stress.duplicates import Duplicates
from kata.stress.items import Choices, changed, columns_of, grain, items_of, one_less, without

FIRST_FEW = 3  # of a site's choices, those that may be counts
FEW = 16  # with this many choices left, the slower steps are worth trying
REDRAWS = 60
WIDE, SHORT = 1000, (9, 10, 99, 100)


@dataclass(frozen=True)
class Made:
    """An input, and the choices that the generator made for it."""

    text: str
    choices: Choices
    own_s: float = field(default=0, compare=False)  # if a program of its own made it

    @property
    def rank(self) -> tuple[int, int, int, list[int]]:
        values = [value for _, value, _ in self.choices]
        return len(self.text.split()), len(self.text), len(values), values


@dataclass
class Search:
    best: Made
    make: Callable[[Choices], Made | None]  # None if the generator fails on them
    fails: Callable[[str], bool]
    is_over: Callable[[], bool]
    _made: dict[int, Made | None] = field(default_factory=dict)
    _verdicts: dict[int, bool] = field(default_factory=dict)
    _tried: dict[tuple[int, int], int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.duplicates = Duplicates(self.best)

    def smallest(self) -> Made:
        """Cheap steps first; after any gain, the cheap ones again."""
        steps = (self.drop_items, self.lower_values, self.drop_runs, self.lower_pairs, self.redraw)
        idle_turns = 0  # large values can go on falling a little for ever
        while not self.is_over() and idle_turns < 3:
            before = self.best
            for number, step in enumerate(steps):
                if number < 2 or self.best is before:
                    step()
            if self.best is before:
                break
            idle_turns = 0 if self.best.rank[:3] < before.rank[:3] else idle_turns + 1
        return self.best

    @property
    def choices(self) -> Choices:
        return self.best.choices

    def made(self, choices: Choices) -> Made | None:
        if len(self._made) * len(choices) > 10**6:
            self._made.clear()
        if (key := hash(choices)) not in self._made and not self.is_over():
            self._made[key] = self.make(choices)
        return self._made.get(key)

    def attempt(self, choices: Choices) -> bool:
        """Keep them if they give a smaller input that still fails."""
        made = None if self.is_over() or choices == self.choices else self.made(choices)
        if not made or made.rank >= self.best.rank or self.duplicates.are_new(made, self.best):
            return False
        if (key := hash(made.text)) not in self._verdicts:
            self._verdicts[key] = made.text == self.best.text or self.fails(made.text)
        if self._verdicts[key]:
            self.best = made
        return self._verdicts[key]

    def lower(self, places: list[int], floor: int = 0) -> None:
        """Lower these values by the same amount, until the least is as near the floor as can be."""
        start = self.choices
        if self.is_over() or max(places) >= len(start):
            return
        least = min(start[place][1] for place in places)

        def down_to(value: int) -> bool:
            return self.attempt(changed(start, {p: start[p][1] - least + value for p in places}))

        step = grain(start[places[0]])
        lower = range(floor, least - step + 1, max(step, least >> 62))
        # A failure need not be a threshold, so the simplest are tried in turn.
        if any(map(down_to, lower[:3])):
            return
        # Bisecting a wide range tends to stop at a long number, so short ones come first.
        if not (len(lower) > WIDE and any(down_to(lower[index]) for index in SHORT)):
            bisect_left(lower, True, lo=min(3, len(lower)), key=down_to)

    def counts(self) -> Iterator[int]:
        """Each place where a lower value makes the input shorter."""
        place, seen = 0, Counter[object]()
        while place < len(self.choices) and not self.is_over():
            site, value, _ = choice = self.choices[place]
            seen[site] += 1
            if value and seen[site] <= FIRST_FEW:
                lower = value - 1 if grain(choice) == 1 else 0
                probe = self.made(changed(self.choices, {place: lower}))
                if probe and (probe.rank[0], probe.rank[2]) < (
                    self.best.rank[0],
                    len(self.choices),
                ):
                    yield place
            place += 1

    def drop_items(self) -> None:
        for count in self.counts():
            self.lower([count])  # which drops the last items
            length = min(self.value_at(count), len(self.choices)) // 2 + 1
            while length:
                while self.drop_some(count, length):
                    if grain(self.choices[count]) > 1:
                        self.lower([count])  # to where one step less is one item less
                length //= 2

    def drop_some(self, count: int, length: int) -> bool:
        """Drop one run of that many items. It goes on from where the last one was found."""
        value = self.value_at(count)
        if value < length or not (probe := self.made(one_less(self.choices, count))):
            return False
        items = items_of(self.choices, count, probe.choices)
        columns = columns_of(items)
        each = 1 if grain(self.choices[count]) == 1 else value // max(1, len(items))
        for start in range(self._tried.get((count, length), 0), len(items) - length + 1, length):
            self._tried[count, length] = start
            runs = (way[start : start + length] for way in (items, columns) if way)
            if any(
                self.attempt(c) for run in runs for c in without(self.choices, count, run, each)
            ):
                return True
        self._tried.pop((count, length), None)
        return False

    def groups(self) -> Iterator[list[int]]:
        """The places of values that may belong together: of one bound, or of one site."""
        for part in (2, 0):
            for key in dict.fromkeys(choice[part] for choice in self.choices):
                places = [at for at, choice in enumerate(self.choices) if choice[part] == key]
                if len(places) > 1 and not self.is_over():
                    yield places

    def lower_values(self) -> None:
        for places in self.groups():
            values = sorted({self.choices[place][1] for place in places})
            rank = {value: rank for rank, value in enumerate(values)}
            ranks = changed(self.choices, {p: rank[self.choices[p][1]] for p in places})
            if self.attempt(changed(self.choices, dict.fromkeys(places, 0))) or self.attempt(ranks):
                continue
            for below in [-1, *values[:-1]][:FEW]:  # close the gaps, and keep the differences
                above = [p for p in places if self.value_at(p) > below]
                if len(above) > 1:
                    self.lower(
                        above, max((self.value_at(p) for p in places if p not in above), default=0)
                    )
            for value in values[:FEW]:
                if len(equal := [p for p in places if self.value_at(p) == value]) > 1:
                    self.lower(equal)
        place = 0
        while place < len(self.choices) and not self.is_over():
            self.lower([place])
            place += 1

    def value_at(self, place: int) -> int:
        return self.choices[place][1] if place < len(self.choices) else 0

    def drop_runs(self) -> None:
        """For a loop that no count explains: drop a few choices, and lower one before them."""
        choices = self.choices
        for length in (1, 2, 3, 4) if len(choices) <= 4 * FEW else ():
            for start in range(len(choices) - length + 1):
                rest = choices[:start] + choices[start + length :]
                earlier = [place for place in range(start) if rest[place][1]]
                lowered = (one_less(rest, p) for p in earlier[:2])
                if any(map(self.attempt, (rest, *lowered))):
                    return

    def lower_pairs(self) -> None:
        for pair in combinations(range(len(self.choices)), 2) if len(self.choices) <= FEW else ():
            self.lower(list(pair))

    def redraw(self) -> None:
        """A smaller input may fail that no small step leads to, so try some by chance."""
        rng, counts = Random(0), list(self.counts())
        for _ in range(REDRAWS if counts else 0):
            count, share = rng.choice(counts), rng.choice((0.3, 1))
            later = (p for p in range(count + 1, len(self.choices)) if rng.random() < share)
            values = {place: rng.randrange(self.choices[place][2]) for place in later}
            values[count] = int(self.value_at(count) * rng.uniform(0.6, 0.99))
            if self.attempt(changed(self.choices, values)):
                return
